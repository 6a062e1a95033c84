package formats_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// unmigrated makes a table of a frozen export's items, just as they were stored.
func unmigrated(t *testing.T, dir string) store.Table {
	var changes []store.Change
	for text := range bytes.Lines(must(os.ReadFile(filepath.Join(dir, exportFile)))) {
		var line struct {
			PK, SK, Rev string
			V           int
			Doc         json.RawMessage
			N, Exp      int64
			Counts      map[int]int64
		}
		if err := json.Unmarshal(text, &line); err != nil {
			t.Fatal(err)
		}
		if line.V > 0 {
			changes = append(changes, store.Change{Op: store.Overwrite, Item: store.Item{
				Key: store.Key{Partition: line.PK, Sort: line.SK}, Format: line.V, Revision: line.Rev, Data: line.Doc, Count: line.N, Counts: line.Counts, Expires: line.Exp,
			}})
		}
	}
	table := storetest.Local(t)
	if err := table.Write(t.Context(), changes...); err != nil {
		t.Fatal(err)
	}
	return table
}

// contents leaves out the revisions, which are random.
func contents(t *testing.T, table store.Table) map[store.Key]store.Item {
	items := storetest.Dump(t, table)
	for key, item := range items {
		item.Revision = ""
		items[key] = item
	}
	return items
}

// dying takes some writes, and then no more.
type dying struct {
	store.Table
	writes atomic.Int64
}

var errKilled = errors.New("killed")

func (d *dying) Write(ctx context.Context, changes ...store.Change) error {
	if d.writes.Add(-1) < 0 {
		return errKilled
	}
	return d.Table.Write(context.WithoutCancel(ctx), changes...)
}

func eachFrozen(t *testing.T, test func(t *testing.T, dir string, migrated map[store.Key]store.Item)) {
	for _, dir := range must(filepath.Glob(frozenDir(t, "*"))) {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			table := unmigrated(t, dir)
			must(migrate.Run(t.Context(), table))
			test(t, dir, contents(t, table))
		})
	}
}

func TestAMigrationThatIsKilledAfterEveryWriteStillFinishes(t *testing.T) {
	eachFrozen(t, func(t *testing.T, dir string, want map[store.Key]store.Item) {
		table := &dying{Table: unmigrated(t, dir)}
		for runs := 0; must(migrate.Due(t.Context(), table)); runs++ {
			table.writes.Store(1)
			if _, err := migrate.Run(t.Context(), table); err != nil && !errors.Is(err, errKilled) || runs > 2*len(want) {
				t.Fatalf("run %d: %v", runs, err)
			}
		}
		if diff := cmp.Diff(want, contents(t, table)); diff != "" {
			t.Error(diff)
		}
	})
}

// The last release's functions go on writing their own shapes while the migration runs.
func TestAMigrationLosesNoWriteOfTheLastRelease(t *testing.T) {
	table := &storetest.Interruptible{Table: unmigrated(t, frozenDir(t, "2.2"))}
	var held store.Item
	for key, item := range storetest.Dump(t, table) {
		if strings.HasPrefix(key.Sort, "RESULT#") && bytes.Contains(item.Data, []byte(`"elapsedMs":95000`)) {
			held = item
		}
	}
	changed := held
	changed.Revision, changed.Data = "changed", bytes.Replace(held.Data, []byte("95000"), []byte("96000"), 1)
	// This one is behind the scan.
	added := changed
	added.Partition = "PLAYER#0000000000000000"
	table.BeforeWrite(held.Partition, func() {
		if err := table.Write(t.Context(), store.Change{Op: store.Overwrite, Item: changed}, store.Change{Op: store.Put, Item: added}); err != nil {
			t.Error(err)
		}
	})
	must(migrate.Run(t.Context(), table))
	for _, item := range must(table.Get(t.Context(), held.Key, added.Key)) {
		if item.Format <= held.Format || !bytes.Contains(item.Data, []byte("96000")) {
			t.Errorf("%s has format %d: %s", item.Key, item.Format, item.Data)
		}
	}
}

func TestAMigrationThatIsKilledAtAnyWriteFinishesOnTheNextRun(t *testing.T) {
	if !fixtures.Long() {
		t.Skip("this starts afresh for each write")
	}
	eachFrozen(t, func(t *testing.T, dir string, want map[store.Key]store.Item) {
		for writes := int64(0); ; writes++ {
			table := &dying{Table: unmigrated(t, dir)}
			table.writes.Store(writes)
			_, err := migrate.Run(t.Context(), table)
			if err == nil {
				return
			}
			if !errors.Is(err, errKilled) || !must(migrate.Due(t.Context(), table)) {
				t.Fatalf("after %d writes the table passes for migrated, or: %v", writes, err)
			}
			must(migrate.Run(t.Context(), table.Table))
			if diff := cmp.Diff(want, contents(t, table)); diff != "" {
				t.Fatalf("killed after %d writes: %s", writes, diff)
			}
		}
	})
}

func TestMigrationsThatRunAtOnceCountNothingTwice(t *testing.T) {
	eachFrozen(t, func(t *testing.T, dir string, want map[store.Key]store.Item) {
		table := unmigrated(t, dir)
		var runs errgroup.Group
		for range 4 {
			runs.Go(func() error {
				_, err := migrate.Run(t.Context(), table)
				return err
			})
		}
		if err := runs.Wait(); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, contents(t, table)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestBeforeAMigrationAnItemReadsAsItWillOrNotAtAll(t *testing.T) {
	eachFrozen(t, func(t *testing.T, dir string, want map[store.Key]store.Item) {
		table := unmigrated(t, dir)
		for key := range storetest.Dump(t, table) {
			items, err := migrate.Reading(table).Get(t.Context(), key)
			switch after, stays := want[key]; {
			case strings.HasPrefix(key.Partition, "HEAD#") && stays:
				t.Errorf("%s was not dropped", key)
			case errors.Is(err, migrate.ErrPending), !stays:
			case err != nil || items[0].Format != store.Format || !bytes.Equal(items[0].Data, after.Data):
				t.Errorf("%s reads as %s, and is migrated to %s (%v)", key, items[0].Data, after.Data, err)
			}
		}
	})
}
