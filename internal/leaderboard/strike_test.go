package leaderboard_test

import (
	"slices"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

func TestAStruckResultSaysSo(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		ibis := w.NewPlayer("Ibis")
		ibis.Post(archivePath, givingUp).Want(201, "struck", absent)
		id := ibis.Post(resultsPath, w.win(0)).Want(201, "struck", absent).Text("id")
		w.strike(id)
		w.Get("/results/"+id).Want(200, "struck", "true", "ranked", "false")
		ibis.Post(resultsPath, w.win(0)).Want(200, "struck", "true")
		for path, want := range map[string]string{"/me/results": "true " + absent, "/me/calendar": absent + " true"} {
			ibis.Get(path).Want(200, "entries.*.struck", want)
		}
	})
}

func TestStrikingADeletedPlayersResultBringsNothingBack(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		for _, deletedMeanwhile := range []bool{false, true} {
			ibis := w.NewPlayer("Ibis")
			id := ibis.Post(resultsPath, w.win(0)).Want(201).Text("id")
			if deletedMeanwhile {
				w.table.BeforeWrite("RESULT#", func() { ibis.Delete("/me").Want(204) })
			} else {
				ibis.Delete("/me").Want(204)
			}
			w.strike(id)
			w.wantInterrupted()
			if left := w.itemsOf(ibis.ID); !slices.Equal(left, []string{"RESULT#" + today}) {
				t.Errorf("%v is stored", left)
			}
			w.Get(boardPath).Want(200, "players", "0", "entries.#", "0")
		}
	})
}

func TestTwoRecountsAtOnceCorrectACounterOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		w.NewPlayer("Ibis").Post(resultsPath, w.win(0)).Want(201)
		w.write(store.CountingIn(countersKey(0, 40), 40, 5))
		var repairs []string
		w.table.BeforeWrite("TALLY#", func() { repairs = w.recount() })
		later := w.recount()
		w.wantInterrupted()
		if len(repairs) != 1 || len(later) != 0 {
			t.Errorf("one recount made the repairs %q, and the other %q", repairs, later)
		}
		if counters := must(w.table.Get(t.Context(), countersKey(0, 40))); counters[0].Counts[40] != 0 {
			t.Errorf("the counters are %v", counters[0].Counts)
		}
	})
}

func TestARecountMendsACounterBelowZero(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		w.Get("/daily/" + today).Want(200)
		w.write(store.CountingIn(countersKey(0, 54), 54, -5))
		w.Get(boardPath).Want(200, "players", "0", "distribution.#", "0")
		if repairs := w.recount(); len(repairs) != 1 {
			t.Errorf("repairs: %q", repairs)
		}
		if counters := must(w.table.Get(t.Context(), countersKey(0, 54))); counters[0].Counts[54] != 0 {
			t.Errorf("the counters are %v", counters[0].Counts)
		}
	})
}

func TestASealHeldUpPastAStrikeDoesNotUndoIt(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		w = w.deployed()
		ibis := w.NewPlayer("Ibis")
		ibis.Post(resultsPath, w.win(2)).Want(201)
		cheat := w.NewPlayer("Cheat").Post(resultsPath, w.win(0)).Want(201).Text("id")
		w.Clock.Set(afterTheClose)
		w.table.BeforeWrite("SEAL#", func() { w.strike(cheat) })
		must(w.Services.Boards.SealClosed(t.Context()))
		w.wantInterrupted()
		w.Clock.Advance(time.Minute)
		ibis.Get("/me/results/"+today).Want(200, "rank", "1", "players", "1")
	})
}
