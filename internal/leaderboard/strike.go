package leaderboard

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// SetStruck takes a result off its board, its leagues and its player's streak, or
// gives all that back. A struck result stays with its player, so the challenge cannot
// be played again. The mark is on the person: the id of a game that was set aside
// names the result that stands. It is for operators, whose id needs no secret.
func (s *Service) SetStruck(ctx context.Context, idText string, struck bool) error {
	c, id, err := s.readID(ctx, idText)
	if err != nil {
		return err
	}
	found, err := s.mark(ctx, c, id.sender, func(result storedResult) (marks, error) {
		if result.Struck && !struck && !bearsOut(c, result) {
			return result.marks, problem.New(problem.BadRequest, "result %s stays struck: its log does not give its score", idText)
		}
		result.Struck = struck
		return result.marks, nil
	})
	if err == nil && !found {
		return noSuchResult(idText)
	}
	return err
}

// mark changes the marks of a player's result, even if it has moved in a merge or outlived them.
func (s *Service) mark(ctx context.Context, c challenge.Challenge, playerID string, next func(storedResult) (marks, error)) (found bool, err error) {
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
		changed.next.marks, err = next(record.Value)
		if err != nil {
			return err
		}
		err = s.apply(ctx, c, []edit{changed})
		if errors.Is(err, player.ErrDeleted) {
			changed.ofDeleted = true
			return s.apply(ctx, c, []edit{changed})
		}
		return err
	})
	return found, err
}
