package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"
)

// Record is an item's document with the revision that it was read at. The
// changes that it makes fail if another writer got there first.
type Record[T any] struct {
	Key      Key
	Revision string
	Value    T
}

// NewRecord makes a record for an item that must not exist yet.
func NewRecord[T any](key Key, value T) Record[T] { return Record[T]{Key: key, Value: value} }

// Decode reads an item's document. An absent item gives the zero value.
func Decode[T any](item Item) (Record[T], error) {
	record := Record[T]{Key: item.Key, Revision: item.Revision}
	if err := item.CheckFormat(); err != nil || !item.Exists() {
		return record, err
	}
	if err := json.Unmarshal(item.Data, &record.Value); err != nil {
		// Not wrapped: a damaged item must not pass for a client's mistake.
		return record, fmt.Errorf("item %s is damaged: %s", item.Key, err.Error())
	}
	return record, nil
}

// Load reads one record.
func Load[T any](ctx context.Context, table Table, key Key) (Record[T], error) {
	records, err := LoadAll[T](ctx, table, []Key{key})
	if err != nil {
		return Record[T]{}, err
	}
	return records[0], nil
}

// LoadAll reads records in the keys' order, absent ones too.
func LoadAll[T any](ctx context.Context, table Table, keys []Key) ([]Record[T], error) {
	return decodeAll[T](table.Get(ctx, keys...))
}

// LoadEach is [LoadAll] for the key of each of some things, such as ids.
func LoadEach[T, Thing any](ctx context.Context, table Table, things []Thing, keyOf func(Thing) Key) ([]Record[T], error) {
	keys := make([]Key, len(things))
	for i, thing := range things {
		keys[i] = keyOf(thing)
	}
	return LoadAll[T](ctx, table, keys)
}

// LoadPair reads two records of different kinds in one call.
func LoadPair[A, B any](ctx context.Context, table Table, keyA, keyB Key) (a Record[A], b Record[B], err error) {
	items, err := table.Get(ctx, keyA, keyB)
	if err != nil {
		return a, b, err
	}
	a, err = Decode[A](items[0])
	if err != nil {
		return a, b, err
	}
	b, err = Decode[B](items[1])
	return a, b, err
}

// List reads a range of records.
func List[T any](ctx context.Context, table Table, selected Range) ([]Record[T], error) {
	return decodeAll[T](table.Query(ctx, selected))
}

func decodeAll[T any](items []Item, err error) ([]Record[T], error) {
	if err != nil {
		return nil, err
	}
	records := make([]Record[T], len(items))
	for i, item := range items {
		records[i], err = Decode[T](item)
		if err != nil {
			return nil, err
		}
	}
	return records, nil
}

// Exists reports whether the item was found.
func (r Record[T]) Exists() bool { return r.Revision != "" }

// Save writes the value under a new revision.
func (r Record[T]) Save() Change {
	data, err := json.Marshal(r.Value)
	if err != nil {
		panic(fmt.Sprintf("store: a %T cannot be stored: %v", r.Value, err))
	}
	revision := strconv.FormatUint(rand.Uint64(), 36)
	return Change{Op: Put, Item: Item{Key: r.Key, Format: Format, Revision: revision, Data: data}, Was: r.Revision}
}

// Overwrite writes the value whatever is stored. It is for items that another
// change in the same write guards.
func (r Record[T]) Overwrite() Change {
	change := r.Save()
	change.Op = Overwrite
	return change
}

// Delete removes the item.
func (r Record[T]) Delete() Change {
	return Change{Op: Delete, Item: Item{Key: r.Key}, Was: r.Revision}
}

// Unchanged makes a write depend on the item without writing it.
func (r Record[T]) Unchanged() Change {
	return Change{Op: Check, Item: Item{Key: r.Key}, Was: r.Revision}
}

// Retry runs a read-then-write step again for as long as another writer gets
// there first, or until the context ends.
func Retry(ctx context.Context, step func() error) error {
	for attempt := 0; ; attempt++ {
		if err := step(); !errors.Is(err, ErrChanged) {
			return err
		}
		if err := Pause(ctx, attempt); err != nil {
			return err
		}
	}
}

// Backoff is a random wait whose range doubles with each attempt, from 4 ms up
// to half a second.
func Backoff(attempt int) time.Duration { return rand.N(4 * time.Millisecond << min(attempt, 7)) }

// Pause waits out a [Backoff].
func Pause(ctx context.Context, attempt int) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(Backoff(attempt)):
		return nil
	}
}
