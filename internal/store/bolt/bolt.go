// Package bolt keeps the table in one bbolt file, for the local server.
package bolt

import (
	"bytes"
	"cmp"
	"context"
	"iter"
	"sync/atomic"

	"go.etcd.io/bbolt"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// FileName is the table's file in the data folder.
const FileName = "pyramid.db"

var (
	itemsBucket = []byte("items")
	// expiryBucket lists the items that expire, soonest first.
	expiryBucket = []byte("expiry")
)

// Table is a [store.Table] in a data folder.
type Table struct {
	db     *bbolt.DB
	writes chan pendingWrite
	closed chan struct{}
	// damage is set once a transaction has met a page that cannot be read.
	damage atomic.Pointer[error]
	// commitFailed stays set until [Table.Health] has seen that there is room.
	commitFailed atomic.Bool
}

// Close waits for a commit under way, and releases the folder. Call it once.
func (t *Table) Close() error {
	close(t.closed)
	if damage := t.damage.Load(); damage != nil {
		// The crash may have left one of bbolt's locks held.
		return *damage
	}
	return t.db.Close()
}

// Get implements [store.Table].
func (t *Table) Get(_ context.Context, keys ...store.Key) ([]store.Item, error) {
	items := make([]store.Item, len(keys))
	return items, t.view(func(bucket *bbolt.Bucket) (err error) {
		for i, key := range keys {
			items[i], err = decodeItem(key, bucket.Get(encodeKey(key)))
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// GetLagging implements [store.Table], and never lags.
func (t *Table) GetLagging(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	return t.Get(ctx, keys...)
}

// Query implements [store.Table].
func (t *Table) Query(_ context.Context, selected store.Range) (items []store.Item, err error) {
	err = t.view(func(bucket *bbolt.Bucket) error {
		for key, value := range walk(bucket, selected) {
			item, err := decodeItem(store.Key{Partition: selected.Partition, Sort: string(key[len(selected.Partition)+1:])}, value)
			if err != nil {
				return err
			}
			items = append(items, item)
		}
		return nil
	})
	return items, err
}

func (t *Table) view(read func(items *bbolt.Bucket) error) error {
	return t.transact(false, func(tx *bbolt.Tx) error { return read(tx.Bucket(itemsBucket)) })
}

// walk yields a range's keys and values as they are stored.
func walk(bucket *bbolt.Bucket, selected store.Range) iter.Seq2[[]byte, []byte] {
	prefix := encodeKey(store.Key{Partition: selected.Partition, Sort: selected.Prefix})
	cursor := bucket.Cursor()
	advance := cursor.Next
	if selected.Backward {
		advance = cursor.Prev
	}
	return func(yield func(key, value []byte) bool) {
		left := selected.Limit
		for key, value := seek(cursor, selected); bytes.HasPrefix(key, prefix) && yield(key, value); key, value = advance() {
			left--
			if left == 0 {
				return
			}
		}
	}
}

// seek puts the cursor on the range's first item.
func seek(cursor *bbolt.Cursor, selected store.Range) (key, value []byte) {
	from := store.Key{Partition: selected.Partition, Sort: selected.After}
	switch {
	case selected.After == "" && selected.Backward:
		from.Sort = selected.Prefix + "\xff"
	case selected.After == "":
		from.Sort = selected.Prefix
	case !selected.Backward:
		from.Sort += "\x00"
	}
	key, value = cursor.Seek(encodeKey(from))
	switch {
	case !selected.Backward:
		return key, value
	case key == nil:
		return cursor.Last()
	}
	return cursor.Prev()
}

// Each implements [store.Table]. It sees the table as it stood at one instant.
func (t *Table) Each(ctx context.Context, visit func(store.Item) error) error {
	return t.transact(false, func(tx *bbolt.Tx) error {
		return tx.Bucket(itemsBucket).ForEach(func(key, value []byte) error {
			item, err := decodeItem(decodeKey(key), value)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			return visit(item)
		})
	})
}
