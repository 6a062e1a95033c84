package daily

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// takeoversPerCall keeps one call well inside a function's deadline.
const takeoversPerCall = 25

// Takeover is what one call of [Service.TakeOver] did.
type Takeover struct {
	Moved []calendar.Date
	// Kept holds the dates on which the taker's own result stands.
	Kept []calendar.Date
	// Done is false if there is more for another call to do.
	Done bool
}

// TakeOver moves a guest's results to a player, each with its rank. Where both
// have one the player's stands, and only gains the guest's win for the streak.
// Either way the guest's month records it, so the next call goes on from there.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) (Takeover, error) {
	report := Takeover{Moved: []calendar.Date{}, Kept: []calendar.Date{}}
	days, err := s.Days(ctx, guestID)
	if err != nil {
		return report, err
	}
	taken := 0
	for _, day := range days {
		if day.setAside {
			report.Kept = append(report.Kept, day.Date)
			continue
		}
		if taken == takeoversPerCall {
			return report, nil
		}
		taken++
		deal, err := s.StoredDeal(ctx, day.Date)
		if err != nil {
			return report, err
		}
		switch moved, err := s.Challenges.TakeOver(ctx, deal.Challenge(), playerID, guestID); {
		case err != nil:
			return report, err
		case moved:
			report.Moved = append(report.Moved, day.Date)
		default:
			report.Kept = append(report.Kept, day.Date)
		}
	}
	report.Done = true
	return report, nil
}

// Forget removes a player's months.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	return store.EraseWhere(ctx, s.Table, monthsOf(s.Series, playerID), func(storedMonth) bool { return true })
}
