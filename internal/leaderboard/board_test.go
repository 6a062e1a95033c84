package leaderboard_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// An import can give a challenge more shards than its results were spread over.
func TestABoardIsWholeWhenOneShardHoldsItAll(t *testing.T) {
	m := newMatch(t, storetest.Local(t), 1, 0)
	var want []string
	for i := range 60 {
		m.send(m.newPlayer(fmt.Sprint("P", i)), m.overPar(2*i), leaderboard.Created)
		want = append(want, fmt.Sprint(i+1, ":P", i))
	}
	m.Shards = 16
	for _, pageSize := range []int{17, 25, 100} {
		m.wantBoard(pageSize, strings.Join(want, " "))
	}
}

func TestAnInstanceKeepsAFirstPageForItsLag(t *testing.T) {
	table := storetest.Local(t)
	here, there := newMatch(t, table, 4, leaderboard.DynamoLag), newMatch(t, table, 4, leaderboard.DynamoLag)
	there.send(there.newPlayer("Ibis"), there.overPar(2), leaderboard.Created)
	here.wantBoard(10, "1:Ibis")
	there.send(there.newPlayer("Oryx"), there.win, leaderboard.Created)
	here.wantBoard(1, "1:Ibis")
	here.clock.Advance(leaderboard.DynamoLag)
	here.wantBoard(1, "1:Oryx 2:Ibis")
}

// listed returns the ids on all pages of today's board.
func (w world) listed() (ids []string) {
	for cursor := ""; cursor != absent; {
		page := w.Get(boardPath + "?limit=100&cursor=" + cursor).Want(200)
		ids, cursor = append(ids, strings.Fields(page.Text("entries.*.id"))...), page.Text("next")
	}
	return ids
}

func TestTiesThroughASlowClockAreOnTheBoard(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	slow, win := newWorld(t, w.table), w.win(0)
	w.Clock.Advance(time.Minute)
	var early, late []string
	for range 205 {
		early = append(early, w.NewPlayer("Ibis").Post(resultsPath, win).Want(201).Text("id"))
	}
	for range 5 {
		late = append(late, slow.NewPlayer("Oryx").Post(resultsPath, win).Want(201).Text("id"))
	}
	if got := w.listed(); !slices.Equal(got, slices.Concat(late, early)) {
		t.Errorf("the board lists %d results, and not the 210 by their times", len(got))
	}
}

func TestTheCallerIsCountedOnceWhateverTheClock(t *testing.T) {
	for _, step := range []time.Duration{-time.Minute, -time.Second, 0, time.Second} {
		onBoth(t, func(t *testing.T, w world) {
			uploads, ranks := w.deployed(), w.deployed()
			uploads.NewPlayer("Oryx").Post(resultsPath, givingUp).Want(201)
			ibis := uploads.NewPlayer("Ibis")
			uploads.Clock.Advance(time.Hour)
			ranks.Clock.Advance(time.Hour)
			for _, instance := range []world{uploads, ranks} {
				instance.Get(boardPath).Want(200, "players", "1")
				instance.Clock.Advance(step)
			}
			ibis.Post(resultsPath, givingUp).Want(201, "players", "2")
			for range 2 {
				for _, instance := range []world{uploads, ranks} {
					ibis.Via(instance.Client).Get("/me/results/"+today).Want(200, "rank", "1", "players", "2")
					instance.Clock.Advance(-time.Minute)
				}
			}
		})
	}
}

func TestADayOfEveryScoreStaysSmallAndExact(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		const scores = 15_000
		w = w.deployed()
		ibis, oryx := w.NewPlayer("Ibis"), w.NewPlayer("Oryx")
		ibis.Post(resultsPath, w.win(10_000)).Want(201)
		oryx.Post(resultsPath, givingUp).Want(201)
		oryx.Post("/daily/2026-12-24/results", givingUp).Want(201)
		// Counters stand in for the crowd: one win in each number of moves from 54.
		for lane := range 4 {
			counters := store.Item{Key: store.Key{Partition: "TALLY#" + today + "#15#" + "0123"[lane:lane+1], Sort: "COUNTS"}, Format: store.Format}
			counters.Counts = must(w.table.Get(t.Context(), counters.Key))[0].Counts
			if counters.Counts == nil {
				counters.Counts = map[int]int64{}
			}
			for moves := 54; moves < 54+scores; moves++ {
				if moves%4 == lane {
					counters.Counts[moves]++
				}
			}
			w.write(store.Change{Op: store.Overwrite, Item: counters})
		}
		w.Clock.Set(afterTheClose)
		if sealed := must(w.Services.Boards.SealClosed(t.Context())); !slices.Contains(sealed, challenge.DatedID(challenge.Daily, todaysDate-1)) {
			t.Errorf("sealed only %v", sealed)
		}
		for key, item := range storetest.Dump(t, w.table) {
			if len(item.Data) > 100<<10 {
				t.Errorf("%s holds %d bytes", key, len(item.Data))
			}
		}
		board := w.Get(boardPath).Want(200, "players", "15002", "entries.*.rank", "10001 15002", "distribution.#", "1001",
			"distribution.999.rest", absent, "distribution.1000.rest", "true", "distribution.1000.count", "14002", "distribution.1000.moves", absent)
		if len(board.Body) > 50<<10 {
			t.Errorf("the board takes %d bytes", len(board.Body))
		}
		ibis.Get("/me/results/"+today).Want(200, "rank", "10001", "beaten", "5000")
	})
}

func TestTheBoardFollowsAChangedResult(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		w = w.deployed()
		guest, heir := w.NewPlayer("Guest"), w.NewPlayer("Heir")
		guest.Post(resultsPath, givingUp).Want(201)
		w.Get(boardPath).Want(200, "entries.*.solvedLater", "false")
		guest.Post(resultsPath, w.win(0)).Want(200)
		w.Get(boardPath).Want(200, "entries.*.solvedLater", "true")
		merge(heir, guest)
		w.Get(boardPath).Want(200, "players", "1", "entries.*.player.name", "Heir")
	})
}
