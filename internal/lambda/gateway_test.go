package lambda

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type headers = map[string]string

const (
	secret = "known-to-cloudfront"
	source = "198.51.100.1"
)

func eventWith(method, path string, sent headers) event {
	call := event{RawPath: path, Headers: sent}
	call.RequestContext.HTTP.Method, call.RequestContext.HTTP.SourceIP = method, source
	return call
}

func TestClientAddress(t *testing.T) {
	for _, test := range []struct{ name, secret, proof, viewer, want string }{
		{"through CloudFront", secret, secret, "203.0.113.7:443", "203.0.113.7"},
		{"IPv6", secret, secret, "2001:db8:0:0:0:0:0:1:443", "2001:db8::1"},
		{"IPv6 that parses with its port", secret, secret, "2001:db8::1:443", "2001:db8::1"},
		{"IPv6 in brackets", secret, secret, "[2001:db8::1]:443", "2001:db8::1"},
		{"no viewer", secret, secret, "", source},
		{"two viewers", secret, secret, "192.0.2.9:1,203.0.113.7:443", source},
		{"no proof", secret, "", "203.0.113.7:443", source},
		{"a wrong proof", secret, secret + "x", "203.0.113.7:443", source},
		{"no secret to match", "", "", "203.0.113.7:443", source},
	} {
		for _, sent := range []headers{
			{"x-pyramid-origin": test.proof, "cloudfront-viewer-address": test.viewer, "x-forwarded-for": "192.0.2.9"},
			{OriginHeader: test.proof, ViewerHeader: test.viewer},
		} {
			if got := clientAddress(eventWith(http.MethodGet, "/", sent), test.secret); got != test.want {
				t.Errorf("%s: %q, want %q", test.name, got, test.want)
			}
		}
	}
}

func TestTheSignupLimitFollowsTheViewer(t *testing.T) {
	server := apitest.NewServer(t, storetest.Local(t), func(settings *wiring.Settings) { settings.SignupLimit = 1 })
	answer := gateway(server.Handler, secret)
	for i, step := range []struct {
		sent headers
		want int
	}{
		{nil, 201},
		{headers{ViewerHeader: "192.0.2.9:1", "X-Forwarded-For": "192.0.2.9"}, 429},
		{headers{OriginHeader: secret, ViewerHeader: "203.0.113.7:1"}, 201},
		{headers{OriginHeader: secret, ViewerHeader: "203.0.113.7:2", "X-Forwarded-For": "192.0.2.10"}, 429},
		{headers{OriginHeader: secret, ViewerHeader: "203.0.113.8:1"}, 201},
	} {
		got, err := answer(t.Context(), eventWith(http.MethodPost, "/api/v1/players", step.sent))
		if err != nil || got.StatusCode != step.want {
			t.Errorf("sign-up %d: %d %v, want %d", i+1, got.StatusCode, err, step.want)
		}
	}
}

// The gateway sends a body that is not UTF-8 in Base64.
func TestAUTF16BodyIsRead(t *testing.T) {
	call := eventWith(http.MethodPost, "/api/v1/verify", nil)
	call.Body = base64.StdEncoding.EncodeToString([]byte(fixtures.Encodings["UTF-16LE"](`{"deal": 1, "log": "Kc"}`)))
	call.IsBase64Encoded = true
	got, err := gateway(apitest.NewServer(t, storetest.Local(t)).Handler, "")(t.Context(), call)
	if err != nil || !strings.Contains(got.Body, `"moves":1,`) {
		t.Errorf("got %s, %v", got.Body, err)
	}
}

func TestAnyPathReachesTheHandler(t *testing.T) {
	var seen *http.Request
	answer := gateway(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		seen = r
		w.WriteHeader(http.StatusNoContent)
	}), "")
	const agent = "Mozilla/5.0 (KHTML, like Gecko) Chrome/140"
	for raw, want := range map[string]string{
		"/a/b": "/a/b", "/a%2Fb": "/a%2Fb", "/100%": "/100%25", "/a b": "/a%20b", "/a?b#c": "/a%3Fb%23c", "/\n": "/%0A", "/é": "/%C3%A9",
	} {
		if _, err := answer(t.Context(), eventWith(http.MethodGet, raw, headers{"user-agent": agent})); err != nil {
			t.Errorf("%q: %v", raw, err)
		} else if seen.URL.EscapedPath() != want || seen.UserAgent() != agent {
			t.Errorf("%q arrived as %q from %q, want %q", raw, seen.URL.EscapedPath(), seen.UserAgent(), want)
		}
	}
}
