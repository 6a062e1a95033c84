package server

import (
	"log/slog"
	"net/http"
	"strings"
	"testing"
)

func TestOnlyAProxyCanNameAClient(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		peer, host, forwardedFor string
		behindProxy              bool
		want, warning            string
	}{
		{"127.0.0.1:1", "localhost:8080", "", false, "127.0.0.1:1", ""},
		{"[::1]:1", "pyramid.example", "192.0.2.9, 192.0.2.1", false, "192.0.2.1", ""},
		{"127.0.0.1:1", "pyramid.example", "", false, "127.0.0.1:1", "sends no X-Forwarded-For"},
		{"198.51.100.7:1", "pyramid.example", "192.0.2.1", false, "198.51.100.7:1", ""},
		{"172.17.0.1:1", "pyramid.example", "192.0.2.1", false, "172.17.0.1:1", "set behind-proxy true"},
		{"172.17.0.1:1", "pyramid.example", "192.0.2.9, 192.0.2.1", true, "192.0.2.1", ""},
	} {
		var logged strings.Builder
		request := &http.Request{RemoteAddr: c.peer, Host: c.host, Header: http.Header{"X-Forwarded-For": {c.forwardedFor}}}
		got := clientAddresses(c.behindProxy, slog.New(slog.NewTextHandler(&logged, nil)))(request)
		if got != c.want || !strings.Contains(logged.String(), c.warning) || c.warning == "" && logged.Len() > 0 {
			t.Errorf("%+v gives %s, and logs %q", c, got, &logged)
		}
	}
}
