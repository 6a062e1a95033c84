package leaderboard_test

import (
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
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

func TestInAMergeTheFirstResultStands(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		old, fresh := w.NewPlayer("Old"), w.NewPlayer("Fresh")
		league := "/leagues/" + fresh.Post("/leagues", object{"name": "Breakfast"}).Want(201).Text("id")
		first := old.Post(resultsPath, givingUp).Want(201).Text("id")
		second := fresh.Post(resultsPath, w.win(0)).Want(201).Text("id")
		merge(fresh, old).Want(200, "moved.*", today, "kept.#", "0", "done", "true")
		old.Delete("/me").Want(204)

		w.Get(boardPath).Want(200, "players", "1", "entries.*.id", first, "entries.*.player.name", "Fresh", "entries.*.outcome", "resigned")
		fresh.Get(league+"/daily/today").Want(200, "entries.*.outcome", "resigned")
		fresh.Get("/me/results/today").Want(200, "id", first, "solvedLater", "true", "medal", "bronze")
		fresh.Get("/me").Want(200, "streak", "1")
		w.Get("/results/"+second).Want(200, "id", second, "outcome", "won", "ranked", "false", "setAside", "true")

		// Both links outlast another merge, and the game that gave way goes with its player.
		heir := w.NewPlayer("Heir")
		merge(heir, fresh).Want(200, "done", "true")
		fresh.Delete("/me").Want(204)
		w.Get("/results/"+first).Want(200, "rank", "1", "player.name", "Heir")
		w.Get("/results/"+second).Want(200, "setAside", "true", "player.name", "Heir")
		heir.Delete("/me").Want(204)
		if left := w.itemsOf(heir.ID); len(left) != 1 {
			t.Errorf("%v is left", left)
		}
	})
}

func TestAGuestsRankedResultStandsBeforeALateOne(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
		league := "/leagues/" + ibis.Post("/leagues", object{"name": "Breakfast"}).Want(201).Text("id")
		shared := guest.Post(resultsPath, w.win(0)).Want(201).Text("id")
		w.Clock.Set(afterTheClose)
		ibis.Post(resultsPath, w.win(2)).Want(201, "ranked", "false")
		for range 2 {
			merge(ibis, guest).Want(200, "kept.#", "0", "done", "true")
		}
		guest.Delete("/me").Want(204)
		ibis.Get("/me").Want(200, "streak", "1")
		ibis.Get(league+"/standings/"+today).Want(200, "week.entries.0.points", "40", "week.entries.0.missed", "0")
		w.Get("/results/"+shared).Want(200, "rank", "1", "players", "1", "setAside", absent, "player.name", "Ibis")
		must(w.Services.Moderation.SetUnlisted(t.Context(), ibis.ID, true))
		w.Get(boardPath).Want(200, "players", "0", "entries.#", "0")
		if repairs := w.recount(); len(repairs) > 0 {
			t.Error(repairs)
		}
	})
}

func TestAStrikeFollowsThePersonInEitherDirection(t *testing.T) {
	for _, struckCameFirst := range []bool{true, false} {
		for _, struckIsGuest := range []bool{true, false} {
			w := newWorld(t, storetest.Local(t))
			struck, clean := w.NewPlayer("Struck"), w.NewPlayer("Clean")
			if !struckCameFirst {
				clean.Post(resultsPath, w.win(2)).Want(201)
			}
			id := struck.Post(resultsPath, w.win(0)).Want(201).Text("id")
			w.strike(id)
			clean.Post(resultsPath, w.win(2))
			account, guest := struck, clean
			if struckIsGuest {
				account, guest = clean, struck
			}
			merge(account, guest)
			w.Get(boardPath).Want(200, "players", "0", "entries.#", "0")
			w.Get("/results/"+id).Want(200, "struck", "true")
			account.Get("/me").Want(200, "streak", "0")
			if err := w.Services.Boards.SetStruck(t.Context(), id, false); err != nil {
				t.Fatal(err)
			}
			w.Get(boardPath).Want(200, "entries.*.player.id", account.ID, "entries.*.moves", map[bool]string{true: "54", false: "56"}[struckCameFirst])
			account.Get("/me").Want(200, "streak", "1")
		}
	}
}

func TestAMergeCanTakeTwoScoresOutOfOneLane(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		m := newMatch(t, table, 1, 0)
		ibis, guest := m.newPlayer("Ibis"), m.newPlayer("Guest")
		m.send(guest, m.win, leaderboard.Created)
		m.send(ibis, m.overPar(4), leaderboard.Created)
		must(m.Players.Mark(t.Context(), ibis.ID, func(marks *player.Marks) { marks.Unlisted = true }))
		must(m.TakeOver(t.Context(), ibis.ID, guest.ID))
		if board := must(m.Board(t.Context(), m.Challenge, "", leaderboard.Page{Limit: 10})); board.Players != 0 || len(board.Entries) != 0 {
			t.Errorf("%+v", board)
		}
	})
}

func TestAPreviewSaysWhichResultsWouldGiveWay(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
	bonus := "/challenges/bonus-2026-12-24/results"
	guest.Post(resultsPath, givingUp).Want(201)
	guest.Post(archivePath, givingUp).Want(201)
	ibis.Post(resultsPath, w.win(0)).Want(201)
	ibis.Post(bonus, givingUp).Want(201)
	guest.Post(bonus, givingUp).Want(201)
	key := ibis.Post("/me/recovery-key", nil).Want(201).Text("recoveryKey")
	w.Post("/tokens/preview", object{"recoveryKey": key, "token": guest.Token}).Want(200,
		"clashes.*.challenge", "daily-"+today+" bonus-2026-12-24", "clashes.*.stands", "device account",
		"clashes.0.device.outcome", "resigned", "clashes.0.account.moves", "54")
	for _, token := range []string{"", "dead", ibis.Token} {
		w.Post("/tokens/preview", object{"recoveryKey": key, "token": token}).Want(200, "clashes.#", "0")
	}
}

func TestAResultThatIsSetAsideLeavesASealedBoard(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		w = w.deployed()
		ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
		ibis.Post(resultsPath, givingUp).Want(201)
		guest.Post(resultsPath, w.win(0)).Want(201)
		w.Clock.Set(afterTheClose)
		must(w.Services.Boards.SealClosed(t.Context()))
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
	w := newWorld(t, storetest.Local(t))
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

// The route also marks the guest's profile, but signing in to the guest again clears that.
func TestAWinForAResultThatWasTakenOverIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		for _, accountPlayed := range []bool{false, true} {
			ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
			guest.Post(resultsPath, givingUp).Want(201)
			if accountPlayed {
				ibis.Post(resultsPath, givingUp).Want(201)
			}
			must(w.Services.Boards.TakeOver(t.Context(), ibis.ID, guest.ID))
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
