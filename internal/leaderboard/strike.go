package leaderboard

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Strike takes a result off its board and ends its win. It stays with its player,
// so the challenge cannot be played again. It is for operators, whose id for a
// result needs no secret.
func (s *Service) Strike(ctx context.Context, c Challenge, id ResultID) error {
	return s.overrule(ctx, c, id, strike)
}

// Unstrike gives a struck result back its place and its win.
func (s *Service) Unstrike(ctx context.Context, c Challenge, id ResultID) error {
	return s.overrule(ctx, c, id, func(result *storedResult) error {
		if !result.Struck {
			return nil
		}
		if !bearsOut(c, *result) {
			return problem.New(problem.BadRequest, "result %s stays struck: its log does not give its score", id)
		}
		result.Ranked = !c.ClosedAt(result.ReceivedAt) && !result.SetAside
		// The first release's strikes did not set StruckWin.
		result.WonInTime = result.StruckWin || result.Ranked && result.Outcome() == Won
		result.Struck, result.StruckWin = false, false
		return nil
	})
}

func strike(result *storedResult) error {
	result.StruckWin = result.StruckWin || result.WonInTime
	result.Ranked, result.WonInTime, result.Struck = false, false, true
	return nil
}

func (s *Service) overrule(ctx context.Context, c Challenge, id ResultID, change func(*storedResult) error) error {
	found, err := s.rewrite(ctx, c, id.playerID, change)
	if err != nil {
		return err
	}
	if !found {
		return NoSuchResult(id.String())
	}
	return s.Reseal(ctx, c)
}

// rewrite changes a player's result, even if it has moved in a merge or outlived them.
func (s *Service) rewrite(ctx context.Context, c Challenge, playerID string, change func(*storedResult) error) (found bool, err error) {
	err = store.Retry(ctx, func() error {
		record, err := s.follow(ctx, c.ID, playerID)
		found = record.Exists()
		if err != nil || !found {
			return err
		}
		was, err := s.loadOwnItems(ctx, c, player.Owner(record.Key))
		if err != nil {
			return err
		}
		// The write depends on the result as it was found, in case it has moved since.
		was.result = record
		changed := edit{was: was, next: record.Value}
		if err := change(&changed.next); err != nil {
			return err
		}
		err = s.apply(ctx, c, changed)
		if errors.Is(err, player.ErrDeleted) {
			changed.ofDeleted = true
			return s.apply(ctx, c, changed)
		}
		return err
	})
	return found, err
}
