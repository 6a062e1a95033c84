package api

import (
	"net/http"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Safari wipes script storage after a week away, but keeps cookies that the
// server sets. So the site's token is also kept in one. The cookie authorises
// nothing: it can only be traded for its token, by the site's own pages.
const (
	cookieName = "pyramid_token"
	// cookieLife is the 400 days that browsers allow, in seconds.
	cookieLife = 400 * 24 * 60 * 60
)

// fromTheSite trusts the browser's own word on where a request came from, which
// no page can change. Programs send none, and have no cookies but their own.
func (s *server) fromTheSite(r *request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site == "same-origin"
	}
	origin := r.Header.Get("Origin")
	return origin == "" || origin == s.site.Origin() || origin == "http://"+r.Host || origin == "https://"+r.Host
}

func (s *server) keepToken(r *request, token string) {
	if s.fromTheSite(r) {
		s.setCookie(r, token, cookieLife)
	}
}

// dropToken clears the cookie, unless it holds another token than the caller's.
func (s *server) dropToken(r *request) {
	if cookie, err := r.Cookie(cookieName); err == nil && cookie.Value == r.token {
		s.setCookie(r, "", -1)
	}
}

func (s *server) setCookie(r *request, value string, maxAge int) {
	cookie := http.Cookie{
		Name: cookieName, Value: value, Path: s.site.Path() + Prefix, MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteStrictMode,
		Secure: strings.HasPrefix(s.site.URL, "https:") || r.Header.Get("X-Forwarded-Proto") == "https",
	}
	r.header.Add("Set-Cookie", cookie.String())
}

func (s *server) resumeFromCookie(r *request, anonymous bool) (reply, error) {
	if !s.fromTheSite(r) {
		return reply{}, problem.New(problem.Unauthorized, "only the site's own pages can use its cookie")
	}
	cookies := r.CookiesNamed(cookieName)
	if len(cookies) == 0 {
		// No error: a page cannot see the cookie, so every first visit asks.
		return noContent, nil
	}
	token := cookies[0].Value
	caller, err := s.Players.Authenticate(r.ctx, token)
	if err == nil && anonymous {
		_, err = s.Players.Change(r.ctx, caller, player.Choices{Anonymous: &anonymous})
	}
	switch {
	case err == nil:
		s.keepToken(r, token)
	case problem.Is(err, problem.Unauthorized):
		s.setCookie(r, "", -1)
	}
	return ok(player.Credentials{Public: caller.Public(), Token: token}), err
}
