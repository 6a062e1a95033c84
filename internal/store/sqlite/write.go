package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"runtime"
	"time"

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
		return sql.ErrConnDone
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
func (t *Table) commitWrites(ctx context.Context) {
	for {
		select {
		case first := <-t.writes:
			group := t.gather(first)
			refusals := make([]error, len(group))
			err := t.commit(ctx, group, refusals)
			if err != nil {
				t.commitFailed.Store(true)
			}
			for i, write := range group {
				write.done <- cmp.Or(err, refusals[i])
			}
		case <-t.closed:
			return
		}
	}
}

// gather takes every waiting write, after yielding to requests that are about to write.
func (t *Table) gather(first pendingWrite) []pendingWrite {
	runtime.Gosched()
	group := []pendingWrite{first}
	for len(group) < maxGroup {
		select {
		case write := <-t.writes:
			group = append(group, write)
		default:
			return group
		}
	}
	return group
}

func (t *Table) commit(ctx context.Context, group []pendingWrite, refusals []error) error {
	// A write could make a damaged file worse.
	if damage := t.damage.Load(); damage != nil {
		return *damage
	}
	tx, err := t.writer.BeginTx(ctx, nil)
	if err != nil {
		return t.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // After a commit there is nothing to roll back.
	get, put, remove := tx.StmtContext(ctx, t.getForWrite), tx.StmtContext(ctx, t.put), tx.StmtContext(ctx, t.remove)
	for i, write := range group {
		// Nothing is touched until all of a write's conditions hold, so a refusal needs no rollback.
		planned, err := t.plan(ctx, get, write.changes)
		if errors.Is(err, store.ErrChanged) {
			refusals[i] = err
			continue
		}
		for j := 0; j < len(planned) && err == nil; j++ {
			if item := planned[j]; item.Exists() {
				_, err = put.ExecContext(ctx, item.Partition, item.Sort, item.Format, item.Revision, item.Count, encodeCounts(item.Counts), item.Expires, item.Data)
			} else {
				_, err = remove.ExecContext(ctx, item.Partition, item.Sort)
			}
		}
		if err != nil {
			return t.explain(err)
		}
	}
	return t.explain(tx.Commit())
}

// plan checks the conditions and returns the items as they are to be.
func (t *Table) plan(ctx context.Context, get *sql.Stmt, changes []store.Change) (planned []store.Item, err error) {
	for _, change := range changes {
		var stored store.Item
		if change.Op != store.Erase && change.Op != store.Overwrite {
			if stored, err = t.item(ctx, get, change.Key); err != nil {
				return nil, err
			}
			if !holds(change, stored) {
				return nil, store.ErrChanged
			}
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

func holds(change store.Change, stored store.Item) bool {
	switch {
	case change.Op == store.Add:
		return change.Below == 0 || stored.Count < change.Below
	case change.Was == "":
		return !stored.Exists()
	}
	return stored.Revision == change.Was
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

func encodeCounts(counts map[int]int64) []byte {
	if len(counts) == 0 {
		return nil
	}
	encoded, _ := json.Marshal(counts) // Numbers can always be written.
	return encoded
}

// Sweep drops the items that have expired, as DynamoDB does by itself.
func (t *Table) Sweep(ctx context.Context, now time.Time) error {
	_, err := t.writer.ExecContext(context.WithoutCancel(ctx), "DELETE FROM items WHERE exp != 0 AND exp <= ?", now.Unix())
	return t.explain(err)
}

// Health implements [store.Table]. Once a commit has failed, as on a full disk,
// it tries a write of its own each time, until one succeeds.
func (t *Table) Health(ctx context.Context) error {
	if damage := t.damage.Load(); damage != nil {
		return *damage
	}
	// Writes to a deleted file succeed, and are lost when it is closed.
	if _, err := os.Stat(t.path); t.path != "" && err != nil {
		return err
	}
	if !t.commitFailed.Swap(false) {
		return nil
	}
	// A small item could still fit in the file's free pages.
	probe := store.NewRecord(store.Key{Partition: "PROBE", Sort: "PROBE"}, make([]byte, 192<<10))
	if err := t.Write(ctx, probe.Overwrite().Expiring(time.Unix(0, 0))); err != nil {
		return err
	}
	return t.Write(ctx, store.Erasing(probe.Key))
}
