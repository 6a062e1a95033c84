package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
)

var (
	// ErrDiffers means that the table holds something else under one of the file's keys.
	ErrDiffers = errors.New("the table already holds a different item")
	// ErrMovedOn means that the table once held the file's items, and has lost or changed some since.
	ErrMovedOn = errors.New("the table has changed since this export of its data, and importing it could bring back deleted players or devices, or undo a part of what has happened")
	// ErrOtherFile means that the table holds a part of another file.
	ErrOtherFile = errors.New("the import of another file into this table has not finished")
	// ErrCutOff means that the import failed while writing. After any other error, nothing was written.
	ErrCutOff = errors.New("the import was cut off")
)

const playerPrefix = "PLAYER#"

// Report counts an import's items.
type Report struct{ New, Replaced, Same int }

// Importer imports files into a table.
type Importer struct {
	Table store.Table
	// MayReplace says why a stored item must stay, if it must. Where it is nil, every item must.
	MayReplace func(ctx context.Context, stored, incoming store.Item) error
	// IsDamaged picks out the only items that may be replaced in a table which once held the file's.
	IsDamaged func(stored store.Item) bool
	// Finish runs once the items are in. Until it succeeds the import is unfinished, so it may run again.
	Finish func(ctx context.Context, state store.Import) error
}

// Import copies a file's items, but for the settings, which are left to Finish. From its
// first write to its last the table is marked as unfinished, and the same file resumes it.
func (i Importer) Import(ctx context.Context, file File) (report Report, err error) {
	last, err := store.Load[store.Import](ctx, i.Table, store.ImportKey)
	if err != nil {
		return report, err
	}
	state := last.Value
	// An export that was piped in cannot be had again, and a table that had no players loses nothing.
	restart := state.Unfinished && state.Digest != file.digest
	switch {
	case restart && (i.MayReplace == nil || !state.HadNoPlayers):
		return report, ErrOtherFile
	case !state.Unfinished:
		if state, err = i.compare(ctx, file, state.Digest == file.digest); err != nil {
			return report, err
		}
	}
	if restart {
		err = i.eraseAll(ctx)
	}
	state.Digest, state.Unfinished = file.digest, true
	if err == nil {
		report, err = i.write(ctx, file, state)
	}
	if err != nil {
		return report, fmt.Errorf("%w: %w", ErrCutOff, err)
	}
	return report, nil
}

func same(a, b store.Item) bool {
	return a.Exists() && b.Exists() && a.Count == b.Count && maps.Equal(a.Counts, b.Counts) && bytes.Equal(a.Data, b.Data)
}

// compare sets a file against the table, and refuses it if the two do not fit.
//
// A deletion leaves no trace, so an item that only the file has may be new or deleted.
// It is new only if the two are unrelated: they share no player, and no revision, which is random.
// If they are related, an item that differs may be the later one, and nothing says which is.
func (i Importer) compare(ctx context.Context, file File, importedBefore bool) (store.Import, error) {
	state := store.Import{Related: importedBefore, HadNoPlayers: true}
	var hasChanged, hasLost bool
	var refusal error
	table := migrate.Reading(i.Table)
	err := eachPair(ctx, table, file.Items, func(stored, incoming store.Item) error {
		isPlayers := strings.HasPrefix(stored.Partition, playerPrefix)
		state.HadNoPlayers = state.HadNoPlayers && !isPlayers
		state.Related = state.Related || incoming.Exists() && (isPlayers || incoming.Revision != "" && incoming.Revision == stored.Revision)
		if aboutTheTable(stored.Key) || !incoming.Exists() || same(stored, incoming) {
			return nil
		}
		hasChanged = hasChanged || i.IsDamaged == nil || !i.IsDamaged(stored)
		if i.MayReplace == nil {
			refusal = fmt.Errorf("%w under %s", ErrDiffers, stored.Key)
		} else if refusal == nil {
			refusal = i.MayReplace(ctx, stored, incoming)
		}
		return nil
	})
	if err == nil && state.Related {
		err = eachPair(ctx, file.Items, table, func(incoming, stored store.Item) error {
			// A seal is only a copy, and an item that expires is not missed.
			hasLost = hasLost || !stored.Exists() && incoming.Expires == 0 && !aboutTheTable(incoming.Key) && !strings.HasPrefix(incoming.Partition, "SEAL#")
			return nil
		})
	}
	switch {
	case err != nil:
		return state, err
	case hasLost, state.Related && hasChanged:
		return state, ErrMovedOn
	}
	return state, refusal
}

// eachPair visits every item of one table, with whatever another has under its key.
func eachPair(ctx context.Context, all, other store.Table, visit func(item, match store.Item) error) error {
	var items []store.Item
	var keys []store.Key
	flush := func() error {
		matches, err := other.Get(ctx, keys...)
		for i := 0; i < len(items) && err == nil; i++ {
			err = visit(items[i], matches[i])
		}
		items, keys = nil, nil
		return err
	}
	err := all.Each(ctx, func(item store.Item) error {
		if items, keys = append(items, item), append(keys, item.Key); len(items) < store.MaxChanges {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}

func (i Importer) eraseAll(ctx context.Context) error {
	batch := store.Batch{Table: i.Table}
	err := i.Table.Each(ctx, func(item store.Item) error {
		if aboutTheTable(item.Key) {
			return nil
		}
		return batch.Add(ctx, store.Erasing(item.Key))
	})
	return errors.Join(err, batch.Flush(ctx))
}

func (i Importer) write(ctx context.Context, file File, state store.Import) (report Report, err error) {
	if err := i.Table.Write(ctx, store.NewRecord(store.ImportKey, state).Overwrite()); err != nil {
		return report, err
	}
	batch := store.Batch{Table: i.Table}
	err = eachPair(ctx, file.Items, migrate.Reading(i.Table), func(incoming, stored store.Item) error {
		switch {
		case aboutTheTable(incoming.Key), state.Related && !stored.Exists():
			return nil
		case same(stored, incoming):
			report.Same++
			return nil
		case stored.Exists():
			report.Replaced++
		default:
			report.New++
		}
		return batch.Add(ctx, store.Change{Op: store.Overwrite, Item: incoming})
	})
	if err == nil {
		err = batch.Flush(ctx)
	}
	if err == nil && i.Finish != nil {
		err = i.Finish(ctx, state)
	}
	if err != nil {
		return report, err
	}
	state.Unfinished = false
	return report, i.Table.Write(ctx, store.NewRecord(store.ImportKey, state).Overwrite())
}
