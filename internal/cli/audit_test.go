package cli_test

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// lie changes the first match of a pattern in the replies whose path ends in a suffix.
type lie struct{ suffix, pattern, replacement string }

func TestAuditFindsEachLie(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	var telling atomic.Pointer[lie]
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		honest := httptest.NewRecorder()
		s.Handler.ServeHTTP(honest, r)
		body := honest.Body.Bytes()
		if l := telling.Load(); l != nil && strings.HasSuffix(r.URL.Path, l.suffix) {
			if truth := regexp.MustCompile(l.pattern).Find(body); truth != nil {
				body = bytes.Replace(body, truth, []byte(l.replacement), 1)
			}
		}
		w.WriteHeader(honest.Code)
		_, _ = w.Write(body)
	}))
	defer site.Close()
	owner := s.NewPlayer("Ibis")
	league := owner.Post("/leagues", apitest.Object{"name": "Club"}).Want(201).Text("id")
	event := owner.Post("/challenges", apitest.Object{"deal": 1, "goal": "cards:K", "league": league}).Want(201).Text("id")
	owner.Post("/challenges/"+event+"/results", apitest.Object{"log": "Kc", "resign": true}).Want(201)
	key := owner.Post("/leagues/"+league+"/read-key", nil).Want(201).Text("readKey")
	win := s.Win(today)
	for i := range 103 {
		s.NewPlayer("Oryx").Post(resultsPath, apitest.Object{"log": []string{win, "D U " + win, "D"}[i%3], "resign": true}).Want(201)
	}
	run(t, "", "audit", site.URL, today).expect(t, 2, "not_closed")
	s.Clock.Advance(8 * 24 * time.Hour)

	run(t, "", "audit", site.URL+"/api/v1/", "daily-"+today).expect(t, 0, "replayed 103 games. Every score and rank is right.")
	run(t, "", "audit", site.URL, "bonus-"+today).expect(t, 0, "replayed 0 games")
	run(t, "", "audit", site.URL, event).expect(t, 2, "not_found")
	run(t, "", "audit", site.URL, event, "--token", key).expect(t, 0, "replayed 1 game.")
	run(t, "", "audit", site.URL, event, "--token", owner.Token).expect(t, 0, "replayed 1 game.")
	run(t, "", "audit", "localhost", today).expect(t, 2, "is not a URL")

	for want, l := range map[string]lie{
		"has moves 1, which should be 54":      {"/games", `"moves":54`, `"moves":1`},
		"has rank 2, which should be 1":        {"/games", `"rank":1,`, `"rank":2,`},
		"in the leaderboard, result":           {"/leaderboard", `"rank":1,`, `"rank":2,`},
		"does not replay":                      {"/games", `"log":"`, `"log":"R `},
		"is listed after a worse one":          {"/games", `"log":"`, `"log":"D U D U `},
		"has no game behind it":                {"/games", `,"next":"[^"]*"`, ``},
		"leaves out 3 of the games":            {"/leaderboard", `,"next":"[^"]*"`, ``},
		"has players 104, which should be 103": {"/leaderboard", `"players":103`, `"players":104`},
		"has distribution.0.count 9":           {"/games", `"count":35`, `"count":9`},
		"came after the close":                 {"/games", `"receivedAt":"2026`, `"receivedAt":"2027`},
		`has medal "gold"`:                     {"/games", `"perfect"`, `"gold"`},
		"par is given as 53, and the shortest": {today, `"par":54`, `"par":53`},
	} {
		telling.Store(&l)
		run(t, "", "audit", site.URL, today).expect(t, 1, want)
	}
	telling.Store(&lie{"/games", `"lacking":3`, `"lacking":1`})
	run(t, "", "audit", site.URL, event, "--token", key).expect(t, 1, "has lacking 1, which should be 3")
}
