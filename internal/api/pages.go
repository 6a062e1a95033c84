package api

import (
	"context"
	"net/http"
)

// Previews makes the page and the picture of a shared link; see package preview.
type Previews interface {
	// Page gives a page even with an error, since a person may be looking.
	Page(ctx context.Context, prefix, id string) ([]byte, error)
	Picture(ctx context.Context, prefix, id string) ([]byte, error)
}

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
		routes = append(routes,
			Route{"GET", prefix + "{id}", Boards, Anonymous, Light, page},
			Route{"GET", prefix + "{id}/picture.png", Boards, Anonymous, Bulky, picture})
	}
	return routes
}

const (
	html = "text/html; charset=utf-8"
	// previewCache is short, so that a hidden name or a strike soon shows.
	previewCache = "public, max-age=300, stale-if-error=0"
)
