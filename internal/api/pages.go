package api

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Previews makes the page and the picture of a shared link; see package preview.
type Previews interface {
	// Page gives a page even with an error, since a person may be looking.
	Page(ctx context.Context, prefix, id string) ([]byte, error)
	Picture(ctx context.Context, prefix, id string) ([]byte, error)
	Feed(ctx context.Context, address string, aheadOfUTC time.Duration) ([]byte, error)
}

// FeedPath is the address of the dailies' feed.
const FeedPath = "/feed.xml"

// PagePrefixes start the addresses for sharing a result, a challenge and an invitation.
var PagePrefixes = []string{"/r/", "/c/", "/i/"}

// Pages lists the routes outside [Prefix], by their whole paths.
func Pages() (routes []Route) {
	for _, prefix := range PagePrefixes {
		page := func(s *server, r *request) (reply, error) {
			body, err := s.Previews.Page(r.ctx, prefix, r.PathValue("id"))
			return reply{http.StatusOK, body, html, previewCache}, err
		}
		picture := func(s *server, r *request) (reply, error) {
			body, err := s.Previews.Picture(r.ctx, prefix, r.PathValue("id"))
			return reply{http.StatusOK, body, "image/png", previewCache}, err
		}
		function := Boards
		if prefix == "/c/" {
			// A date may have to be dealt first.
			function = Deal
		}
		routes = append(routes,
			Route{"GET", prefix + "{id}", function, Anonymous, Light, page},
			Route{"GET", prefix + "{id}/picture.png", function, Anonymous, Bulky, picture})
	}
	return append(routes, Route{"GET", FeedPath, Deal, Public, Open, (*server).feed})
}

// feed takes any other parameter in silence, since feed readers add their own.
func (s *server) feed(r *request) (_ reply, err error) {
	const earliest, latest = 14, -12
	hours, address := float64(earliest), FeedPath
	// A plus sign arrives as a space.
	if text := strings.TrimSpace(r.query("utc")); text != "" {
		if hours, err = strconv.ParseFloat(text, 64); err != nil || !(latest <= hours && hours <= earliest) {
			return reply{}, problem.New(problem.BadRequest, `"utc" must be hours from %d to %d, like -5 or 5.5, and %.24q is not`, latest, earliest, text)
		}
		address += fmt.Sprint("?utc=", hours)
	}
	body, err := s.Previews.Feed(r.ctx, address, time.Duration(hours*60)*time.Minute)
	return reply{http.StatusOK, body, "application/atom+xml; charset=utf-8", previewCache}, err
}

const (
	html = "text/html; charset=utf-8"
	// previewCache is short, so that a hidden name or a strike soon shows.
	previewCache = "public, max-age=300, stale-if-error=0"
)
