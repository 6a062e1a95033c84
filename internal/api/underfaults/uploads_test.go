package underfaults_test

import (
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/faults"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	playersAtOnce = 64
	// One player in so many deletes their account while their games are on their way.
	leaverEvery = 12
)

// skews are how far the instances' clocks are out.
var skews = []time.Duration{0, -time.Minute, 45 * time.Second}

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
	instances := []apitest.Server{w.Server}
	for _, skew := range skews[1:] {
		instance := apitest.NewServer(t, w.table, apitest.AsDeployed)
		instance.Clock.Set(threeDatesOpen)
		instance.Clock.Advance(skew)
		instances = append(instances, instance)
	}
	leaves := func(player int) bool { return player%leaverEvery == 1 }

	w.injector.Take()
	w.injector.Inject(spoiledShare, faults.Passing...)
	sent := make([]sending, uploads)
	inParallel(t, uploads, playersAtOnce, func(i int) {
		for _, instance := range instances {
			// Caches expire about ten times in the run.
			instance.Clock.Advance(30 * time.Second / time.Duration(uploads))
		}
		player, day, random := i/len(days), i%len(days), rand.New(rand.NewPCG(1, uint64(i)))
		var deleting sync.WaitGroup
		if leaves(player) && day == 1 {
			through := instances[random.IntN(len(instances))].Client
			deleting.Go(func() { leave(t, players[player].Via(through)) })
		}
		sent[i] = upload(t, players[player], days[day], instances, random)
		deleting.Wait()
		if i%20 == 0 {
			watchBoard(t, instances[i/20%len(instances)].Client, days[day].Date)
		}
	})
	counts := w.injector.Take()
	wantFired(t, counts, faults.Passing...)
	if counts.Failed()*5 < counts.Calls {
		t.Error("fewer than a fifth of the calls failed")
	}

	w.settle()
	var staying, ofLeavers []result
	turnedAway := 0
	for i, one := range sent {
		if !leaves(i / len(days)) {
			staying = append(staying, one.agreedResult(t))
		} else if left, found := one.leftBehind(w, players[i/len(days)].ID, days[i%len(days)].Date); found {
			ofLeavers = append(ofLeavers, left)
		} else {
			turnedAway++
		}
	}
	t.Logf("deleted players had %d uploads counted and %d turned away", len(ofLeavers), turnedAway)
	if len(ofLeavers) == 0 || turnedAway == 0 {
		t.Error("uploads and deletions did not race")
	}
	want := recount(slices.Concat(staying, ofLeavers))
	inParallel(t, len(days), len(days), func(i int) { checkBoard(w, days[i].Date, want[days[i].Date]) })
	inParallel(t, len(players), playersAtOnce, func(i int) {
		if !leaves(i) {
			checkHistory(t, players[i], want)
		}
	})
	w.injector.Heal()
	checkItems(w, len(staying)+len(ofLeavers), len(staying))
}

// sending is the copies of one upload, and the reply to each.
type sending struct {
	games   []crowd.Game
	replies []apitest.Reply
}

// upload sends a game, often with a duplicate or a rival game at the same moment through other instances.
func upload(t *testing.T, player apitest.Client, day crowd.Day, instances []apitest.Server, random *rand.Rand) sending {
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
	replies, first := make([]apitest.Reply, len(games)), random.IntN(len(instances))
	inParallel(t, len(games), len(games), func(i int) {
		replies[i] = post(player.Via(instances[(first+i)%len(instances)].Client), day.ResultsPath(), games[i])
	})
	return sending{games, replies}
}

// leave deletes a player. If that loses its reply, the next try finds the token dead.
func leave(t *testing.T, player apitest.Client) {
	if reply := insist(player, http.MethodDelete, "/me", nil); reply.Status != http.StatusNoContent && reply.Status != http.StatusUnauthorized {
		t.Errorf("a deletion got %d: %s", reply.Status, reply.Body)
	}
}

// leftBehind returns a deleted player's result. It must be there if they were told
// of it. It may be there if they were not, since a reply can be lost.
func (s sending) leftBehind(w world, playerID, date string) (left result, found bool) {
	reply := read(w.Client, "/results/"+date+"-"+playerID)
	left, found = decode[result](w.t, reply), reply.Status == http.StatusOK
	if found && !slices.ContainsFunc(s.games, func(game crowd.Game) bool { return game.Score == left.Score }) {
		w.t.Errorf("a deleted player has a result that they never sent: %s", reply.Body)
	}
	for _, told := range s.replies {
		if told.Status < http.StatusMultipleChoices && decode[result](w.t, told).ReceivedAt != left.ReceivedAt {
			w.t.Errorf("a player was told %s, and after their deletion there is %s", told.Body, reply.Body)
		}
	}
	return left, found
}

// watchBoard reads a board that is changing. It may be behind, but never out of order.
func watchBoard(t *testing.T, client apitest.Client, date string) {
	page := decode[list](t, read(client, "/daily/"+date+"/leaderboard?limit=10"))
	if !slices.IsSortedFunc(page.Entries, func(a, b result) int { return a.Rank - b.Rank }) {
		t.Errorf("a page is out of order: %+v", page.Entries)
	}
}

// agreedResult returns the one result that all copies were told of.
func (s sending) agreedResult(t *testing.T) result {
	var told []result
	created, accepted := 0, 0
	for i, reply := range s.replies {
		got := decode[result](t, reply)
		switch reply.Status {
		case http.StatusCreated:
			created++
			fallthrough
		case http.StatusOK:
			accepted++
			if got.Score != s.games[i].Score {
				t.Errorf("a game of %+v was accepted as %s", s.games[i].Score, reply.Body)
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
		query = ""
		if page.Next != "" {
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
// Deleted players have results, but no months.
func checkItems(w world, results, inMonths int) {
	found := map[string]int{}
	for key, item := range storetest.Dump(w.t, w.table) {
		switch kind, _, _ := strings.Cut(key.Sort, "#"); kind {
		case "COUNTS":
			for _, players := range item.Counts {
				found[kind] += int(players)
			}
		case "MONTH":
			found[kind] += strings.Count(string(item.Data), "[")
		default:
			found[kind]++
		}
	}
	for kind, want := range map[string]int{"RESULT": results, "ENTRY": results, "COUNTS": results, "MONTH": inMonths} {
		if found[kind] != want {
			w.t.Errorf("the %s items hold %d results, want %d", kind, found[kind], want)
		}
	}
}
