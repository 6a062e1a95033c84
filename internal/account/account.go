// Package account does what touches all of a player's data at once: export,
// merge and deletion.
package account

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Service works across the services that each keep a part of a player's data.
type Service struct {
	Players     *player.Service
	Daily       *daily.Service
	Checkpoints *checkpoint.Service
	Leagues     *league.Service
}

// Delete removes a player. The token works until their data has gone, so a
// deletion that fails can be sent again.
func (s *Service) Delete(ctx context.Context, caller player.Session) error {
	return s.Players.Delete(ctx, caller, func() error { return s.forget(ctx, caller.ID) })
}

func (s *Service) forget(ctx context.Context, playerID string) error {
	for _, forget := range []func(context.Context, string) error{s.Leagues.Forget, s.Checkpoints.Forget, s.Daily.Forget} {
		if err := forget(ctx, playerID); err != nil {
			return err
		}
	}
	return nil
}

// Merge moves some of a guest's results to the caller, and with the last of them
// the guest's league seats.
func (s *Service) Merge(ctx context.Context, caller player.Session, guestToken string) (daily.Takeover, error) {
	guest, err := s.Players.Authenticate(ctx, guestToken)
	switch {
	case problem.Is(err, problem.Unauthorized):
		// Not 401, which would tell the caller that their own token is dead.
		return daily.Takeover{}, problem.New(problem.BadRequest, `"token" is not the token of any player`)
	case err != nil:
		return daily.Takeover{}, err
	case guest.ID == caller.ID:
		return daily.Takeover{}, problem.New(problem.BadRequest, `"token" is one of your own`)
	}
	if err := s.Players.MarkMerged(ctx, caller, guest.ID); err != nil {
		return daily.Takeover{}, err
	}
	report, err := s.Daily.TakeOver(ctx, caller.ID, guest.ID)
	if err == nil && report.Done {
		err = s.Leagues.TakeOver(ctx, caller.ID, guest.ID)
	}
	return report, err
}
