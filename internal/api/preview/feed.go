package preview

import (
	"context"
	"encoding/xml"
	"fmt"
	"html"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/picture"
)

// feedDays lets a reader that looks once a week miss none.
const feedDays = 10

// These are Atom's elements (RFC 4287).
type (
	atomFeed struct {
		XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
		Media    string      `xml:"xmlns:media,attr"`
		Language string      `xml:"xml:lang,attr"`
		ID       string      `xml:"id"`
		Title    string      `xml:"title"`
		Subtitle string      `xml:"subtitle"`
		Author   string      `xml:"author>name"`
		Icon     string      `xml:"icon"`
		Updated  time.Time   `xml:"updated"`
		Links    []atomLink  `xml:"link"`
		Entries  []atomEntry `xml:"entry"`
	}
	atomEntry struct {
		ID        string     `xml:"id"`
		Title     string     `xml:"title"`
		Published time.Time  `xml:"published"`
		Updated   time.Time  `xml:"updated"`
		Links     []atomLink `xml:"link"`
		Summary   string     `xml:"summary"`
		Content   atomText   `xml:"content"`
		// Newsletter services look for the picture here.
		Picture mediaContent `xml:"media:content"`
	}
	atomLink struct {
		Relation string `xml:"rel,attr"`
		Type     string `xml:"type,attr"`
		Address  string `xml:"href,attr"`
	}
	atomText struct {
		Type string `xml:"type,attr"`
		Text string `xml:",chardata"`
	}
	mediaContent struct {
		Address string `xml:"url,attr"`
		Medium  string `xml:"medium,attr"`
	}
)

// Feed gives the latest dailies as an Atom feed, at an address on the site. Each
// joins it at midnight on a clock that is ahead of UTC by some time, and never before it opens.
func (s *Service) Feed(ctx context.Context, address string, ahead time.Duration) ([]byte, error) {
	days := s.services.Calendar
	latest := min(calendar.Of(days.Now().Add(ahead)), days.Latest())
	feed := atomFeed{
		Media: "http://search.yahoo.com/mrss/", Language: "en", ID: s.site.URL + address, Updated: latest.Midnight().Add(-ahead),
		Title: s.site.Name, Subtitle: "One winnable Pyramid Solitaire deal a day.", Author: s.site.Name, Icon: s.site.URL + "/icon-192.png",
		Links: []atomLink{{"self", "application/atom+xml", s.site.URL + address}, {"alternate", "text/html", s.site.URL + "/"}},
	}
	for date := latest; date >= max(days.First, latest-feedDays+1); date-- {
		entry, err := s.entryFor(ctx, date, date.Midnight().Add(-ahead))
		if err != nil {
			return nil, err
		}
		feed.Entries = append(feed.Entries, entry)
	}
	text, err := xml.MarshalIndent(feed, "", "  ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text), err
}

func (s *Service) entryFor(ctx context.Context, date calendar.Date, posted time.Time) (atomEntry, error) {
	id := challenge.DailyID(date.String())
	said, err := s.describeChallenge(ctx, id)
	link, drawn := s.site.URL+"/c/"+id, s.site.URL+said.pictureAt("/c/"+id)
	content := fmt.Sprintf(
		`<p><a href="%[1]s"><img src="%[2]s" width="%[3]d" alt="The day’s pyramid of cards" style="max-width:100%%;height:auto"></a></p><p>%[4]s</p><p><a href="%[1]s">%[5]s</a></p>`,
		html.EscapeString(link), html.EscapeString(drawn), picture.Width/2, html.EscapeString(said.description), html.EscapeString(said.title))
	return atomEntry{
		ID: link, Title: s.site.Name + " " + said.picture.Subtitle, Published: posted, Updated: posted,
		Links:   []atomLink{{"alternate", "text/html", link}, {"enclosure", "image/png", drawn}},
		Summary: said.description, Content: atomText{"html", content}, Picture: mediaContent{drawn, "image"},
	}, err
}
