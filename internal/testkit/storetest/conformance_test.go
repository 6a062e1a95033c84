package storetest_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func key(sort string) store.Key { return store.Key{Partition: "P", Sort: sort} }

func onEach(t *testing.T, test func(*testing.T, store.Table)) {
	storetest.OnBoth(t, test)
	t.Run("file", func(t *testing.T) { test(t, storetest.OnDisk(t)) })
}

func write(t *testing.T, table store.Table, want error, changes ...store.Change) {
	t.Helper()
	if err := table.Write(t.Context(), changes...); !errors.Is(err, want) {
		t.Fatalf("write gave %v, want %v", err, want)
	}
}

func load(t *testing.T, table store.Table, sort string) store.Record[string] {
	t.Helper()
	record, err := store.Load[string](t.Context(), table, key(sort))
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestItemsComeBackWhole(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		document := store.NewRecord(key("a"), "naïve ♠ "+strings.Repeat("x", 150_000)).Save().Expiring(time.Unix(2e9, 0))
		counter := store.Counting(key("b"), 12_345_678)
		write(t, table, nil, document, counter)
		items, err := table.Get(t.Context(), key("b"), key("absent"), key("a"))
		if diff := cmp.Diff([]store.Item{counter.Item, {Key: key("absent")}, document.Item}, items); err != nil || diff != "" {
			t.Error(err, diff)
		}
		want := map[store.Key]store.Item{key("a"): document.Item, key("b"): counter.Item}
		if diff := cmp.Diff(want, storetest.Dump(t, table)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestGetTakesAnyNumberOfKeys(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		var keys []store.Key
		for i := range 230 {
			keys = append(keys, key(fmt.Sprint(i)))
		}
		write(t, table, nil, store.Counting(keys[3], 1), store.Counting(keys[229], 2))
		if items, err := table.Get(t.Context(), keys...); err != nil || len(items) != 230 || items[3].Count != 1 || items[229].Count != 2 {
			t.Errorf("%d items, %v", len(items), err)
		}
		if items, err := table.Get(t.Context(), keys[3], keys[3]); err != nil || items[0].Count != 1 || items[1].Count != 1 {
			t.Errorf("a repeated key gave %v, %v", items, err)
		}
		if items, err := table.Get(t.Context()); err != nil || len(items) != 0 {
			t.Errorf("no keys gave %v, %v", items, err)
		}
	})
}

func TestChangesNeedTheRevisionThatWasRead(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		absent := load(t, table, "a")
		write(t, table, nil, absent.Save())
		stale := load(t, table, "a")
		write(t, table, nil, stale.Unchanged(), store.Counting(key("n"), 1))
		write(t, table, nil, stale.Save())
		for _, change := range []store.Change{absent.Save(), absent.Unchanged(), stale.Save(), stale.Delete(), stale.Unchanged()} {
			before := storetest.Dump(t, table)
			write(t, table, store.ErrChanged, change)
			write(t, table, store.ErrChanged, store.NewRecord(key("b"), "").Save(), store.Counting(key("n"), 1), change)
			if diff := cmp.Diff(before, storetest.Dump(t, table)); diff != "" {
				t.Errorf("a refused write left its mark: %s", diff)
			}
		}
		absent.Value = "overwritten"
		write(t, table, nil, absent.Overwrite())
		if got := load(t, table, "a").Value; got != absent.Value {
			t.Errorf("read %q", got)
		}
		write(t, table, nil, load(t, table, "a").Delete(), store.Erasing(key("n")), store.Erasing(key("absent")))
		if left := storetest.Dump(t, table); len(left) != 0 {
			t.Errorf("left: %v", left)
		}
	})
}

func TestCountersStopAtTheirBound(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		bounded := store.Counting(key("n"), 1).Expiring(time.Unix(2e9, 0))
		bounded.Below = 2
		write(t, table, nil, bounded)
		write(t, table, nil, bounded)
		write(t, table, store.ErrChanged, bounded)
		write(t, table, nil, store.Counting(key("n"), -1))
		write(t, table, nil, bounded)
	})
}

func TestCountersOfASetAddUpApart(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		whole := store.CountingIn(key("a"), 90_012, 70_000)
		whole.Op, whole.Counts[0] = store.Overwrite, 1
		write(t, table, nil, whole, store.CountingIn(key("b"), 40, 1))
		write(t, table, nil, store.CountingIn(key("a"), 90_012, 2), store.CountingIn(key("b"), 44, 3))
		write(t, table, nil, store.CountingIn(key("b"), 40, -1))
		want := []store.Item{
			{Key: key("a"), Format: store.Format, Counts: map[int]int64{0: 1, 90_012: 70_002}},
			{Key: key("b"), Format: store.Format, Counts: map[int]int64{40: 0, 44: 3}},
		}
		items, err := table.GetLagging(t.Context(), key("a"), key("b"))
		if diff := cmp.Diff(want, items); err != nil || diff != "" {
			t.Error(err, diff)
		}
	})
}

func TestRanges(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		changes := []store.Change{
			store.Counting(store.Key{Partition: "O", Sort: "b2"}, 1), store.Counting(store.Key{Partition: "PP", Sort: "b2"}, 1),
		}
		for sort := range strings.FieldsSeq("b3 a1 b1 c1 b10 b5") {
			changes = append(changes, store.Counting(key(sort), 1))
		}
		write(t, table, nil, changes...)
		for _, c := range []struct {
			selected store.Range
			want     string
		}{
			{store.Range{Partition: "P"}, "a1 b1 b10 b3 b5 c1"},
			{store.Range{Partition: "P", Prefix: "b", Limit: 3}, "b1 b10 b3"},
			{store.Range{Partition: "P", Prefix: "b", After: "b1"}, "b10 b3 b5"},
			{store.Range{Partition: "P", Prefix: "b", After: "b2", Limit: 1}, "b3"},
			{store.Range{Partition: "P", Prefix: "b", After: "b5"}, ""},
			{store.Range{Partition: "P", Prefix: "b", Backward: true}, "b5 b3 b10 b1"},
			{store.Range{Partition: "P", Prefix: "b", Backward: true, After: "b3", Limit: 1}, "b10"},
			{store.Range{Partition: "P", Prefix: "b", Backward: true, After: "b4"}, "b3 b10 b1"},
			{store.Range{Partition: "PP", Backward: true}, "b2"},
			{store.Range{Partition: "Q"}, ""},
		} {
			items, err := table.Query(t.Context(), c.selected)
			var sorts []string
			for _, item := range items {
				sorts = append(sorts, item.Sort)
			}
			if got := strings.Join(sorts, " "); err != nil || got != c.want {
				t.Errorf("%+v: got %q, %v; want %q", c.selected, got, err, c.want)
			}
		}
	})
}

func TestConcurrentWritesHaveOneWinnerEach(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		var wins atomic.Int64
		var writers sync.WaitGroup
		for i := range 80 {
			writers.Go(func() {
				err := table.Write(t.Context(), store.NewRecord(key(fmt.Sprint(i%10)), "").Save(), store.Counting(key("n"), 1))
				if err == nil {
					wins.Add(1)
				} else if !errors.Is(err, store.ErrChanged) {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		if count := storetest.Dump(t, table)[key("n")].Count; wins.Load() != 10 || count != 10 {
			t.Errorf("%d winners, counted %d", wins.Load(), count)
		}
	})
}

func TestItemsOfALaterFormatAreRefused(t *testing.T) {
	onEach(t, func(t *testing.T, table store.Table) {
		later := store.NewRecord(key("a"), "").Save()
		later.Format = store.Format + 1
		write(t, table, nil, later)
		if _, err := store.Load[string](t.Context(), table, key("a")); err == nil || !strings.Contains(err.Error(), "upgrade") {
			t.Errorf("got %v", err)
		}
	})
}

func TestTheLocalTableSweepsExpiredItems(t *testing.T) {
	table := storetest.Local(t)
	now := time.Unix(2e9, 0)
	write(t, table, nil,
		store.NewRecord(key("old"), "").Save().Expiring(now.Add(-time.Minute)),
		store.NewRecord(key("renewed"), "").Save().Expiring(now.Add(-time.Minute)),
		store.NewRecord(key("young"), "").Save().Expiring(now.Add(time.Minute)))
	write(t, table, nil, load(t, table, "renewed").Save())
	if err := table.Sweep(t.Context(), now); err != nil {
		t.Fatal(err)
	}
	if load(t, table, "old").Exists() || !load(t, table, "renewed").Exists() || !load(t, table, "young").Exists() {
		t.Errorf("left: %v", storetest.Dump(t, table))
	}
}
