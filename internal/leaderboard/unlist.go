package leaderboard

import (
	"context"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// SetUnlisted takes a player's result off a world board and out of its counts, or
// puts it back. It stays ranked, so leagues and streaks are as they were. It
// reports whether the board changed.
func (s *Service) SetUnlisted(ctx context.Context, c Challenge, playerID string, unlisted bool) (changed bool, err error) {
	err = store.Retry(ctx, func() error {
		was, err := s.loadOwnItems(ctx, c, playerID)
		next := was.result.Value
		if err != nil || c.Private || !was.result.Exists() || next.mergedAway() || next.Unlisted == unlisted {
			return err
		}
		next.Unlisted, changed = unlisted, next.Ranked
		return s.apply(ctx, c, edit{was: was, next: next})
	})
	if err != nil || !changed {
		return false, err
	}
	return true, s.Reseal(ctx, c)
}

// lookup returns players as a challenge's board shows them.
func (s *Service) lookup(ctx context.Context, c Challenge, playerIDs ...string) ([]player.Public, error) {
	if c.Private {
		return s.Players.Lookup(ctx, playerIDs...)
	}
	return s.Players.LookupForWorld(ctx, playerIDs...)
}

// Played lists the challenges, of every series, that a player has a result for.
func (s *Service) Played(ctx context.Context, playerID string) (ids []ID, err error) {
	results := player.Range(playerID, anyResultPrefix)
	err = store.EachPage(ctx, s.Table, results, func(page []store.Record[struct{}]) error {
		for _, result := range page {
			ids = append(ids, idOfResult(result.Key))
		}
		return nil
	})
	return ids, err
}

func idOfResult(key store.Key) ID {
	series, name, _ := strings.Cut(strings.TrimPrefix(key.Sort, anyResultPrefix), "#")
	return ID{Series: strings.TrimPrefix(series, "-"), Name: name}
}

// EachRanked visits every player's ranked results. It reads the whole table, so it is only for operators.
func (s *Service) EachRanked(ctx context.Context, visit func(playerID string, id ID, result Brief) error) error {
	return s.Table.Each(ctx, func(item store.Item) error {
		if !strings.HasPrefix(item.Partition, player.AnyPartition) || !strings.HasPrefix(item.Sort, anyResultPrefix) {
			return nil
		}
		result, err := store.Decode[storedResult](item)
		if err != nil || !result.Value.Ranked {
			return err
		}
		return visit(player.Owner(item.Key), idOfResult(item.Key), result.Value.brief())
	})
}
