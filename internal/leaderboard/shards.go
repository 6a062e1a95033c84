package leaderboard

import (
	"context"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// HasEntries reports whether any result is on a challenge's board.
func (s *Service) HasEntries(ctx context.Context, c challenge.Challenge) (bool, error) {
	entries, err := s.bestEntries(ctx, c, "", 1)
	return len(entries) > 0, err
}

// bestEntries returns the best entries after a sort key, from all shards at once.
//
// Results go to shards at random, so each is asked only for twice its share and
// a margin. A shard holds more of them than that on fewer than one page in a
// million, and then all are asked again for the whole number.
func (s *Service) bestEntries(ctx context.Context, c challenge.Challenge, after string, wanted int) ([]store.Item, error) {
	const margin = 16
	share := min(wanted, 2*wanted/c.Shards+margin)
	shards, err := s.readShards(ctx, c, after, share)
	if err != nil {
		return nil, err
	}
	best := bestOf(shards, wanted)
	mayHoldMore := func(shard []store.Item) bool {
		return len(shard) == share && (len(best) < wanted || shard[share-1].Sort < best[wanted-1].Sort)
	}
	if !slices.ContainsFunc(shards, mayHoldMore) {
		return best, nil
	}
	shards, err = s.readShards(ctx, c, after, wanted)
	return bestOf(shards, wanted), err
}

func (s *Service) readShards(ctx context.Context, c challenge.Challenge, after string, limit int) ([][]store.Item, error) {
	shards := make([][]store.Item, c.Shards)
	return shards, inParallel(ctx, c.Shards, challenge.MaxShards, func(ctx context.Context, shard int) (err error) {
		selected := entriesOf(c.ID, shard)
		selected.After, selected.Limit, selected.MayLag = after, limit, s.mayLag(c)
		shards[shard], err = s.Table.Query(ctx, selected)
		return err
	})
}

func bestOf(shards [][]store.Item, wanted int) []store.Item {
	all := slices.Concat(shards...)
	slices.SortFunc(all, func(a, b store.Item) int { return strings.Compare(a.Sort, b.Sort) })
	// A copy, so that a kept page does not hold on to the rest.
	return slices.Clone(all[:min(len(all), wanted)])
}
