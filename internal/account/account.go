// Package account does what touches all of a player's data at once: export,
// merge and deletion.
package account

import (
	"context"
	"log/slog"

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
	if err := s.forget(ctx, caller.ID); err != nil {
		return err
	}
	if err := s.Players.Delete(ctx, caller); err != nil {
		return err
	}
	// A write that was under way may have landed in the meantime. The player is
	// gone by now and cannot try again, so a failure is the operator's to know.
	if err := s.forget(ctx, caller.ID); err != nil {
		slog.WarnContext(ctx, "a deleted player may have items left", "player", caller.ID, "error", err.Error())
	}
	return nil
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
	report, err := s.Daily.TakeOver(ctx, caller.ID, guest.ID)
	if err == nil && report.Done {
		err = s.Leagues.TakeOver(ctx, caller.ID, guest.ID)
	}
	return report, err
}
