package challenge

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Strike takes a result off its board and ends its win. It stays with its player,
// so the challenge cannot be played again. It is for operators, whose id for a
// result needs no secret.
func (s *Service) Strike(ctx context.Context, c Challenge, id ResultID) error {
	found, err := s.strike(ctx, c, id.playerID)
	if err != nil {
		return err
	}
	if !found {
		return NoSuchResult(id.String())
	}
	return s.Reseal(ctx, c)
}

func (s *Service) strike(ctx context.Context, c Challenge, playerID string) (found bool, err error) {
	err = store.Retry(ctx, func() error {
		record, err := s.follow(ctx, c.ID, playerID)
		found = record.Exists()
		if err != nil || !found {
			return err
		}
		was, err := s.loadStanding(ctx, c, player.Owner(record.Key))
		if err != nil {
			return err
		}
		// The write depends on the result as it was found, in case it has moved since.
		was.result = record
		struck := edit{was: was, next: record.Value}
		struck.next.Ranked, struck.next.WonInTime, struck.next.Struck = false, false, true
		err = s.apply(ctx, c, struck)
		if errors.Is(err, player.ErrDeleted) {
			struck.ofDeleted = true
			return s.apply(ctx, c, struck)
		}
		return err
	})
	return found, err
}
