package player_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func (w *world) linkCode(caller player.Session) player.Offer {
	w.t.Helper()
	code, _, err := w.NewLinkCode(w.t.Context(), caller)
	w.must(err)
	return w.ByLinkCode(code, client)
}

func TestATicketOutlastsItsLinkCode(t *testing.T) {
	table := storetest.Local(t)
	w, ctx := newWorld(t, table), t.Context()
	code := w.linkCode(w.newPlayer())
	w.now = w.now.Add(9 * time.Minute)
	_, ticket, err := w.Preview(ctx, code)
	w.must(err)
	w.now = w.now.Add(9 * time.Minute)
	w.must(table.Sweep(w.t.Context(), w.now))
	_, _, err = w.Preview(ctx, code)
	w.want(problem.Unauthorized, err)
	w.session(w.Redeem(ctx, ticket, client))
}

func TestPreviewsAreLimited(t *testing.T) {
	w, ctx := newWorld(t, storetest.Local(t)), t.Context()
	code := w.linkCode(w.newPlayer())
	for _, step := range []struct {
		offer player.Offer
		wrong bool
	}{{code, false}, {w.ByLinkCode("wrong", client), true}} {
		for range 60 {
			if _, _, err := w.Preview(ctx, step.offer); problem.Is(err, problem.Unauthorized) != step.wrong || problem.Is(err, problem.RateLimited) {
				t.Fatal(err)
			}
		}
		_, _, err := w.Preview(ctx, step.offer)
		w.want(problem.RateLimited, err)
	}
}

// unreadable fails every read while it is down.
type unreadable struct {
	store.Table
	down bool
}

func (u *unreadable) Get(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	if u.down {
		return nil, errors.New("no answer")
	}
	return u.Table.Get(ctx, keys...)
}

func TestAnOutageIsNoWrongGuess(t *testing.T) {
	table := &unreadable{Table: storetest.Local(t)}
	w := newWorld(t, table)
	code := w.linkCode(w.newPlayer())
	table.down = true
	for range 60 {
		if _, err := w.SignIn(t.Context(), code, client); err == nil {
			t.Fatal("signed in without reading")
		}
	}
	table.down = false
	w.session(w.SignIn(t.Context(), code, client))
}

func TestADraftEndsWhenAnotherDeviceSignsItsMakerOut(t *testing.T) {
	w, ctx := newWorld(t, storetest.Local(t)), t.Context()
	phone := w.newPlayer()
	devices, err := w.Devices(ctx, phone)
	w.must(err)
	laptop := w.session(w.SignIn(ctx, w.linkCode(phone), client))

	draft, err := w.DraftRecoveryKey(ctx, phone)
	w.must(err)
	w.must(w.SignOut(ctx, laptop, devices[0].ID))
	_, err = w.SignIn(ctx, w.ByRecoveryKey(draft, client), client)
	w.want(problem.Unauthorized, err)

	// A player who signs themselves out may be counting on the key that they saved.
	draft, err = w.DraftRecoveryKey(ctx, laptop)
	w.must(err)
	w.must(w.SignOut(ctx, laptop, player.CurrentDevice))
	w.session(w.SignIn(ctx, w.ByRecoveryKey(draft, client), client))
}

func TestAPlayerStoredWithHundredsOfDevicesCanSignInAndBeDeleted(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		w, ctx := newWorld(t, table), t.Context()
		ibis := w.newPlayer()
		for batch := range 3 {
			var changes []store.Change
			for i := range store.MaxChanges {
				key := player.Key(ibis.ID, fmt.Sprintf("DEVICE#%032d%032d", i, batch))
				changes = append(changes, store.NewRecord(key, map[string]string{"label": "Old", "createdAt": "2026-01-01T00:00:00Z"}).Save())
			}
			w.must(table.Write(ctx, changes...))
		}
		w.session(w.SignIn(ctx, w.linkCode(ibis), client))
		if devices, err := w.Devices(ctx, ibis); err != nil || len(devices) >= 300 {
			t.Errorf("%d devices: %v", len(devices), err)
		}
		w.must(w.Delete(ctx, ibis, nothingElse))
		if left, err := table.Query(ctx, store.Range{Partition: player.Key(ibis.ID, "").Partition}); err != nil || len(left) > 0 {
			t.Errorf("%d items are left: %v", len(left), err)
		}
	})
}
