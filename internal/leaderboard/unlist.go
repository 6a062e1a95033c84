package leaderboard

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// SetUnlisted takes a player's results off the world's boards and out of their counts,
// or puts them back. They stay ranked, so leagues and streaks are as they were. It changes
// at most so many results, and returns how many boards that changed.
//
// The caller marks the profile first. An upload depends on the profile, so it is then
// either among the results that are read here, or marked already.
func (s *Service) SetUnlisted(ctx context.Context, playerID string, unlisted bool, most int) (boards int, done bool, err error) {
	due, err := s.holdings(ctx, playerID)
	if err != nil {
		return 0, false, err
	}
	due = slices.DeleteFunc(due, func(held holding) bool {
		return held.id.Series == challenge.MadeSeries || held.mergedAway() || held.Unlisted == unlisted
	})
	challenges, err := s.challengesOf(ctx, due[:min(len(due), most)])
	for i := 0; i < len(challenges) && err == nil; i++ {
		_, err = s.mark(ctx, challenges[i], playerID, func(result storedResult) (marks, error) {
			result.Unlisted = unlisted
			return result.marks, nil
		})
		if err == nil && due[i].ranked() {
			boards++
		}
	}
	return boards, len(due) <= most, err
}

// Trace says what is left of a player here, who may have been deleted: whether
// there is any result, and who has taken their results over, if anyone has.
func (s *Service) Trace(ctx context.Context, playerID string) (found bool, mergedInto string, err error) {
	all, err := s.holdings(ctx, playerID)
	for _, held := range all {
		if held.MovedTo != "" {
			mergedInto = held.MovedTo
		}
	}
	return len(all) > 0, mergedInto, err
}

// Counted is a result for an operator's figures.
type Counted struct {
	PlayerID, Series string
	// Date is that of a daily or a bonus. For a player's challenge it is when the result arrived.
	Date calendar.Date
	Brief
}

// CountedIn reads, in a scan of the table, a result that counts as play: one that
// is not struck or merged away, and for a daily or a bonus came before the close.
func CountedIn(item store.Item) (_ Counted, counts bool, _ error) {
	playerID, id, isResult := ResultAt(item.Key)
	if !isResult {
		return Counted{}, false, nil
	}
	record, err := store.Decode[storedResult](item)
	result := record.Value
	_, date, isDated := id.Dated()
	if !isDated {
		date = calendar.Of(result.ReceivedAt)
	}
	counts = err == nil && !result.mergedAway() && !result.Struck && !date.ClosedAt(result.ReceivedAt)
	return Counted{playerID, id.Series, date, result.brief()}, counts, err
}
