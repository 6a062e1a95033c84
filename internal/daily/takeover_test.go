package daily_test

import (
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func merge(account, guest apitest.Client) apitest.Reply {
	return account.Post("/me/merge", object{"token": guest.Token}).Want(200)
}

func TestAResultThatIsSetAsideLeavesTheBoard(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		ibis, guest, oryx := w.NewPlayer("Ibis"), w.NewPlayer("Guest"), w.NewPlayer("Oryx")
		ibis.Post(resultsPath, givingUp).Want(201)
		shared := guest.Post(resultsPath, w.win(0)).Want(201).Text("id")
		oryx.Post(resultsPath, w.win(2)).Want(201, "rank", "2")

		for range 2 {
			merge(ibis, guest).Want(200, "kept.*", today, "done", "true")
			w.Get(boardPath).Want(200, "players", "2", "entries.*.player.name", "Oryx Ibis", "entries.*.rank", "1 2")
		}
		ibis.Get("/me").Want(200, "streak", "1")
		guest.Delete("/me").Want(204)
		w.Get("/results/"+shared).Want(200, "outcome", "won", "ranked", "false", "setAside", "true", "struck", absent)
		if repairs := w.recount(); len(repairs) > 0 {
			t.Error(repairs)
		}
	})
}

func TestAMergeLeavesAPersonsOnlyRankedResultOnTheBoard(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
		shared := guest.Post(resultsPath, w.win(0)).Want(201).Text("id")
		w.Clock.Set(afterTheClose)
		ibis.Post(resultsPath, w.win(2)).Want(201, "ranked", "false")
		for range 2 {
			merge(ibis, guest).Want(200, "kept.*", today, "done", "true")
		}
		guest.Delete("/me").Want(204)
		ibis.Get("/me").Want(200, "streak", "1")
		w.Get("/results/"+shared).Want(200, "rank", "1", "players", "1", "setAside", absent)
		if repairs := w.recount(); len(repairs) > 0 {
			t.Error(repairs)
		}
	})
}

func TestAResultThatIsSetAsideLeavesASealedBoard(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		w = w.deployed()
		ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
		ibis.Post(resultsPath, givingUp).Want(201)
		guest.Post(resultsPath, w.win(0)).Want(201)
		w.Clock.Set(afterTheClose)
		must(w.Services.Daily.Seal(t.Context()))
		merge(ibis, guest)
		w.Clock.Advance(time.Minute)
		ibis.Get("/me/results/"+today).Want(200, "rank", "1", "players", "1")
	})
}

func TestMergingThereAndBackLeavesOneResultOnTheBoard(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		ibis, oryx := w.NewPlayer("Ibis"), w.NewPlayer("Oryx")
		ibis.Post(resultsPath, w.win(2)).Want(201)
		oryx.Post(resultsPath, w.win(0)).Want(201)
		merge(ibis, oryx)
		merge(oryx, ibis)
		w.Get(boardPath).Want(200, "players", "1", "entries.*.player.name", "Oryx", "entries.*.moves", "56")
	})
}

func TestAMergeOverStruckDatesEnds(t *testing.T) {
	w := newWorld(t, storetest.Bolt(t))
	ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
	for date := calendar.DefaultFirst; date < calendar.DefaultFirst+26; date++ {
		w.Clock.Set(date.String() + "T12:00:00Z")
		path, win := "/daily/"+date.String()+"/results", object{"log": w.Win(date.String())}
		w.strike(ibis.Post(path, win).Want(201).Text("id"))
		guest.Post(path, win).Want(201)
	}
	merge(ibis, guest)
	merge(ibis, guest).Want(200, "done", "true", "kept.#", "26")
	ibis.Get("/me").Want(200, "bestStreak", "0")
}

// The route also marks the guest's profile. Guests of earlier releases have no such mark.
func TestAWinForAResultThatWasTakenOverIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		for _, accountPlayed := range []bool{false, true} {
			ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
			guest.Post(resultsPath, givingUp).Want(201)
			if accountPlayed {
				ibis.Post(resultsPath, givingUp).Want(201)
			}
			must(w.Services.Daily.TakeOver(t.Context(), ibis.ID, guest.ID))
			for _, upload := range []object{w.win(0), {"log": "", "resign": true}} {
				guest.Post(resultsPath, upload).Want(409, "code", "already_submitted", "result.outcome", "resigned")
			}
			ibis.Post(resultsPath, w.win(0)).Want(200, "solvedLater", "true")
		}
	})
}

func TestAnUploadHeldUpPastADeletionStoresNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		for _, path := range []string{archivePath, resultsPath} {
			ibis := w.NewPlayer("Ibis")
			w.table.BeforeWrite("RESULT#", func() { ibis.Delete("/me").Want(204) })
			ibis.Post(path, givingUp).Refused(401, "unauthorized")
			w.wantInterrupted()
			if left := w.itemsOf(ibis.ID); len(left) > 0 {
				t.Errorf("after an upload to %s, %v is left", path, left)
			}
		}
		w.Get(boardPath).Want(200, "players", "0")
	})
}

func TestAMergeHeldUpPastADeletionMovesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
		guest.Post(resultsPath, givingUp).Want(201)
		w.table.BeforeWrite("RESULT#", func() { ibis.Delete("/me").Want(204) })
		ibis.Post("/me/merge", object{"token": guest.Token}).Refused(401, "unauthorized")
		w.wantInterrupted()
		if left := w.itemsOf(ibis.ID); len(left) > 0 {
			t.Errorf("%v is left", left)
		}
		w.Get(boardPath).Want(200, "entries.*.player.name", "Guest")
	})
}
