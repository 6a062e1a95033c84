package migrate

import (
	"context"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Reading shows a table's items in today's shapes, whether or not it has been
// migrated. That lets new functions serve while a migration is still to come.
func Reading(table store.Table) store.Table { return view{table, store.Format} }

// Current is one of a table's items as [Reading] shows it.
func Current(ctx context.Context, table store.Table, item store.Item) (store.Item, error) {
	return view{table, store.Format}.one(ctx, item)
}

// view shows items as they are in a format.
type view struct {
	store.Table
	format int
}

func (v view) Get(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	items, err := v.Table.Get(ctx, keys...)
	return v.all(ctx, items, err)
}

func (v view) GetLagging(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	items, err := v.Table.GetLagging(ctx, keys...)
	return v.all(ctx, items, err)
}

func (v view) Query(ctx context.Context, selected store.Range) ([]store.Item, error) {
	items, err := v.Table.Query(ctx, selected)
	return v.all(ctx, items, err)
}

func (v view) Each(ctx context.Context, visit func(store.Item) error) error {
	return v.Table.Each(ctx, func(item store.Item) error {
		item, err := v.one(ctx, item)
		if err != nil {
			return err
		}
		return visit(item)
	})
}

func (v view) all(ctx context.Context, items []store.Item, err error) ([]store.Item, error) {
	for i := 0; i < len(items) && err == nil; i++ {
		items[i], err = v.one(ctx, items[i])
	}
	return items, err
}

func (v view) one(ctx context.Context, item store.Item) (_ store.Item, err error) {
	if err := item.CheckFormat(); err != nil {
		return item, err
	}
	for _, s := range stepsFor(item, v.format) {
		if s.move != nil && !s.readable {
			return item, fmt.Errorf("item %s cannot be read: %w", item.Key, ErrPending)
		}
		if item, err = s.rewritten(ctx, v.Table, item); err != nil {
			return item, err
		}
	}
	if item.Exists() {
		item.Format = max(item.Format, v.format)
	}
	return item, nil
}
