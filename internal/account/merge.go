package account

import (
	"context"
	"errors"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Not 401, which would tell the caller that their own token is dead.
var errNoGuest = problem.New(problem.BadRequest, `"token" is not the token of any player`)

// Merged is what one call of [Service.Merge] did.
type Merged struct {
	// Moved holds the dailies for which this call made the guest's result the caller's.
	Moved []calendar.Date `json:"moved"`
	// Kept holds those for which the caller's own result stands.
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
	case caller.IsHosted(), guest.IsHosted():
		return Merged{}, player.ErrHosted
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
	report := Merged{Moved: []calendar.Date{}, Kept: []calendar.Date{}, SlotsLeft: []string{}}
	if done, err := s.spreadUnlisting(ctx, playerID); err != nil || !done {
		return report, err
	}
	results, err := s.Boards.TakeOver(ctx, playerID, guestID)
	report.Moved, report.Kept = datesOfDailies(results.Moved), datesOfDailies(results.Kept)
	if err != nil || !results.Done {
		return report, err
	}
	if done, err := s.Challenges.TakeOver(ctx, playerID, guestID); err != nil || !done {
		return report, err
	}
	slotsLeft, done, err := s.Checkpoints.TakeOver(ctx, playerID, guestID)
	if err != nil || !done {
		return report, err
	}
	report.SlotsLeft, report.Done = append(report.SlotsLeft, slotsLeft...), true
	return report, s.Leagues.TakeOver(ctx, playerID, guestID)
}

// unlistingsPerCall keeps one call well inside a function's deadline.
const unlistingsPerCall = 25

// spreadUnlisting takes the account's own results off the world's boards, if the guest brought that mark.
func (s *Service) spreadUnlisting(ctx context.Context, playerID string) (done bool, err error) {
	who, err := s.Players.Lookup(ctx, playerID)
	if err != nil || !who[0].Unlisted {
		return true, err
	}
	_, done, err = s.Boards.SetUnlisted(ctx, playerID, true, unlistingsPerCall)
	return done, err
}

func datesOfDailies(ids []challenge.ID) []calendar.Date {
	dates := []calendar.Date{}
	for _, id := range ids {
		if kind, date, isDated := id.Dated(); isDated && kind == challenge.Daily {
			dates = append(dates, date)
		}
	}
	slices.Sort(dates)
	return dates
}

// Clashes says which results would give way if a guest were merged into a player.
// With a token that is no other guest's there would be no merge, and so there are none.
func (s *Service) Clashes(ctx context.Context, playerID, guestToken string) ([]leaderboard.Clash, error) {
	guest, err := s.Players.Authenticate(ctx, guestToken)
	if problem.Is(err, problem.Unauthorized) || guest.ID == playerID || guest.IsHosted() {
		return []leaderboard.Clash{}, nil
	}
	if err != nil {
		return nil, err
	}
	return s.Boards.Clashes(ctx, playerID, guest.ID)
}
