// Package migrate brings stored items up to [store.Format]. It alone knows the
// shapes that earlier releases stored, and it goes only forward.
//
// Each item says which format it has, so there is no progress to record: a run
// that is cut off leaves some items done, and the next one does the rest. Until
// then, [Reading] shows them as they will be.
package migrate

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// A step brings one kind of item up to a format. It has a rewrite, a move or
// both, or else it drops the item. A counter can only be dropped.
type step struct {
	// format is the one that the step leads to. It is taken for items of an earlier one.
	format int
	// partition and sort start the two parts of those items' keys.
	partition, sort string
	// rewrite returns the item's new document. It runs whenever an old item is read,
	// so it writes nothing. The table shows other items as they are in this format.
	rewrite func(ctx context.Context, table store.Table, item store.Item) (any, error)
	// move changes other items on this one's account, before this one is rewritten.
	// It may be cut off and run again. Until it has run, the item cannot be read,
	// unless the step says that it is readable.
	move           func(ctx context.Context, table store.Table, item store.Item) error
	readable, drop bool
}

// document makes a rewrite of a function that needs only the item's own document.
func document[Old, New any](convert func(store.Key, Old) (New, error)) func(context.Context, store.Table, store.Item) (any, error) {
	return func(_ context.Context, _ store.Table, item store.Item) (any, error) {
		old, err := store.Decode[Old](item)
		if err != nil {
			return nil, err
		}
		if string(item.Data) == "null" {
			return nil, fmt.Errorf("item %s is damaged: it holds nothing", item.Key)
		}
		return convert(item.Key, old.Value)
	}
}

// fields is a document of which a step changes a part, and passes on the rest.
type fields map[string]json.RawMessage

// stepsFor lists the steps that take an item up to a format.
func stepsFor(item store.Item, format int) (due []step) {
	if !item.Exists() || item.Format >= format {
		return nil
	}
	for _, s := range steps {
		if item.Format < s.format && s.format <= format && strings.HasPrefix(item.Partition, s.partition) && strings.HasPrefix(item.Sort, s.sort) {
			due = append(due, s)
		}
	}
	return due
}

func (s step) rewritten(ctx context.Context, table store.Table, item store.Item) (store.Item, error) {
	if s.rewrite == nil {
		return item, nil
	}
	doc, err := s.rewrite(ctx, view{table, s.format}, item)
	if err != nil {
		return item, err
	}
	item.Data, err = json.Marshal(doc)
	return item, err
}

// MarkKey names the item whose format is that of the whole table: no item has a step left to take below it.
var MarkKey = store.Key{Partition: "SETTINGS", Sort: "FORMAT"}

// Due reports whether a table has yet to be migrated. It refuses one of a later release.
func Due(ctx context.Context, table store.Table) (bool, error) {
	marks, err := table.Get(ctx, MarkKey)
	if err != nil {
		return false, err
	}
	if marks[0].Format > store.Format {
		return false, fmt.Errorf("the data has format %d, and this release reads up to %d: upgrade, or restore a backup from before the upgrade", marks[0].Format, store.Format)
	}
	return marks[0].Format < store.Format, nil
}

// atOnce is how many items are migrated at a time.
const atOnce = 32

// Run migrates a table, and returns how many items it changed. The table may be in use meanwhile.
func Run(ctx context.Context, table store.Table) (changed int, err error) {
	if due, err := Due(ctx, table); !due {
		return 0, err
	}
	if err := Settings(ctx, table); err != nil {
		return 0, err
	}
	// The last release may still be writing, so only a pass that finds nothing shows that all is done.
	for {
		found, err := pass(ctx, table)
		changed += found
		if err != nil {
			return changed, err
		}
		if found == 0 {
			return changed, table.Write(ctx, store.NewRecord(MarkKey, struct{}{}).Overwrite())
		}
	}
}

// pass migrates the items that one scan finds, and counts those that it finishes.
func pass(ctx context.Context, table store.Table) (int, error) {
	var done atomic.Int64
	var pending atomic.Pointer[error]
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	err := table.Each(ctx, func(item store.Item) error {
		if len(stepsFor(item, store.Format)) == 0 {
			return nil
		}
		group.Go(func() (err error) {
			for format := item.Format + 1; format <= store.Format && err == nil; format++ {
				err = store.Retry(ctx, func() error { return migrateItem(ctx, table, item.Key, format) })
			}
			// Its rewrite reads an item whose move has yet to run, so it waits for the next pass.
			if errors.Is(err, ErrPending) {
				pending.Store(&err)
				return nil
			}
			if err == nil {
				done.Add(1)
			}
			return err
		})
		return ctx.Err()
	})
	if err = cmp.Or(group.Wait(), err); err == nil && done.Load() == 0 && pending.Load() != nil {
		err = *pending.Load()
	}
	return int(done.Load()), err
}

func migrateItem(ctx context.Context, table store.Table, key store.Key, format int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	items, err := table.Get(ctx, key)
	if err != nil {
		return err
	}
	item := items[0]
	due := stepsFor(item, format)
	if len(due) == 0 {
		return nil
	}
	if slices.ContainsFunc(due, func(s step) bool { return s.drop }) {
		return table.Write(ctx, store.Erasing(key))
	}
	for _, s := range due {
		if s.move != nil {
			err = s.move(ctx, view{table, s.format}, item)
		}
		if err == nil {
			item, err = s.rewritten(ctx, table, item)
		}
		if err != nil {
			return fmt.Errorf("migrating item %s: %w", key, err)
		}
	}
	// The item says what it said before, so it keeps its revision and fails nobody's write.
	item.Format = format
	return table.Write(ctx, store.Change{Op: store.Put, Item: item, Was: item.Revision})
}

// ErrPending is the error for reading an item that only [Run] can bring up to date.
var ErrPending = errors.New("it awaits pyramid admin migrate")
