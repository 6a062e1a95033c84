package bolt

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"runtime"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// maxGroup bounds how many writes share one commit.
const maxGroup = 256

type pendingWrite struct {
	changes []store.Change
	done    chan error
}

// Write implements [store.Table]. It returns once the changes are on disk.
func (t *Table) Write(ctx context.Context, changes ...store.Change) error {
	write := pendingWrite{changes, make(chan error, 1)}
	select {
	case t.writes <- write:
	case <-t.closed:
		return bolterrors.ErrDatabaseNotOpen
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case err := <-write.done:
		return err
	case <-ctx.Done():
		// A stalled disk must not hold up the reply. The write may yet be made.
		return ctx.Err()
	}
}

// commitWrites commits together the writes that arrive while the disk is busy.
// bbolt's own Batch makes even a lone write wait for a timer, and runs the whole
// group again when one condition fails.
func (t *Table) commitWrites() {
	for {
		select {
		case first := <-t.writes:
			t.commit(t.gather(first))
		case <-t.closed:
			return
		}
	}
}

// gather takes every waiting write, yielding to requests that are about to
// write until no more come.
func (t *Table) gather(first pendingWrite) []pendingWrite {
	group := []pendingWrite{first}
	for yielded := false; len(group) < maxGroup; {
		select {
		case write := <-t.writes:
			group, yielded = append(group, write), false
		default:
			if yielded {
				return group
			}
			runtime.Gosched()
			yielded = true
		}
	}
	return group
}

func (t *Table) commit(group []pendingWrite) {
	refusals := make([]error, len(group))
	commitErr := t.transact(true, func(tx *bbolt.Tx) error {
		for i, write := range group {
			// Nothing is touched until all of a write's conditions hold, so a
			// refusal needs no rollback.
			planned, err := plan(tx.Bucket(itemsBucket), write.changes)
			if err != nil {
				refusals[i] = err
				continue
			}
			if err := apply(tx, planned); err != nil {
				return err
			}
		}
		return nil
	})
	if commitErr != nil {
		t.commitFailed.Store(true)
	}
	for i, write := range group {
		if commitErr != nil {
			refusals[i] = commitErr
		}
		write.done <- refusals[i]
	}
}

// plan checks the conditions and returns the items as they are to be.
func plan(bucket *bbolt.Bucket, changes []store.Change) ([]store.Item, error) {
	planned := make([]store.Item, 0, len(changes))
	for _, change := range changes {
		stored, err := storedUnder(bucket, change)
		if err != nil {
			return nil, err
		}
		if !holds(change, stored) {
			return nil, store.ErrChanged
		}
		switch change.Op {
		case store.Put, store.Overwrite:
			planned = append(planned, change.Item)
		case store.Add:
			change.Count += stored.Count
			change.Counts = added(stored.Counts, change.Counts)
			planned = append(planned, change.Item)
		case store.Delete, store.Erase:
			planned = append(planned, store.Item{Key: change.Key})
		case store.Check:
		}
	}
	return planned, nil
}

func added(counts, deltas map[int]int64) map[int]int64 {
	if counts == nil {
		return deltas
	}
	for counter, delta := range deltas {
		counts[counter] += delta
	}
	return counts
}

// storedUnder reads the item that a change meets, unless that makes no difference.
func storedUnder(bucket *bbolt.Bucket, change store.Change) (store.Item, error) {
	if change.Op == store.Erase || change.Op == store.Overwrite {
		return store.Item{}, nil
	}
	return decodeItem(change.Key, bucket.Get(encodeKey(change.Key)))
}

func holds(change store.Change, stored store.Item) bool {
	switch {
	case change.Op == store.Erase, change.Op == store.Overwrite:
		return true
	case change.Op == store.Add:
		return change.Below == 0 || stored.Count < change.Below
	case change.Was == "":
		return !stored.Exists()
	}
	return stored.Revision == change.Was
}

func apply(tx *bbolt.Tx, items []store.Item) (err error) {
	bucket := tx.Bucket(itemsBucket)
	for _, item := range items {
		if item.Exists() {
			err = bucket.Put(encodeKey(item.Key), encodeItem(item))
		} else {
			err = bucket.Delete(encodeKey(item.Key))
		}
		if err == nil && item.Expires != 0 {
			err = tx.Bucket(expiryBucket).Put(expiryKey(item), nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Sweep drops the items that have expired, as DynamoDB does by itself.
func (t *Table) Sweep(now time.Time) error {
	return t.transact(true, func(tx *bbolt.Tx) error {
		items, expiry := tx.Bucket(itemsBucket), tx.Bucket(expiryBucket)
		for {
			entry, _ := expiry.Cursor().First()
			if entry == nil || int64(binary.BigEndian.Uint64(entry)) > now.Unix() {
				return nil
			}
			entry = bytes.Clone(entry)
			key := entry[expirySize:]
			item, err := decodeItem(decodeKey(key), items.Get(key))
			if err == nil && item.Expires != 0 && item.Expires <= now.Unix() {
				err = items.Delete(key)
			}
			if err := errors.Join(err, expiry.Delete(entry)); err != nil {
				return err
			}
		}
	})
}
