package leaderboard

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// counting adds to a shard's counter for a score.
func counting(c challenge.Challenge, shard int, code scoreCode, delta int64) store.Change {
	return store.CountingIn(laneKey(c.ID, shard, int(code)%c.Lanes), int(code), delta)
}

// readCounts sums all of a challenge's counters, in one round of calls.
func (s *Service) readCounts(ctx context.Context, c challenge.Challenge, mayLag bool) (counts, error) {
	total, err := s.readShardCounts(ctx, c, 0, c.Shards, mayLag)
	return slices.DeleteFunc(total, func(row count) bool { return row.Players < 0 }), err
}

// readShardCounts sums the counters of the shards from first up to end.
func (s *Service) readShardCounts(ctx context.Context, c challenge.Challenge, first, end int, mayLag bool) (counts, error) {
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
		for code, players := range lane.Counts {
			rows = append(rows, count{scoreCode(code), players})
		}
	}
	return sum(rows), nil
}
