package challenge

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Reader is somebody who asks about a challenge or a league: a player, the holder
// of a league's read key, or with neither a stranger.
type Reader struct {
	Player  player.Public
	ReadKey string
}

// Leagues is what events need to know of package league.
type Leagues interface {
	// Admit refuses a reader who is outside a league. It reads any other items in the same call, and returns them.
	Admit(ctx context.Context, reader Reader, leagueID string, also ...store.Key) ([]store.Item, error)
	// CheckOwner refuses anyone but a league's owner.
	CheckOwner(ctx context.Context, playerID, leagueID string) error
	// IDs lists the leagues that a player is in.
	IDs(ctx context.Context, playerID string) ([]string, error)
}

var errCancelled = problem.New(problem.NotFound, "the league's owner has cancelled this event").WithReason("cancelled")

// Admit refuses an event to a reader who is outside its league, and to everybody once it is cancelled.
func (s *Service) Admit(ctx context.Context, c Challenge, reader Reader) error {
	if c.Kind != Event {
		return nil
	}
	latest, err := s.eventFor(ctx, c, reader)
	if err == nil && latest.Value.Cancelled {
		return errCancelled
	}
	return err
}

// eventFor reads an event afresh, since another server may have cancelled it.
func (s *Service) eventFor(ctx context.Context, c Challenge, reader Reader) (record, error) {
	items, err := s.Leagues.Admit(ctx, reader, c.LeagueID, c.ID.key())
	if refusal, refused := errors.AsType[*problem.Problem](err); refused && refusal.Reason == "" && refusal.Code != problem.Unavailable {
		err = ErrNotFound
	}
	if err != nil {
		return record{}, err
	}
	return store.Decode[Challenge](items[0])
}

// Cancel ends an event, on the word of its league's owner. It is safe to repeat.
// The record stays, since players' results and downloads refer to it.
func (s *Service) Cancel(ctx context.Context, caller player.Public, publicID string) error {
	c, err := s.lookUp(ctx, publicID, ItsResults)
	if err != nil {
		return err
	}
	if c.Kind != Event {
		return problem.New(problem.Forbidden, "only a league's event can be cancelled")
	}
	return store.Retry(ctx, func() error {
		event, err := s.eventFor(ctx, c, Reader{Player: caller})
		if err == nil {
			err = s.Leagues.CheckOwner(ctx, caller.ID, c.LeagueID)
		}
		if err != nil || event.Value.Cancelled {
			return err
		}
		event.Value.Cancelled = true
		return s.Table.Write(ctx, event.Save(), store.Erasing(c.eventKey()), store.Erasing(c.inPlayKey()))
	})
}
