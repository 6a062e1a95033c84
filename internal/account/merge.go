package account

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Not 401, which would tell the caller that their own token is dead.
var errNoGuest = problem.New(problem.BadRequest, `"token" is not the token of any player`)

// Merged is what one call of [Service.Merge] did.
type Merged struct {
	// Moved holds the dates whose results this call moved.
	Moved []calendar.Date `json:"moved"`
	// Kept holds the dates on which the caller's own result stands.
	Kept []calendar.Date `json:"kept"`
	Done bool            `json:"done"`
	// SlotsLeft, once the merge is done, holds the slots in which both have a
	// game. The guest's stays with the guest, to be read before they are deleted.
	SlotsLeft []string `json:"slotsLeft"`
}

// Merge moves a guest's results and challenges to the caller, then their checkpoints,
// and then their league seats. One call does a bounded part, so it is repeated until done.
// From the first call on, the guest can store nothing that would be left behind.
func (s *Service) Merge(ctx context.Context, caller player.Session, guestToken string) (Merged, error) {
	guest, err := s.Players.Authenticate(ctx, guestToken)
	switch {
	case problem.Is(err, problem.Unauthorized):
		return Merged{}, errNoGuest
	case err != nil:
		return Merged{}, err
	case guest.ID == caller.ID:
		return Merged{}, problem.New(problem.BadRequest, `"token" is one of your own`)
	}
	if err := s.Players.MarkMerged(ctx, caller, guest.ID); err != nil {
		return Merged{}, err
	}
	report, err := s.takeOver(ctx, caller.ID, guest.ID)
	if errors.Is(err, player.ErrDeleted) {
		return Merged{}, s.explainDeleted(ctx, caller.ID)
	}
	return report, err
}

// explainDeleted finds out which of a merge's two players has gone. It can be the
// guest, if another tab has finished the merge.
func (s *Service) explainDeleted(ctx context.Context, callerID string) error {
	switch existing, err := s.Players.Existing(ctx, callerID); {
	case err != nil:
		return err
	case len(existing) == 0:
		return player.ErrDeleted
	}
	return errNoGuest
}

func (s *Service) takeOver(ctx context.Context, playerID, guestID string) (Merged, error) {
	results, err := s.Daily.TakeOver(ctx, playerID, guestID)
	report := Merged{Moved: results.Moved, Kept: results.Kept, SlotsLeft: []string{}}
	if err != nil || !results.Done {
		return report, err
	}
	bonuses, err := s.Bonus.TakeOver(ctx, playerID, guestID)
	if err != nil || !bonuses.Done {
		return report, err
	}
	if done, err := s.Custom.TakeOver(ctx, playerID, guestID); err != nil || !done {
		return report, err
	}
	slotsLeft, done, err := s.Checkpoints.TakeOver(ctx, playerID, guestID)
	if err != nil || !done {
		return report, err
	}
	report.SlotsLeft, report.Done = append(report.SlotsLeft, slotsLeft...), true
	return report, s.Leagues.TakeOver(ctx, playerID, guestID)
}
