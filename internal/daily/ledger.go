package daily

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const entryPrefix = "ENTRY#"

func boardPartition(date calendar.Date, shard int) string {
	return "BOARD#" + date.String() + "#" + strconv.Itoa(shard)
}

// entryKey sorts by score, then by arrival.
func entryKey(date calendar.Date, playerID string, result storedResult) store.Key {
	return store.Key{
		Partition: boardPartition(date, result.Shard),
		Sort:      fmt.Sprintf("%s%05d#%016d#%s", entryPrefix, result.place(), result.ReceivedAt.UnixMicro(), playerID),
	}
}

func entryPlayer(key store.Key) string { return key.Sort[strings.LastIndexByte(key.Sort, '#')+1:] }

// slot is a player's result for a date and its month's summary, as they were read.
type slot struct {
	date   calendar.Date
	result store.Record[storedResult]
	month  store.Record[month]
}

func (s *Service) loadSlot(ctx context.Context, playerID string, date calendar.Date) (slot, error) {
	result, month, err := store.LoadPair[storedResult, month](ctx, s.Table, resultKey(playerID, date), monthKey(playerID, date))
	return slot{date, result, month}, err
}

// ledger gathers one write to a date's results. Every change to a result goes
// through set, which is what keeps the summary, the board and the counters in step with it.
type ledger struct {
	deal    Deal
	changes []store.Change
	counted map[counter]int64
	// entries are board entries and their copies to write, or with nil to remove.
	entries map[store.Key]*Shown
}

type counter struct {
	shard int
	at    place
}

func (s *Service) newLedger(ctx context.Context, date calendar.Date) (*ledger, error) {
	deal, _, err := s.storedDeal(ctx, date)
	return &ledger{deal: deal, counted: map[counter]int64{}, entries: map[store.Key]*Shown{}}, err
}

// set makes next the slot's result. The write fails if the slot has changed
// since it was read, which is what makes an upload count exactly once.
func (l *ledger) set(held slot, next storedResult) {
	playerID := player.Owner(held.result.Key)
	l.post(playerID, held.result.Value, nil, -1)
	l.post(playerID, next, &next.Shown, 1)
	held.result.Value = next
	held.month.Value = held.month.Value.with(held.date, next)
	l.changes = append(l.changes, held.result.Save(), held.month.Save())
}

func (l *ledger) post(playerID string, result storedResult, entry *Shown, players int64) {
	if !result.Ranked {
		return
	}
	key := entryKey(l.deal.Date, playerID, result)
	l.entries[key] = entry
	if result.Leading {
		l.entries[headKey(l.deal.Date, key)] = entry
	}
	l.counted[counter{result.Shard, result.place()}] += players
}

func (l *ledger) write(ctx context.Context, table store.Table) error {
	changes := l.changes
	for key, shown := range l.entries {
		if shown == nil {
			changes = append(changes, store.Erasing(key))
		} else {
			changes = append(changes, store.NewRecord(key, shown).Overwrite())
		}
	}
	// A result never changes its score or shard, so no item is counted in twice.
	for which, delta := range l.counted {
		if delta != 0 {
			changes = append(changes, l.deal.counting(which.shard, which.at, delta))
		}
	}
	return table.Write(ctx, changes...)
}

// setResult writes a change to one result.
func (s *Service) setResult(ctx context.Context, held slot, next storedResult) error {
	book, err := s.newLedger(ctx, held.date)
	if err != nil {
		return err
	}
	book.set(held, next)
	return book.write(ctx, s.Table)
}
