// Package account puts the services together, and does what touches all of a
// player's data at once: export, merge and deletion.
package account

import (
	"context"
	"log/slog"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Settings are an operator's choices. See [daily.Config] and [player.Service].
type Settings struct {
	Calendar    calendar.Calendar
	Secret      string
	Shards      int
	Lag         time.Duration
	SignupLimit int
}

// Services are all the services, on one table.
type Services struct {
	Calendar    calendar.Calendar
	Players     *player.Service
	Daily       *daily.Service
	Checkpoints *checkpoint.Service
	Leagues     *league.Service
}

// NewServices wires the services.
func NewServices(table store.Table, settings Settings) Services {
	players := &player.Service{Table: table, Now: settings.Calendar.Now, SignupLimit: settings.SignupLimit}
	dailies := daily.New(daily.Config{
		Table: table, Calendar: settings.Calendar, Players: players,
		Secret: settings.Secret, Shards: settings.Shards, Lag: settings.Lag,
	})
	return Services{
		Calendar: settings.Calendar, Players: players, Daily: dailies,
		Checkpoints: &checkpoint.Service{Table: table, Now: settings.Calendar.Now},
		Leagues:     &league.Service{Table: table, Players: players, Daily: dailies},
	}
}

// Delete removes a player. The token works until their data has gone, so a
// deletion that fails can be sent again.
func (s Services) Delete(ctx context.Context, caller player.Session) error {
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

func (s Services) forget(ctx context.Context, playerID string) error {
	for _, forget := range []func(context.Context, string) error{s.Leagues.Forget, s.Checkpoints.Forget, s.Daily.Forget} {
		if err := forget(ctx, playerID); err != nil {
			return err
		}
	}
	return nil
}

// Merge moves some of a guest's results to the caller, and with the last of them
// the guest's league seats.
func (s Services) Merge(ctx context.Context, caller player.Session, guestToken string) (daily.Takeover, error) {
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
