package leaderboard

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// ownItems is what one player has stored for a challenge, as it was read.
type ownItems struct {
	result store.Record[storedResult]
	// month is that of a daily or a bonus; see [Months].
	month store.Item
}

func (s *Service) loadOwnItems(ctx context.Context, c challenge.Challenge, playerID string) (loaded ownItems, err error) {
	keys := []store.Key{resultKey(c.ID, playerID)}
	if !c.Private {
		keys = append(keys, s.Months.Key(c, playerID))
	}
	items, err := s.Table.Get(ctx, keys...)
	if err != nil {
		return loaded, err
	}
	if !c.Private {
		loaded.month = items[1]
	}
	loaded.result, err = store.Decode[storedResult](items[0])
	return loaded, err
}

// edit replaces what a player has stored with another result.
type edit struct {
	was  ownItems
	next storedResult
	// ofDeleted is for a result that has outlived its player, who has no month.
	ofDeleted bool
}

// apply makes some edits and other changes, all or none. Every change to a result
// goes through it, which keeps months, entries, counters and the seal in step. It
// fails with [store.ErrChanged] if a result has changed since it was read, which
// is what makes an upload count exactly once.
func (s *Service) apply(ctx context.Context, c challenge.Challenge, edits []edit, changes ...store.Change) error {
	book := ledger{c: c, entries: map[store.Key]*storedEntry{}, counters: map[counter]int64{}, left: map[store.Key]int{}}
	revises := false
	for _, e := range edits {
		own, err := s.ownChanges(c, e)
		if err != nil {
			return err
		}
		changes, revises = append(changes, own...), revises || e.was.result.Exists()
		book.post(player.Owner(e.was.result.Key), e.was.result.Value, e.next)
	}
	counting := book.counterChanges()
	// Only a result that was there already can change the counts after the close.
	unseals := revises && len(counting) > 0
	if unseals {
		changes = append(changes, store.Erasing(sealKey(c.ID)))
	}
	err := s.Table.Write(ctx, append(append(changes, book.entryChanges()...), counting...)...)
	if len(book.entries) > 0 {
		// A lone server then never shows a player a board without their result.
		s.firstPages.Remove(c.ID)
	}
	if err == nil && unseals {
		return s.Reseal(ctx, c)
	}
	return err
}

// ownChanges stores an edit's result, and the item by which its player's lists find it.
func (s *Service) ownChanges(c challenge.Challenge, e edit) ([]store.Change, error) {
	record := e.was.result
	record.Value = e.next
	playerID, changes := player.Owner(record.Key), []store.Change{record.Save()}
	switch moved := e.next.MovedTo != ""; {
	case e.ofDeleted:
		return append(changes, player.Deleted(playerID)), nil
	case c.Private && moved:
		return changes, nil
	case c.Private:
		return append(changes, store.NewRecord(c.ListingKey(playerID), struct{}{}).Overwrite()), nil
	case moved:
		month, err := s.Months.Update(c, e.was.month, nil)
		return append(changes, month), err
	}
	month, err := s.Months.Update(c, e.was.month, new(e.next.brief()))
	return append(changes, month), err
}

// ledger gathers what some edits do to a board. A write may name an item only
// once, so what one edit removes and another adds has to cancel out here.
type ledger struct {
	c challenge.Challenge
	// entries are those to write, or with nil to remove.
	entries  map[store.Key]*storedEntry
	counters map[counter]int64
	// left holds the shard of each entry that was there before.
	left map[store.Key]int
}

type counter struct {
	shard int
	code  scoreCode
}

func (l *ledger) post(playerID string, was, next storedResult) {
	if was.onBoard() {
		key := entryKey(l.c.ID, playerID, was)
		l.entries[key], l.left[key] = nil, was.Shard
		l.counters[counter{was.Shard, was.code()}]--
	}
	if next.onBoard() {
		l.entries[entryKey(l.c.ID, playerID, next)] = &next.storedEntry
		l.counters[counter{next.Shard, next.code()}]++
	}
}

func (l *ledger) entryChanges() (changes []store.Change) {
	lostAnEntry := map[int]bool{}
	for key, entry := range l.entries {
		if entry == nil {
			changes, lostAnEntry[l.left[key]] = append(changes, store.Erasing(key)), true
		} else {
			changes = append(changes, store.NewRecord(key, entry).Overwrite())
		}
	}
	for shard := range lostAnEntry {
		changes = append(changes, store.NewRecord(revisionKey(l.c.ID, shard), struct{}{}).Overwrite())
	}
	return changes
}

// counterChanges has one change for each lane, as a merge can take two scores out of one.
func (l *ledger) counterChanges() (changes []store.Change) {
	lanes := map[store.Key]store.Change{}
	for which, delta := range l.counters {
		change := counting(l.c, which.shard, which.code, delta)
		if earlier, found := lanes[change.Key]; found && delta != 0 {
			earlier.Counts[int(which.code)] = delta
		} else if delta != 0 {
			lanes[change.Key], changes = change, append(changes, change)
		}
	}
	return changes
}
