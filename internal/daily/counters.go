package daily

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// lanes is how many items share out a shard's counters. With more, fewer uploads
// meet on an item, and each reading of the counts costs more.
const lanes = 4

// counterPrefix starts the counters of a deal with no lanes: one item for each
// score, in its shard's partition.
const counterPrefix = "COUNT#"

// laneKey gives each lane a partition, which keeps its writes off the entries'.
func (d Deal) laneKey(shard, lane int) store.Key {
	return store.Key{Partition: fmt.Sprintf("TALLY#%s#%d#%d", d.Date, shard, lane), Sort: "COUNTS"}
}

// counting adds to a shard's counter for a score.
func (d Deal) counting(shard int, at place, delta int64) store.Change {
	if d.Lanes == 0 {
		return store.Counting(store.Key{Partition: boardPartition(d.Date, shard), Sort: fmt.Sprintf("%s%05d", counterPrefix, at)}, delta)
	}
	return store.CountingIn(d.laneKey(shard, int(at)%d.Lanes), int(at), delta)
}

// readCounters sums the counters of the shards from first up to end.
func (s *Service) readCounters(ctx context.Context, deal Deal, first, end int, mayLag bool) (counts, error) {
	if deal.Lanes == 0 {
		shards := make([][]count, end-first)
		err := eachAtOnce(ctx, len(shards), func(ctx context.Context, i int) (err error) {
			shards[i], err = s.queryCounters(ctx, store.Range{Partition: boardPartition(deal.Date, first+i), Prefix: counterPrefix, MayLag: mayLag})
			return err
		})
		return sum(slices.Concat(shards...)), err
	}
	var keys []store.Key
	for i := first * deal.Lanes; i < end*deal.Lanes; i++ {
		keys = append(keys, deal.laneKey(i/deal.Lanes, i%deal.Lanes))
	}
	get := s.Table.Get
	if mayLag {
		get = s.Table.GetLagging
	}
	items, err := get(ctx, keys...)
	var rows []count
	for _, item := range items {
		err, rows = cmp.Or(err, item.CheckFormat()), slices.Grow(rows, len(item.Counts))
		for at, players := range item.Counts {
			rows = append(rows, count{place(at), players})
		}
	}
	return sum(rows), err
}

func (s *Service) queryCounters(ctx context.Context, selected store.Range) ([]count, error) {
	counters, err := s.Table.Query(ctx, selected)
	rows := make([]count, len(counters))
	for i, counter := range counters {
		at, badKey := strconv.Atoi(strings.TrimPrefix(counter.Sort, counterPrefix))
		rows[i], err = count{place(at), counter.Count}, cmp.Or(err, counter.CheckFormat(), badKey)
	}
	return rows, err
}
