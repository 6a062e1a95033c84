package api_test

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

func TestOnlyPublicRoutesAreSharedOrCached(t *testing.T) {
	s := local(t)
	apitest.Tour(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Handler.ServeHTTP(w, r)
		route, _ := apitest.RouteOf(r)
		header := w.(*httptest.ResponseRecorder).Header()
		if shared := header.Get("Access-Control-Allow-Origin") == "*"; shared != route.Access.AnyOrigin() {
			t.Errorf("%s %s is open to other origins: %t", route.Method, route.Path, shared)
		}
		// The ids of dailies and bonuses hold their dates.
		isWorlds := route.Access == api.Optional && regexp.MustCompile(`\d{4}-\d\d-\d\d`).MatchString(r.URL.Path)
		cacheable := (route.Access == api.Public || isWorlds) && route.Method == http.MethodGet && route.Path != "/health"
		if cache := header.Get("Cache-Control"); cacheable != strings.HasPrefix(cache, "public") || !cacheable && cache != "no-store" {
			t.Errorf("%s %s: Cache-Control: %s", route.Method, route.Path, cache)
		}
	}), apitest.PublicURL)
}

func TestPreflights(t *testing.T) {
	s := local(t)
	header := s.Do(http.MethodOptions, "/verify", nil).Want(204).Header
	if header.Get("Access-Control-Allow-Origin") != "*" || header.Get("Access-Control-Allow-Methods") != "POST" || header.Get("Access-Control-Allow-Headers") != "Content-Type" {
		t.Error(header)
	}
	if origin := s.Post("/verify", "{").Want(400).Header.Get("Access-Control-Allow-Origin"); origin != "*" {
		t.Error("a page cannot read its errors")
	}
	if origin := s.Do(http.MethodOptions, "/me", nil).Want(405).Header.Get("Access-Control-Allow-Origin"); origin != "" {
		t.Error("a private route is open to other origins")
	}
}

func TestNoCachedReplyOutlivesMidnightOrTheClose(t *testing.T) {
	s := local(t)
	result := "/results/" + s.NewPlayer("Ibis").Post(resultsPath, givingUp).Want(201).Text("id")
	for _, c := range []struct{ now, path, want string }{
		{apitest.StartTime, todayPath, "public, max-age=3600, s-maxage=3600, stale-if-error=0"},
		{apitest.StartTime, boardPath, "public, max-age=0, s-maxage=5, stale-if-error=0"},
		{"2026-12-25T23:59:30Z", "/daily/today", "public, max-age=30, s-maxage=30, stale-if-error=0"},
		{"2026-12-25T23:59:58Z", "/daily/today/leaderboard", "public, max-age=0, s-maxage=2, stale-if-error=0"},
		{"2026-12-25T23:59:59.5Z", "/daily/today", "no-store"},
		{"2026-12-26T11:59:57Z", result, "public, max-age=0, s-maxage=3, stale-if-error=0"},
		{"2026-12-26T11:59:57Z", todayPath + "/solution", "no-store"},
		{closesAt, todayPath + "/solution", "public, max-age=3600, s-maxage=3600, stale-if-error=0"},
		{closesAt, "/daily/2026-12-28", "no-store"},
		{closesAt, boardPath + "?limit=0", "no-store"},
		{closesAt, "/results/unknown", "no-store"},
	} {
		s.Clock.Set(c.now)
		if got := s.Get(c.path).Header.Get("Cache-Control"); got != c.want {
			t.Errorf("%s at %s: %s, want %s", c.path, c.now, got, c.want)
		}
	}
}
