package server

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/sitebuild"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// site is the static site, which is served anew when its settings change.
type site struct {
	// builtWith is the configuration of a site that was built beforehand.
	builtWith siteconfig.Config
	handler   func(siteconfig.Config) (http.Handler, error)
}

func (s *serving) openSite(ctx context.Context) (site, error) {
	notes := s.cmd.ErrOrStderr()
	notice := time.AfterFunc(time.Second, func() { fmt.Fprintln(notes, "Building the site; the first time is the slowest.") })
	defer notice.Stop()
	if s.dev {
		return site{handler: func(config siteconfig.Config) (http.Handler, error) { return sitebuild.Dev(ctx, ".", config, notes) }}, nil
	}
	built, err := sitebuild.Open(ctx, s.siteDir)
	if err != nil {
		return site{}, err
	}
	return site{built.Config(), built.Handler}, nil
}

// front is the site's files, with the operator's settings in them.
type front struct {
	config siteconfig.Config
	files  http.Handler
}

// frontFor puts the operator's settings over those that a built site has of its own.
func (s *serving) frontFor(chosen siteconfig.Config) (front, error) {
	config := s.site.builtWith
	config.URL = s.address
	config = config.With(chosen)
	files, err := s.site.handler(config)
	return front{config, files}, err
}

// before serves the files, and passes the API and the shared links on.
func (f front) before(backend http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", f.files)
	mux.Handle("/api/", backend)
	mux.HandleFunc("/{$}", f.frontPage)
	for _, prefix := range append([]string{api.FeedPath}, api.PagePrefixes...) {
		// On AWS, CloudFront adds these headers.
		mux.HandleFunc(prefix, func(w http.ResponseWriter, r *http.Request) {
			sitebuild.SetSecurityHeaders(w.Header())
			backend.ServeHTTP(w, r)
		})
	}
	return under(f.config.Path(), mux)
}

// frontPage sends whoever fetches a date's link for a preview to the address that has its picture.
// Only browsers send Sec-Fetch-Dest, and one that does not is sent on again from there. On AWS, DatePreviews does this.
func (f front) frontPage(w http.ResponseWriter, r *http.Request) {
	date, err := calendar.Parse(r.URL.Query().Get("date"))
	if err != nil || r.Header.Get("Sec-Fetch-Dest") != "" {
		f.files.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, f.config.Path()+"/c/"+challenge.DailyID(date.String()), http.StatusFound)
}

// under serves a site at its public URL's path. It also answers without the path, since a proxy may strip it.
func under(path string, site http.Handler) http.Handler {
	if path == "" {
		return site
	}
	// The mux itself sends the bare path on to its slash, which relative links need.
	mux := http.NewServeMux()
	mux.Handle(path+"/", http.StripPrefix(path, site))
	mux.Handle("/", site)
	return mux
}
