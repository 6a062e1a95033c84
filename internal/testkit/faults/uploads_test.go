package faults_test

import (
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/faults"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const playersAtOnce = 64

// TestUploadsCountExactlyOnce has each player send three dates at once, so that
// they also race for the player's summary of the month.
func TestUploadsCountExactlyOnce(t *testing.T) {
	uploads := 10_000
	if testing.Short() {
		uploads = 1500
	}
	// minidyn makes much garbage.
	defer debug.SetGCPercent(debug.SetGCPercent(500))
	w := newWorld(t)
	days := []crowd.Day{crowd.Fetch(w.Client, "2026-12-24"), crowd.Fetch(w.Client, today), crowd.Fetch(w.Client, "2026-12-26")}
	players := make([]apitest.Client, (uploads+len(days)-1)/len(days))
	for i := range players {
		players[i] = w.NewPlayer("Ibis")
	}
	instances := []apitest.Server{w.Server, apitest.NewServer(t, w.table, apitest.AsDeployed)}
	instances[1].Clock.Set(threeDatesOpen)

	w.injector.Take()
	w.injector.Inject(spoiledShare, faults.Passing...)
	acknowledged := make([]result, uploads)
	inParallel(t, uploads, playersAtOnce, func(i int) {
		for _, instance := range instances {
			// Caches expire about ten times in the run.
			instance.Clock.Advance(30 * time.Second / time.Duration(uploads))
		}
		acknowledged[i] = upload(t, players[i/len(days)], days[i%len(days)], instances, rand.New(rand.NewPCG(1, uint64(i))))
		if i%20 == 0 {
			watchBoard(t, instances[i/20%len(instances)].Client, days[i%len(days)].Date)
		}
	})
	counts := w.injector.Take()
	if wantFired(t, counts, faults.Passing...); counts.Failed()*5 < counts.Calls {
		t.Error("fewer than a fifth of the calls failed")
	}

	w.settle()
	want := recount(acknowledged)
	inParallel(t, len(days), len(days), func(i int) { checkBoard(w, days[i].Date, want[days[i].Date]) })
	inParallel(t, len(players), playersAtOnce, func(i int) { checkHistory(t, players[i], want) })
	w.injector.Heal()
	checkItems(w, uploads)
}

// upload sends a game, often with a duplicate or a rival game at the same moment
// through another instance, and returns the one result that all were told of.
func upload(t *testing.T, player apitest.Client, day crowd.Day, instances []apitest.Server, random *rand.Rand) result {
	games := []crowd.Game{day.Play(random)}
	switch random.IntN(10) {
	case 0, 1:
		games = append(games, games[0])
	case 2:
		// A win that meets a resignation is no rival: it is kept as solved later.
		if rival := day.Play(random); rival.Resign == games[0].Resign {
			games = append(games, rival, games[0])
		}
	}
	replies := make([]apitest.Reply, len(games))
	inParallel(t, len(games), len(games), func(i int) {
		replies[i] = post(player.Via(instances[i%len(instances)].Client), day.ResultsPath(), games[i])
	})
	return agreedResult(t, games, replies)
}

// watchBoard reads a board that is changing. It may be behind, but never out of order.
func watchBoard(t *testing.T, client apitest.Client, date string) {
	page := decode[list](t, read(client, "/daily/"+date+"/leaderboard?limit=10"))
	if !slices.IsSortedFunc(page.Entries, func(a, b result) int { return a.Rank - b.Rank }) {
		t.Errorf("a page is out of order: %+v", page.Entries)
	}
}

func agreedResult(t *testing.T, games []crowd.Game, replies []apitest.Reply) result {
	var told []result
	created, accepted := 0, 0
	for i, reply := range replies {
		got := decode[result](t, reply)
		switch reply.Status {
		case http.StatusCreated:
			created++
			fallthrough
		case http.StatusOK:
			if accepted++; got.Score != games[i].Score {
				t.Errorf("a game of %+v was accepted as %s", games[i].Score, reply.Body)
			}
		case http.StatusConflict:
			got = decode[struct{ Result result }](t, reply).Result
		default:
			t.Errorf("status %d: %s", reply.Status, reply.Body)
		}
		if got.Rank < 1 || got.Rank > got.Players {
			t.Errorf("a result does not count in its own rank: %s", reply.Body)
		}
		got.Rank, got.Players = 0, 0
		told = append(told, got)
	}
	if created > 1 || accepted == 0 || len(slices.Compact(slices.Clone(told))) > 1 {
		t.Errorf("%d copies were created and %d accepted, as %+v", created, accepted, told)
	}
	return told[0]
}

// field is a date's results by player id.
type field map[string]result

// recount ranks results by the rule itself: one more than the number that are better.
func recount(results []result) map[string]field {
	dates, orders := map[string]field{}, map[string][]int{}
	for _, r := range results {
		dates[r.Date], orders[r.Date] = field{}, append(orders[r.Date], r.Order())
	}
	for _, r := range results {
		r.Rank, r.Players = 1, len(orders[r.Date])
		for _, other := range orders[r.Date] {
			if other < r.Order() {
				r.Rank++
			}
		}
		dates[r.Date][r.Player.ID] = r
	}
	return dates
}

func checkBoard(w world, date string, want field) {
	seen, lastRank := map[string]bool{}, 0
	for query := "?limit=100"; query != ""; {
		page := decode[list](w.t, read(w.Client, "/daily/"+date+"/leaderboard"+query))
		for _, got := range page.Entries {
			if got != want[got.Player.ID] || seen[got.Player.ID] || got.Rank < lastRank {
				w.t.Errorf("after rank %d the board has %+v (seen before: %t), want %+v", lastRank, got, seen[got.Player.ID], want[got.Player.ID])
				return
			}
			seen[got.Player.ID], lastRank = true, got.Rank
		}
		if query = ""; page.Next != "" {
			query = "?limit=100&cursor=" + page.Next
		}
	}
	if len(seen) != len(want) {
		w.t.Errorf("the board of %s has %d results, want %d", date, len(seen), len(want))
	}
}

func checkHistory(t *testing.T, player apitest.Client, want map[string]field) {
	var wanted []result
	for _, results := range want {
		if own, played := results[player.ID]; played {
			wanted = append(wanted, own)
		}
	}
	slices.SortFunc(wanted, func(a, b result) int { return strings.Compare(b.Date, a.Date) })
	if got := decode[list](t, read(player, "/me/results")).Entries; !slices.Equal(got, wanted) {
		t.Errorf("a player's history is %+v, want %+v", got, wanted)
	}
}

// checkItems looks past the API, for anything stored twice where no route shows it.
func checkItems(w world, uploads int) {
	found := map[string]int{}
	for key, item := range storetest.Dump(w.t, w.table) {
		switch kind, _, _ := strings.Cut(key.Sort, "#"); {
		case kind == "COUNTS":
			for _, players := range item.Counts {
				found[kind] += int(players)
			}
		case kind == "MONTH":
			found[kind] += strings.Count(string(item.Data), "[")
		default:
			found[kind]++
		}
	}
	for _, kind := range []string{"RESULT", "MONTH", "ENTRY", "COUNTS"} {
		if found[kind] != uploads {
			w.t.Errorf("the %s items hold %d results, want %d", kind, found[kind], uploads)
		}
	}
}
