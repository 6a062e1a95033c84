package api_test

import (
	"maps"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func withSecret(secret string) func(*wiring.Settings) {
	return func(settings *wiring.Settings) { settings.Secret = secret }
}

func TestDailyVectors(t *testing.T) {
	type vector struct {
		Secret, Date, Deck string
		Attempt, Par       int
	}
	for _, want := range fixtures.Vectors[vector](t, "daily.jsonl") {
		s := apitest.NewServer(t, storetest.Local(t), withSecret(want.Secret))
		s.Clock.Set("2100-01-01T00:00:00Z")
		par := strconv.Itoa(want.Par)
		s.Get("/daily/"+want.Date).Want(200, "deck.*", want.Deck, "par", par, "rules", "classic")
		solution := s.Get("/daily/" + want.Date + "/solution").Want(200).Text("log")
		s.Post("/verify", object{"date": want.Date, "log": solution}).Want(200, "status", "won", "moves", par)
		if deal, err := s.Services.Challenges.Named(t.Context(), want.Date); err != nil || deal.Attempt != want.Attempt {
			t.Errorf("%s: attempt %d, want %d (%v)", want.Date, deal.Attempt, want.Attempt, err)
		}
	}
}

func TestRacingFirstRequestsGetOneDeal(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		// Different secrets, so that each would deal another deck.
		decks := make([]string, 6)
		atOnce(len(decks), func(i int) apitest.Reply {
			reply := apitest.NewServer(t, table, withSecret("secret "+strconv.Itoa(i))).Get(todayPath)
			decks[i] = reply.Text("deck.*")
			return reply
		})
		later := apitest.NewServer(t, table, withSecret("a changed secret"))
		for _, deck := range decks {
			later.Get(todayPath).Want(200, "deck.*", deck)
		}
	})
}

func TestTheCalendarsEdges(t *testing.T) {
	s := local(t)
	s.Clock.Set("2026-12-24T09:59:59Z")
	s.Get(todayPath).Refused(404, "not_open")
	s.Clock.Advance(time.Second)
	s.Get(todayPath).Want(200, "number", "359", "opensAt", "2026-12-24T10:00:00Z", "closesAt", closesAt)

	s.Clock.Set("2026-12-24T23:59:59Z")
	s.Get("/daily/today").Want(200, "date", "2026-12-24")
	s.Clock.Advance(time.Second)
	s.Get("/daily/today").Want(200, "date", today)

	win := object{"log": s.Win(today)}
	s.Clock.Set("2026-12-26T11:59:59Z")
	s.Get(todayPath+"/solution").Refused(403, "not_closed")
	last := "/results/" + s.NewPlayer("Last").Post(resultsPath, win).Want(201, "ranked", "true", "rank", "1").Text("id")
	s.Get(last).Want(200, "log", absent)
	s.Clock.Advance(time.Second)
	s.NewPlayer("Late").Post(resultsPath, win).Want(201, "ranked", "false", "rank", absent)
	s.Get(todayPath + "/solution").Want(200)
	s.Get(last).Want(200, "log", s.Win(today))
	s.Get(boardPath).Want(200, "players", "1", "entries.*.player.name", "Last", "entries.0.log", absent)
}

func TestFirstDateAndBadDates(t *testing.T) {
	s := local(t)
	s.Get("/daily/2026-01-01").Want(200, "number", "1")
	s.Get("/daily/359").Want(200, "date", today)
	s.Get("/daily/1/leaderboard").Want(200, "date", "2026-01-01")
	s.Get("/daily/0").Refused(404, "not_found")
	s.Get("/daily/360").Refused(404, "not_open")
	for _, date := range []string{"20261225", "-1", "2026-02-29", "2026-13-01", "26-12-25", "2026-1-5", "tomorrow", "2026-12-25T00:00:00Z"} {
		s.Get("/daily/"+date).Refused(400, "bad_date")
	}
}

// A stored deal for a later date must be as invisible as one that is not there.
func TestNoRouteRevealsADateThatIsNotOpen(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	ibis := s.NewPlayer("Ibis").With("If-None-Match", "*")
	league := ibis.Post("/leagues", object{"name": "Breakfast"}).Want(201).Text("id")
	if prepared, err := s.Services.Challenges.Prepare(t.Context()); err != nil || prepared[2].String() != "2026-12-26" {
		t.Fatal(prepared, err)
	}
	before := storetest.Dump(t, table)

	for date, code := range map[string]string{"2026-12-26": "not_open", "9999-12-31": "not_open", "2025-12-31": "not_found", "0001-01-01": "not_found"} {
		game := object{"date": date, "log": "D"}
		fill, dated := strings.NewReplacer("{date}", date, "{slot}", date, "{id}", league), 0
		for _, route := range api.Routes() {
			if strings.Contains(route.Path, "{date}") || strings.Contains(route.Path, "{slot}") {
				ibis.Do(route.Method, fill.Replace(route.Path), game).Refused(404, code)
				dated++
			}
		}
		if dated == 0 {
			t.Fatal("no route takes a date")
		}
		s.Post("/verify", game).Refused(404, code)
		s.Post("/verify/batch", []object{game}).Want(200, "0.code", code)
		s.Get("/results/"+date+"-"+ibis.ID).Refused(404, "not_found")
		ibis.Do(http.MethodPut, "/me/checkpoints/free", game).Refused(404, code)
	}
	wantUnchanged(t, table, before)
}

func wantUnchanged(t *testing.T, table store.Table, before map[store.Key]store.Item) {
	t.Helper()
	same := func(a, b store.Item) bool {
		return a.Revision == b.Revision && a.Count == b.Count && maps.Equal(a.Counts, b.Counts)
	}
	if after := storetest.Dump(t, table); !maps.EqualFunc(before, after, same) {
		t.Errorf("the table changed: from %d items to %d", len(before), len(after))
	}
}
