package player_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// note is an item of a kind that no service keeps, as a new service's would be.
func note(playerID string) store.Record[string] {
	return store.NewRecord(player.Key(playerID, "NOTE"), "text")
}

func TestNothingIsStoredForADeletedPlayer(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		w := newWorld(t, table)
		gone, other := w.newPlayer(), w.newPlayer()
		w.must(w.Delete(t.Context(), gone, nothingElse))
		before := len(storetest.Dump(t, table))
		for _, ctx := range []context.Context{t.Context(), player.WithCaller(t.Context(), gone), player.WithCaller(t.Context(), other)} {
			for _, changes := range [][]store.Change{
				{note(gone.ID).Save()},
				{note(gone.ID).Overwrite()},
				{store.Counting(player.Key(gone.ID, "COUNT"), 1)},
				{note(other.ID).Save(), note(gone.ID).Save()},
			} {
				if err := w.Table.Write(ctx, changes...); !errors.Is(err, player.ErrDeleted) {
					t.Errorf("%v: %v", changes, err)
				}
			}
		}
		if after := len(storetest.Dump(t, table)); after != before {
			t.Errorf("%d items became %d", before, after)
		}
	})
}

func TestWhatOutlivesAPlayerCanBeChangedButNotAddedTo(t *testing.T) {
	w, ctx := newWorld(t, storetest.Local(t)), t.Context()
	ibis := w.newPlayer()
	w.must(w.Table.Write(ctx, note(ibis.ID).Save()))
	kept, err := store.Load[string](ctx, w.Table, note(ibis.ID).Key)
	w.must(err)
	if err := w.Table.Write(ctx, kept.Save(), player.Deleted(ibis.ID)); !errors.Is(err, store.ErrChanged) {
		t.Errorf("a living player passed for deleted: %v", err)
	}
	w.must(w.Delete(ctx, ibis, nothingElse))
	if w.Table.Write(ctx, store.NewRecord(player.Key(ibis.ID, "NEW"), "text").Save(), player.Deleted(ibis.ID)) == nil {
		t.Error("an item was added")
	}
	w.must(w.Table.Write(ctx, kept.Save(), player.Deleted(ibis.ID)))
}

func TestARenameIsNoConflictForAWriteUnderWay(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		w := newWorld(t, table)
		ibis := w.newPlayer()
		_, err := w.Change(t.Context(), ibis, player.Choices{Name: new("Oryx")})
		w.must(err)
		ctx := player.WithCaller(t.Context(), ibis)
		w.must(w.Table.Write(ctx, note(ibis.ID).Save()))
		if err := w.Table.Write(ctx, note(ibis.ID).Save()); !errors.Is(err, store.ErrChanged) {
			t.Errorf("a real conflict gave %v", err)
		}
	})
}

func TestReplacingOneItemNeedsNoTransaction(t *testing.T) {
	recorder := storetest.Record(t, storetest.DynamoEndpoint(t))
	w := newWorld(t, storetest.Dynamo(t, recorder.URL))
	ibis := w.newPlayer()
	ctx, item := player.WithCaller(t.Context(), ibis), note(ibis.ID)
	recorder.Take()
	for _, want := range []string{"TransactWriteItems", "PutItem"} {
		change := item.Save()
		w.must(w.Table.Write(ctx, change))
		item.Revision = change.Revision
		if calls := recorder.Take(); len(calls) != 1 || calls[0].Operation != want {
			t.Errorf("%d calls, want one %s", len(calls), want)
		}
	}
}

func TestAFailedDeletionLeavesAnAccountThatWorks(t *testing.T) {
	w, ctx := newWorld(t, storetest.Local(t)), t.Context()
	ibis, outage := w.newPlayer(), errors.New("no answer")
	if err := w.Delete(ctx, ibis, func() error { return outage }); !errors.Is(err, outage) {
		t.Fatal(err)
	}
	w.want(problem.Unavailable, w.Table.Write(ctx, note(ibis.ID).Save()))
	w.now = w.now.Add(30 * time.Second)
	w.must(w.Table.Write(ctx, note(ibis.ID).Save()))
	w.must(w.Delete(ctx, ibis, func() error {
		w.want(problem.Unavailable, w.Table.Write(ctx, note(ibis.ID).Overwrite()))
		return nil
	}))
}
