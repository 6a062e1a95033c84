package api_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestAMergeMovesCheckpoints(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, guest := s.NewPlayer("Ibis"), s.NewPlayer("Guest")
		makeCheckpoint(guest, today, object{"date": today, "log": "D D", "assisted": true}).Want(201)
		makeCheckpoint(guest, "free", object{"deal": 617, "log": "D"}).Want(201)
		makeCheckpoint(ibis, "free", object{"deal": 1, "log": "D"}).Want(201)
		for range 2 {
			merged := ibis.Post("/me/merge", object{"token": guest.Token}).Want(200, "done", "true")
			ibis.Get("/me/checkpoints/"+today).Want(200, "log", "D D", "assisted", "true")
			merged.Want(200, "slotsLeft.*", "free")
		}
		ibis.Get(freePath).Want(200, "deal", "1")
		guest.Get(freePath).Want(200, "deal", "617")
		guest.Delete("/me").Want(204)
	})
}

func TestAMergedGuestStoresNothingMore(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, guest := s.NewPlayer("Ibis"), s.NewPlayer("Guest")
		_, invite := newLeague(s.NewPlayer("Oryx"))
		guest.Post(resultsPath, givingUp).Want(201)
		makeCheckpoint(ibis, "free", object{"deal": 1, "log": ""}).Want(201)
		etag := makeCheckpoint(guest, "free", object{"deal": 1, "log": "D"}).Want(201).Header.Get("ETag")
		ibis.Post("/me/merge", object{"token": guest.Token}).Want(200, "done", "true")

		guest.Post(resultsPath, overPar(s.Win(today), 0)).Refused(401, "unauthorized")
		guest.Post("/daily/2026-12-01/results", givingUp).Refused(401, "unauthorized")
		replaceCheckpoint(guest, etag, "D D").Refused(401, "unauthorized")
		guest.Post("/leagues/join", invite).Refused(401, "unauthorized")
		guest.Post("/me/recovery-key", nil).Refused(401, "unauthorized")
	})
}

func TestAnUploadThatAMergeOvertakesIsRefused(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		r := newRace(t, table)
		ibis, guest := r.deletingAPI.NewPlayer("Ibis"), r.slowAPI.NewPlayer("Guest")
		win := overPar(guest.Win(today), 0)
		r.slow.beforeWrite(1, func() { ibis.Post("/me/merge", object{"token": guest.Token}).Want(200, "done", "true") })
		guest.Post(resultsPath, win).Refused(401, "unauthorized")
		ibis.Post(resultsPath, win).Want(201, "players", "1")
	})
}

func TestAMergedGuestCanComeBackIntoUse(t *testing.T) {
	s := local(t)
	ibis, guest := s.NewPlayer("Ibis"), s.NewPlayer("Guest")
	key := recoveryKey(ibis)
	guest.Post(resultsPath, givingUp).Want(201)
	ibis.Post("/me/merge", object{"token": guest.Token}).Want(200, "moved.*", today)
	guest.Post("/me/merge", object{"token": ibis.Token}).Want(200, "moved.*", today)
	newLeague(guest)
	newLeague(s.As(s.Post("/tokens", key).Want(201)))
}
