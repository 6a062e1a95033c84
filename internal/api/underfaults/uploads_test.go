package underfaults_test

import (
	"math/rand/v2"
	"net/http"
	"path"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/faults"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	playersAtOnce = 64
	// Each player plays on so many boards. The first are dailies, newest first.
	boards, dailies = 5, 3
	// One player in so many deletes their account while their games are on their way.
	leaverEvery = 12
)

// skews are how far the instances' clocks are out.
var skews = []time.Duration{0, -time.Minute, 45 * time.Second}

// TestUploadsCountExactlyOnce has each player send three dailies at once, so that
// they also race for the player's summary of the month, with a bonus and a friend's challenge.
func TestUploadsCountExactlyOnce(t *testing.T) {
	uploads := 600
	if fixtures.Long() {
		uploads = 10_000
	}
	// minidyn makes much garbage.
	defer debug.SetGCPercent(debug.SetGCPercent(500))
	w := newWorld(t)
	players := make([]apitest.Client, uploads/boards)
	for i := range players {
		players[i] = w.NewPlayer("Ibis")
	}
	days := [boards]crowd.Day{
		crowd.Fetch(w.Client, "2026-12-26"), crowd.Fetch(w.Client, today), crowd.Fetch(w.Client, "2026-12-24"),
		crowd.FetchChallenge(w.Client, cardHunt), newChallenge(players[0]),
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
		if i%19 == 0 {
			watchBoard(t, instances[i/19%len(instances)].Client, days[day].Path)
		}
	})
	counts := w.injector.Take()
	wantFired(t, counts, faults.Passing...)
	if counts.Failed()*5 < counts.Calls {
		t.Error("fewer than a fifth of the calls failed")
	}

	w.settle()
	var want [boards]field
	var listed [boards][]result
	inParallel(t, boards, boards, func(day int) { want[day], listed[day] = field{}, readBoard(w, days[day].Path) })
	staying, ofLeavers, turnedAway := 0, 0, 0
	for i, one := range sent {
		playerID, day := players[i/boards].ID, i%boards
		if !leaves(i / boards) {
			want[day][playerID] = one.agreedResult(t)
			staying++
		} else if left, found := one.leftBehind(w, resultID(days[day], playerID, listed[day])); found {
			want[day][playerID] = left
			ofLeavers++
		} else {
			turnedAway++
		}
	}
	t.Logf("deleted players had %d uploads counted and %d turned away", ofLeavers, turnedAway)
	if ofLeavers == 0 || turnedAway == 0 {
		t.Error("uploads and deletions did not race")
	}
	for day := range days {
		want[day].recount()
		checkBoard(t, listed[day], want[day])
	}
	inParallel(t, len(players), playersAtOnce, func(i int) {
		if !leaves(i) {
			checkHistory(t, players[i], days, want)
		}
	})
	w.injector.Heal()
	checkItems(w, staying+ofLeavers, staying)
}

// resultID works out the id that a player's result would have. That of a friend's
// challenge cannot be worked out, and is taken from its board.
func resultID(day crowd.Day, playerID string, board []result) string {
	if at := slices.IndexFunc(board, func(r result) bool { return r.Player.ID == playerID }); at >= 0 {
		return board[at].ID
	}
	return path.Base(day.Path) + "-" + playerID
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
func (s sending) leftBehind(w world, id string) (left result, found bool) {
	reply := read(w.Client, "/results/"+id)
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
func watchBoard(t *testing.T, client apitest.Client, path string) {
	page := decode[list](t, read(client, path+"/leaderboard?limit=10"))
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

// field is a board's results by player id.
type field map[string]result

// recount ranks results by the rule itself: one more than the number that are better.
func (f field) recount() {
	var orders []int
	for _, r := range f {
		orders = append(orders, r.Order())
	}
	for id, r := range f {
		r.Rank, r.Players = 1, len(f)
		for _, other := range orders {
			if other < r.Order() {
				r.Rank++
			}
		}
		f[id] = r
	}
}

func readBoard(w world, path string) (entries []result) {
	for query := "?limit=100"; ; {
		page := decode[list](w.t, read(w.Client, path+"/leaderboard"+query))
		entries = append(entries, page.Entries...)
		if page.Next == "" {
			return entries
		}
		query = "?limit=100&cursor=" + page.Next
	}
}

func checkBoard(t *testing.T, listed []result, want field) {
	seen, lastRank := map[string]bool{}, 0
	for _, got := range listed {
		if got != want[got.Player.ID] || seen[got.Player.ID] || got.Rank < lastRank {
			t.Errorf("after rank %d the board has %+v (seen before: %t), want %+v", lastRank, got, seen[got.Player.ID], want[got.Player.ID])
			return
		}
		seen[got.Player.ID], lastRank = true, got.Rank
	}
	if len(seen) != len(want) {
		t.Errorf("a board has %d results, want %d", len(seen), len(want))
	}
}

func checkHistory(t *testing.T, player apitest.Client, days [boards]crowd.Day, want [boards]field) {
	got := decode[list](t, read(player, "/me/results")).Entries
	for _, day := range days[dailies:] {
		got = append(got, decode[result](t, read(player, "/me"+day.Path+"/result")))
	}
	var wanted []result
	for _, results := range want {
		wanted = append(wanted, results[player.ID])
	}
	if !slices.Equal(got, wanted) {
		t.Errorf("a player's history is %+v, want %+v", got, wanted)
	}
}

// checkItems looks past the API, for anything stored twice where no route shows it.
// Deleted players have results, but no summaries: months, and lists of challenges.
func checkItems(w world, results, inSummaries int) {
	found := map[string]int{}
	for key, item := range storetest.Dump(w.t, w.table) {
		switch kind := key.Sort[:strings.IndexAny(key.Sort+"#", "-#")]; kind {
		case "COUNTS":
			for _, players := range item.Counts {
				found[kind] += int(players)
			}
		case "MONTH":
			found["summary"] += strings.Count(string(item.Data), "[")
		case "LISTED":
			found["summary"]++
		default:
			found[kind]++
		}
	}
	for kind, want := range map[string]int{"RESULT": results, "ENTRY": results, "COUNTS": results, "summary": inSummaries} {
		if found[kind] != want {
			w.t.Errorf("the %s items hold %d results, want %d", kind, found[kind], want)
		}
	}
}
