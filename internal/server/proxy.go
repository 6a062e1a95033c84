package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync"
)

// clientAddresses returns what finds the address that a request's limits are counted against.
// X-Forwarded-For is anybody's to write, so only a proxy's entry counts, which is the last.
// A connection from this machine that has one is taken for a proxy's.
func clientAddresses(behindProxy bool, log *slog.Logger) func(*http.Request) string {
	var warning sync.Once
	return func(r *http.Request) string {
		forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		last := strings.TrimSpace(forwarded[strings.LastIndexByte(forwarded, ',')+1:])
		peer, _ := netip.ParseAddrPort(r.RemoteAddr)
		if behindProxy || peer.Addr().IsLoopback() {
			if last == "" && (behindProxy || isForAnotherHost(r)) {
				warning.Do(func() {
					log.Warn("a proxy sends no X-Forwarded-For, so all its players share one limit on sign-ups: have it add that header")
				})
			}
			return cmp.Or(last, r.RemoteAddr)
		}
		if last != "" && peer.Addr().IsPrivate() {
			warning.Do(func() {
				log.Warn("requests come through a proxy on another machine or outside this container, and all share one limit on sign-ups: run pyramid admin set behind-proxy true")
			})
		}
		return r.RemoteAddr
	}
}

// isForAnotherHost reports whether a request from this machine asked for a public name, as one that is passed on does.
func isForAnotherHost(r *http.Request) bool {
	_, err := netip.ParseAddrPort(r.Host)
	return err != nil && !strings.Contains(r.Host, "localhost")
}
