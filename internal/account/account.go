// Package account does what touches all of a player's data at once: export,
// merge and deletion.
package account

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// Service works across the services that each keep a part of a player's data.
type Service struct {
	Players     *player.Service
	Challenges  *challenge.Service
	Boards      *leaderboard.Service
	History     *history.Service
	Checkpoints *checkpoint.Service
	Leagues     *league.Service
	Moderation  *moderation.Service
}

// Delete removes a player. The token works until their data has gone, so a
// deletion that fails can be sent again.
func (s *Service) Delete(ctx context.Context, caller player.Session) error {
	return s.Players.Delete(ctx, caller, func() error { return s.forget(ctx, caller.ID) })
}

func (s *Service) forget(ctx context.Context, playerID string) error {
	for _, forget := range []func(context.Context, string) error{
		s.Leagues.Forget, s.Checkpoints.Forget, s.Boards.Forget, s.History.Forget, s.Challenges.Forget,
	} {
		if err := forget(ctx, playerID); err != nil {
			return err
		}
	}
	return nil
}
