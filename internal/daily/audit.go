package daily

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// Strike takes a result off its board, its leagues and its player's streak. It
// stays in the player's history, so the day cannot be played again.
func (s *Service) Strike(ctx context.Context, id string) error {
	date, record, err := s.findResult(ctx, id)
	if err != nil {
		return err
	}
	if err := s.amend(ctx, player.Owner(record.Key), date, (*storedResult).strike); err != nil {
		return err
	}
	deal, _, err := s.storedDeal(ctx, date)
	return errors.Join(err, s.refillHead(ctx, deal, new(Audit)), s.reseal(ctx, date))
}

func (r *storedResult) strike() { r.Ranked, r.InStreak, r.Struck = false, false, true }

func (s *Service) amend(ctx context.Context, playerID string, date calendar.Date, edit func(*storedResult)) error {
	return store.Retry(ctx, func() error {
		held, err := s.loadSlot(ctx, playerID, date)
		if err != nil || !held.result.Exists() {
			return err
		}
		result := held.result.Value
		edit(&result)
		return s.setResult(ctx, held, result)
	})
}

func (s *Service) reseal(ctx context.Context, date calendar.Date) error {
	if s.Lag > 0 && s.settled(date) {
		return s.seal(ctx, date)
	}
	return s.Table.Write(ctx, store.Erasing(sealKey(date)))
}

// Audit is what a recount found.
type Audit struct {
	// Results counts the entries whose logs were replayed.
	Results int
	// Repairs says in words what was wrong, and has been put right.
	Repairs []string
	// Unsure counts the counters that uploads changed too fast to be checked.
	Unsure int
}

// Recount replays every result on a date's board, strikes those whose logs do
// not give their scores, and sets the counters by the entries that are left.
// It is safe while uploads go on.
func (s *Service) Recount(ctx context.Context, date calendar.Date) (audit Audit, err error) {
	deal, found, err := s.storedDeal(ctx, date)
	if err == nil && !found {
		err = problem.New(problem.NotFound, "no deal is stored for %s, so it has no results", date)
	}
	for shard := 0; err == nil && shard < deal.Shards; shard++ {
		entries := store.Range{Partition: boardPartition(date, shard), Prefix: entryPrefix}
		err = store.EachPage(ctx, s.Table, entries, func(page []store.Record[Shown]) error {
			return s.reverify(ctx, deal, page, &audit)
		})
		if err == nil {
			err = s.recountShard(ctx, deal, shard, &audit)
		}
	}
	if err != nil {
		return audit, err
	}
	return audit, errors.Join(s.pruneHead(ctx, deal, &audit), s.refillHead(ctx, deal, &audit), s.reseal(ctx, date))
}

func (s *Service) resultsBehind(ctx context.Context, date calendar.Date, entries []store.Record[Shown]) ([]store.Record[storedResult], error) {
	keys := keysOf(entries, func(entry store.Record[Shown]) store.Key { return resultKey(entryPlayer(entry.Key), date) })
	return store.LoadAll[storedResult](ctx, s.Table, keys)
}

func (s *Service) reverify(ctx context.Context, deal Deal, entries []store.Record[Shown], audit *Audit) error {
	results, err := s.resultsBehind(ctx, deal.Date, entries)
	for i := 0; err == nil && i < len(entries); i++ {
		audit.Results++
		result, playerID := results[i].Value, entryPlayer(entries[i].Key)
		switch {
		case !result.isBehind(deal.Date, entries[i].Key):
			audit.Repairs = append(audit.Repairs, fmt.Sprintf("removed the entry of player %s, which had no result behind it", playerID))
			err = s.Table.Write(ctx, store.Erasing(entries[i].Key))
		case !result.holdsOn(deal):
			audit.Repairs = append(audit.Repairs, fmt.Sprintf("struck %s-%s, whose log does not give its score", deal.Date, playerID))
			err = s.amend(ctx, playerID, deal.Date, (*storedResult).strike)
		}
	}
	return err
}

// isBehind reports whether an entry, or its copy in the head, is this result's.
func (r storedResult) isBehind(date calendar.Date, entry store.Key) bool {
	own := entryKey(date, entryPlayer(entry), r)
	return r.Ranked && (entry == own || r.Leading && entry == headKey(date, own))
}

func (r storedResult) holdsOn(deal Deal) bool {
	log, err := engine.ParseLog(r.Log)
	verdict := verify.Game{Deck: deal.Deck, Rules: deal.Rules, Log: log}.Judge()
	return err == nil && verdict.Valid && r.Score == Score{verdict.Moves, verdict.CardsLeft}
}

// recountShard reads the counters before and after counting the entries. One
// that stood still can be compared, and is corrected by adding the difference,
// which no later upload can undo.
func (s *Service) recountShard(ctx context.Context, deal Deal, shard int, audit *Audit) error {
	before, err := s.readCounters(ctx, deal, shard, shard+1, false)
	if err != nil {
		return err
	}
	var entries counts
	err = store.EachPage(ctx, s.Table, store.Range{Partition: boardPartition(deal.Date, shard), Prefix: entryPrefix}, func(page []store.Record[Shown]) error {
		for _, entry := range page {
			entries = append(entries, count{entry.Value.place(), 1})
		}
		entries = sum(entries)
		return nil
	})
	if err != nil {
		return err
	}
	after, err := s.readCounters(ctx, deal, shard, shard+1, false)
	for _, at := range placesOf(entries, after) {
		was, is, found := before.at(at), after.at(at), entries.at(at)
		switch {
		case err != nil:
			return err
		case was != is:
			audit.Unsure++
		case is != found:
			audit.Repairs = append(audit.Repairs, fmt.Sprintf("set shard %d's counter for place %05d from %d to %d", shard, at, is, found))
			err = s.Table.Write(ctx, deal.counting(shard, at, found-is))
		}
	}
	return err
}

func placesOf(a, b counts) (places []place) {
	for _, row := range slices.Concat(a, b) {
		places = append(places, row.Place)
	}
	slices.Sort(places)
	return slices.Compact(places)
}
