package preview_test

import (
	"bytes"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/picture"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

type entry struct {
	Title     string `xml:"title"`
	Published string `xml:"published"`
	Summary   string `xml:"summary"`
	Content   string `xml:"http://www.w3.org/2005/Atom content"`
	Links     []struct {
		Address string `xml:"href,attr"`
	} `xml:"link"`
}

func (w world) feed(query string) []entry {
	w.t.Helper()
	var feed struct {
		XMLName xml.Name `xml:"http://www.w3.org/2005/Atom feed"`
		Entries []entry  `xml:"entry"`
	}
	if err := xml.Unmarshal(w.fetch("/feed.xml"+query, 200).Body.Bytes(), &feed); err != nil {
		w.t.Fatal(err)
	}
	return feed.Entries
}

func startingOnChristmasEve(settings *wiring.Settings) {
	settings.Calendar.First, _ = calendar.Parse("2026-12-24")
}

func TestTheFeedHasADateOnlyOnceItHasOpened(t *testing.T) {
	w := newWorld(t, startingOnChristmasEve)
	if _, err := w.Services.Challenges.Prepare(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		now, query string
		entries    int
		published  string
	}{
		{"2026-12-23T09:59:59Z", "", 0, ""},
		{"2026-12-25T09:59:59Z", "?utm_source=chat", 2, "2026-12-24T10:00:00Z"},
		{"2026-12-25T10:00:00Z", "", 3, "2026-12-25T10:00:00Z"},
		{"2026-12-26T04:59:59Z", "?utc=-5", 2, "2026-12-25T05:00:00Z"},
		{"2026-12-25T18:30:00Z", "?utc=+5.5", 3, "2026-12-25T18:30:00Z"},
	} {
		w.Clock.Set(c.now)
		if got := w.feed(c.query); len(got) != c.entries || len(got) > 0 && got[0].Published != c.published {
			t.Errorf("%+v: %+v", c, got)
		}
	}
	for _, hours := range []string{"15", "-13", "NaN", "CET"} {
		w.fetch("/feed.xml?utc="+hours, 400)
	}
	w.fetch("/c/daily-2026-12-27/picture.png", 404)
	if page := w.fetch("/c/daily-2026-12-27", 404).Body.String(); strings.Contains(page, "picture.png") {
		t.Error(page)
	}
}

func TestAnEntryAndItsLinkShowTheDaysOwnPyramid(t *testing.T) {
	w := newWorld(t, startingOnChristmasEve)
	today := w.feed("")[0]
	link, address := today.Links[0].Address, today.Links[1].Address
	if today.Title != "Tri & Peaks #2 · 25 December 2026" || link != apitest.PublicURL+"/c/daily-2026-12-25" ||
		w.tagsAt(link)["image"] != address || !strings.Contains(today.Content, `<img src="`+address) || !strings.Contains(today.Content, "Tri &amp; Peaks") {
		t.Errorf("%+v", today)
	}
	want := picture.Picture{
		Site: siteconfig.Config{Name: "Tri & Peaks"}, Subtitle: "#2 · 25 December 2026", Headline: "Par 54", Invitation: "Can you make par?",
	}
	want.Detail, _, _ = strings.Cut(today.Summary, ".")
	deck, err := engine.ParseDeck(w.Get("/daily/today").Want(200).Text("deck.*"))
	copy(want.Cards[:], deck[:])
	got := w.fetch(address, 200).Body.Bytes()
	if err != nil || !bytes.Equal(got, want.PNG()) {
		t.Error("the picture is not that of the day's cards", err)
	}
	if want.Cards[0], want.Cards[27] = want.Cards[27], want.Cards[0]; bytes.Equal(got, want.PNG()) {
		t.Error("other cards give the same picture")
	}
}

func TestTheFeedNamesRulesThatAreNotTheClassicOnes(t *testing.T) {
	w := newWorld(t, startingOnChristmasEve, func(settings *wiring.Settings) { settings.DailyRules = engine.ParentPair })
	if summary := w.feed("")[0].Summary; !strings.Contains(summary, "with parent-pair rules") {
		t.Error(summary)
	}
}
