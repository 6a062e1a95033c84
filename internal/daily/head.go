package daily

import (
	"context"
	"fmt"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// The head of a board is one partition with a copy of every entry that was
// among the best headSize when it came, so that a first page takes one query
// and not one for each shard. Stale counts are too low, which only copies more.
const (
	headSize = 200
	// headServes leaves a margin for clocks that disagree on who came first.
	headServes = 150
)

func (d Deal) hasHead() bool { return d.Lanes > 0 && d.Shards > 1 }

func headRange(date calendar.Date) store.Range {
	return store.Range{Partition: "HEAD#" + date.String(), Prefix: entryPrefix}
}

func headKey(date calendar.Date, entry store.Key) store.Key {
	return store.Key{Partition: headRange(date).Partition, Sort: entry.Sort}
}

// leads reports whether a new score belongs in the head.
func (c counts) leads(at place) bool {
	better, tied, _ := c.around(at)
	return better+tied < headSize
}

// bestEntries returns the best entries after a position.
func (s *Service) bestEntries(ctx context.Context, deal Deal, after string, wanted int) ([]store.Item, error) {
	if !deal.hasHead() || after != "" || wanted > headServes {
		return s.mergeShards(ctx, deal, after, wanted)
	}
	head := headRange(deal.Date)
	head.Limit, head.MayLag = wanted, s.Lag > 0
	return s.Table.Query(ctx, head)
}

// refillHead copies the entries that have risen into the head, as they do when others are struck.
func (s *Service) refillHead(ctx context.Context, deal Deal, audit *Audit) error {
	if !deal.hasHead() {
		return nil
	}
	best, err := s.mergeShards(ctx, deal, "", headSize)
	if err != nil {
		return err
	}
	copies, err := s.Table.Get(ctx, keysOf(best, func(entry store.Item) store.Key { return headKey(deal.Date, entry.Key) })...)
	for i := 0; err == nil && i < len(best); i++ {
		if !slices.Equal(copies[i].Data, best[i].Data) {
			playerID := entryPlayer(best[i].Key)
			audit.Repairs = append(audit.Repairs, fmt.Sprintf("copied the entry of player %s to the head of the board", playerID))
			err = s.amend(ctx, playerID, deal.Date, func(result *storedResult) { result.Leading = result.Ranked })
		}
	}
	return err
}

// pruneHead removes the copies that have no ranked result behind them.
func (s *Service) pruneHead(ctx context.Context, deal Deal, audit *Audit) error {
	return store.EachPage(ctx, s.Table, headRange(deal.Date), func(copies []store.Record[Shown]) error {
		results, err := s.resultsBehind(ctx, deal.Date, copies)
		for i := 0; err == nil && i < len(copies); i++ {
			if !results[i].Value.isBehind(deal.Date, copies[i].Key) {
				playerID := entryPlayer(copies[i].Key)
				audit.Repairs = append(audit.Repairs, fmt.Sprintf("removed an entry of player %s from the head of the board, which had no result behind it", playerID))
				err = s.Table.Write(ctx, store.Erasing(copies[i].Key))
			}
		}
		return err
	})
}
