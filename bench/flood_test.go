//go:build linux

package bench_test

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
)

// stream is some clients that each send one sort of request over and over.
type stream struct {
	name    string
	clients int
	// wanted is set for ordinary players, who must all be served.
	wanted  bool
	request func(n int) (method, path, token, body string)

	mutex                   sync.Mutex
	served, refused, failed int
	slowest                 time.Duration
}

// BenchmarkFlood sends the real command every costly request at once, all from
// one address, while a player uploads and a stranger asks for a deal.
func BenchmarkFlood(b *testing.B) {
	const lasting, limitMB = 12 * time.Second, 256
	command, site := buildCommand(b), b.TempDir()
	run(b, command, "site", site)
	server := start(b, command, "serve", "--addr", "127.0.0.1:0", "--data", b.TempDir(), "--site", site,
		"--signup-limit", "0", "--secret", apitest.Secret, "--now", apitest.StartTime)
	address := listeningAt(b, server)
	streams := floodOf(b, apitest.At(b, "http://"+address))

	ctx, cancel := context.WithTimeout(b.Context(), lasting)
	defer cancel()
	for range 300 {
		stalled, err := net.Dial("tcp", address)
		check(b, err)
		defer stalled.Close()
		fmt.Fprintf(stalled, "POST %s/verify HTTP/1.1\r\nHost: a\r\nContent-Length: 16000\r\n\r\n%15000s", api.Prefix, "")
	}
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000}}
	var clients sync.WaitGroup
	for _, s := range streams {
		for i := range s.clients {
			clients.Go(func() {
				for n := i; ctx.Err() == nil; n += s.clients {
					s.send(client, address, n)
				}
			})
		}
	}
	clients.Wait()

	peak := server.peakMegabytes(b)
	rows := []string{fmt.Sprintf("peak memory|%.0f MB|%d MB|%s", peak, limitMB, verdict(b, peak <= limitMB))}
	for _, s := range streams {
		target, met := "none fails", s.failed == 0
		if s.wanted {
			target, met = "all are served", met && s.refused == 0
		}
		rows = append(rows, fmt.Sprintf("%d × %s|%d served, %d refused, %d failed; slowest %.1f s|%s|%s",
			s.clients, s.name, s.served, s.refused, s.failed, s.slowest.Seconds(), target, verdict(b, met)))
	}
	printTable(fmt.Sprintf("pyramid serve under a flood for %v, with 300 stalled connections", lasting), rows...)
}

func floodOf(b *testing.B, anyone apitest.Client) []*stream {
	hardest, err := os.ReadFile("../engine/solver/testdata/hardest.txt")
	check(b, err)
	decks := strings.Split(strings.TrimSpace(string(hardest)), "\n")[1:]
	greedy := anyone.NewPlayer("Greedy")
	path := "/challenges/" + greedy.Post("/challenges", apitest.Object{"deal": 1, "goal": "score:10"}).Want(http.StatusCreated).Text("id")
	longest := `{"resign": true, "log": "` + strings.TrimSpace(strings.Repeat("Kc U ", 10_000)) + `"}`
	greedy.Post(path+"/results", longest).Want(http.StatusCreated)
	for range 100 {
		anyone.NewPlayer("Slow").Post(path+"/results", longest).Want(http.StatusCreated)
	}
	var uploaders []string
	for range 150 {
		uploaders = append(uploaders, anyone.NewPlayer("Ibis").Token)
	}
	upload := string(emulator.Encode(apitest.Object{"log": anyone.Win(today)}))
	batch := strings.Repeat(`{"deal": 1, "log": "`+strings.Repeat("D U ", 250)+`"}`+"\n", 1000)
	fixed := func(method, path, body string) func(int) (_, _, _, _ string) {
		return func(int) (_, _, _, _ string) { return method, path, greedy.Token, body }
	}
	return []*stream{
		{name: "pages of the longest games", clients: 100, request: fixed("GET", path+"/games?limit=100", "")},
		{name: "batches of 1 MiB", clients: 100, request: fixed("POST", "/verify/batch", batch)},
		{name: "exports", clients: 100, request: fixed("GET", "/me/export", "")},
		{name: "boards of the longest games", clients: 150, request: fixed("GET", path+"/leaderboard?limit=100", "")},
		{name: "dates not yet dealt", clients: 150, request: func(n int) (_, _, _, _ string) {
			return "GET", fmt.Sprint([]string{"/daily/", "/challenges/bonus-"}[n%2], 1+n/2%350), greedy.Token, ""
		}},
		{name: "challenges of hard decks", clients: 45, request: func(n int) (_, _, _, _ string) {
			fields := strings.SplitN(decks[n%len(decks)], " ", 3)
			return "POST", "/challenges", greedy.Token, fmt.Sprintf(`{"rules": %q, "goal": %q, "deck": %q}`, fields[0], fields[1], fields[2])
		}},
		{name: "a player's uploads", clients: 1, wanted: true, request: func(n int) (_, _, _, _ string) {
			return "POST", "/daily/" + today + "/results", uploaders[n%len(uploaders)], upload
		}},
		{name: "a stranger's deal 1", clients: 1, wanted: true, request: func(int) (_, _, _, _ string) { return "GET", "/deals/1", "", "" }},
	}
}

// send counts as refused only a 429 or a 503 with Retry-After. It then pauses, but for less than it was asked to.
func (s *stream) send(client *http.Client, address string, n int) {
	defer time.Sleep(200 * time.Millisecond)
	method, path, token, body := s.request(n)
	request, _ := http.NewRequest(method, "http://"+address+api.Prefix+path, strings.NewReader(body)) // The address is well formed.
	request.Header.Set("Authorization", "Bearer "+token)
	began := time.Now()
	reply, err := client.Do(request)
	if err == nil {
		_, err = io.Copy(io.Discard, reply.Body)
		err = cmp.Or(err, reply.Body.Close())
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.slowest = max(s.slowest, time.Since(began))
	switch {
	case err == nil && (reply.StatusCode < 300 || reply.StatusCode == http.StatusUnprocessableEntity):
		s.served++
	case err == nil && slices.Contains([]int{429, 503}, reply.StatusCode) && reply.Header.Get("Retry-After") != "":
		s.refused++
	default:
		s.failed++
	}
}
