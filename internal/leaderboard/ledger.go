package leaderboard

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// ownItems is what one player has stored for a challenge, as it was read.
type ownItems struct {
	result store.Record[storedResult]
	// summary is the item of the challenge's [Summary], if it has one.
	summary store.Item
}

func (s *Service) loadOwnItems(ctx context.Context, c Challenge, playerID string) (ownItems, error) {
	keys := []store.Key{resultKey(c.ID, playerID)}
	if c.Summary != nil {
		keys = append(keys, c.Summary.(Summary).Key(playerID))
	}
	items, err := s.Table.Get(ctx, keys...)
	if err != nil {
		return ownItems{}, err
	}
	var loaded ownItems
	if c.Summary != nil {
		loaded.summary = items[1]
	}
	loaded.result, err = store.Decode[storedResult](items[0])
	return loaded, err
}

// edit replaces what a player has stored with another result.
type edit struct {
	was  ownItems
	next storedResult
	// ofDeleted is for a result that has outlived its player, and so has no summary.
	ofDeleted bool
}

// apply makes some edits, all or none. Every change to a result goes through it,
// which keeps summaries, entries, counters and the seal in step. It fails with
// [store.ErrChanged] if a result has changed since it was read, which is what
// makes an upload count exactly once.
func (s *Service) apply(ctx context.Context, c Challenge, edits ...edit) error {
	book := ledger{Challenge: c, entries: map[store.Key]*storedEntry{}, counters: map[counter]int64{}, lostEntry: map[int]bool{}}
	for _, e := range edits {
		if err := book.add(e); err != nil {
			return err
		}
	}
	err := s.Table.Write(ctx, book.changes()...)
	if len(book.entries) > 0 {
		// A lone server then never shows a player a board without their result.
		s.firstPages.Remove(c.ID)
	}
	return err
}

// ledger gathers the changes that some edits come to. A write may name an item
// only once, so what one edit removes and another adds has to cancel out here.
type ledger struct {
	Challenge
	// own are the changes to the players' own items.
	own []store.Change
	// entries are those to write, or with nil to remove.
	entries  map[store.Key]*storedEntry
	counters map[counter]int64
	// lostEntry holds the shards that an entry leaves.
	lostEntry map[int]bool
	// revises is set if a result was there already, so that the challenge may have closed and been sealed.
	revises bool
}

type counter struct {
	shard int
	code  scoreCode
}

func (l *ledger) add(e edit) error {
	record := e.was.result
	playerID := player.Owner(record.Key)
	l.post(playerID, record.Value, nil, -1)
	l.post(playerID, e.next, &e.next.storedEntry, 1)
	if record.Value.onBoard() && !e.next.onBoard() {
		l.lostEntry[record.Value.Shard] = true
	}
	l.revises = l.revises || record.Exists()
	record.Value = e.next
	l.own = append(l.own, record.Save())
	switch {
	case e.ofDeleted:
		l.own = append(l.own, player.Deleted(playerID))
	case l.Summary != nil:
		update, err := l.Summary.(Summary).Update(e.was.summary, e.next.brief())
		l.own = append(l.own, update)
		return err
	}
	return nil
}

// post puts a ranked result on the board, or with no entry takes it off.
func (l *ledger) post(playerID string, result storedResult, entry *storedEntry, players int64) {
	if !result.onBoard() {
		return
	}
	key := entryKey(l.ID, playerID, result)
	l.entries[key] = entry
	if result.CopiedToHead {
		l.entries[headKey(l.ID, key)] = entry
	}
	l.counters[counter{result.Shard, result.code()}] += players
}

func (l *ledger) changes() []store.Change {
	changes := l.own
	for key, entry := range l.entries {
		if entry == nil {
			changes = append(changes, store.Erasing(key))
		} else {
			changes = append(changes, store.NewRecord(key, entry).Overwrite())
		}
	}
	// No write adds one result to the board and takes off another, so at most one counter changes.
	for which, delta := range l.counters {
		if delta != 0 {
			changes = append(changes, counting(l.Challenge, which.shard, which.code, delta))
		}
		if delta != 0 && l.revises {
			changes = append(changes, store.Erasing(sealKey(l.ID)))
		}
	}
	for shard := range l.lostEntry {
		changes = append(changes, store.NewRecord(revisionKey(l.ID, shard), struct{}{}).Overwrite())
	}
	return changes
}
