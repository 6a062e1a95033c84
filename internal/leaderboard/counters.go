package leaderboard

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// counting adds to a shard's counter for a score.
func counting(c Challenge, shard int, code scoreCode, delta int64) store.Change {
	if c.Lanes == 0 {
		return store.Counting(store.Key{Partition: shardPartition(c.ID, shard), Sort: fmt.Sprintf("%s%05d", counterPrefix, code)}, delta)
	}
	return store.CountingIn(laneKey(c.ID, shard, int(code)%c.Lanes), int(code), delta)
}

// readCounts sums all of a challenge's counters, in one round of calls.
func (s *Service) readCounts(ctx context.Context, c Challenge, mayLag bool) (counts, error) {
	total, err := s.readShardCounts(ctx, c, 0, c.Shards, mayLag)
	return slices.DeleteFunc(total, func(row count) bool { return row.Players < 0 }), err
}

// readShardCounts sums the counters of the shards from first up to end.
func (s *Service) readShardCounts(ctx context.Context, c Challenge, first, end int, mayLag bool) (counts, error) {
	if c.Lanes == 0 {
		return s.readLoneCounters(ctx, c.ID, first, end, mayLag)
	}
	var keys []store.Key
	for shard := first; shard < end; shard++ {
		for lane := range c.Lanes {
			keys = append(keys, laneKey(c.ID, shard, lane))
		}
	}
	get := s.Table.Get
	if mayLag {
		get = s.Table.GetLagging
	}
	lanes, err := get(ctx, keys...)
	if err != nil {
		return nil, err
	}
	var rows []count
	for _, lane := range lanes {
		if err := lane.CheckFormat(); err != nil {
			return nil, err
		}
		for code, players := range lane.Counts {
			rows = append(rows, count{scoreCode(code), players})
		}
	}
	return sum(rows), nil
}

// readLoneCounters reads a layout with no lanes.
func (s *Service) readLoneCounters(ctx context.Context, id ID, first, end int, mayLag bool) (counts, error) {
	shards := make([][]count, end-first)
	err := inParallel(ctx, len(shards), MaxShards, func(ctx context.Context, i int) error {
		counters, err := s.Table.Query(ctx, store.Range{Partition: shardPartition(id, first+i), Prefix: counterPrefix, MayLag: mayLag})
		for _, counter := range counters {
			code, badKey := strconv.Atoi(strings.TrimPrefix(counter.Sort, counterPrefix))
			if err := errors.Join(counter.CheckFormat(), badKey); err != nil {
				return err
			}
			shards[i] = append(shards[i], count{scoreCode(code), counter.Count})
		}
		return err
	})
	return sum(slices.Concat(shards...)), err
}
