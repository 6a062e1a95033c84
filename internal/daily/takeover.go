package daily

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// takeoversPerCall keeps one call well inside a function's deadline.
const takeoversPerCall = 25

// Takeover is what one call of [Service.TakeOver] did.
type Takeover struct {
	Moved []calendar.Date `json:"moved"`
	// Kept holds the dates on which the taker's own result stands.
	Kept []calendar.Date `json:"kept"`
	Done bool            `json:"done"`
}

// TakeOver moves a guest's results to a player, each with its rank. Where both
// have one the player's stands, and only gains the guest's win for the streak.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) (Takeover, error) {
	report := Takeover{Moved: []calendar.Date{}, Kept: []calendar.Date{}}
	guestDays, err := s.Days(ctx, guestID)
	if err != nil {
		return report, err
	}
	ownDays, err := s.Days(ctx, playerID)
	if err != nil {
		return report, err
	}
	calls := 0
	for _, day := range guestDays {
		at := slices.IndexFunc(ownDays, func(own Day) bool { return own.Date == day.Date })
		moved := false
		if at < 0 || day.adds(ownDays[at]) {
			if calls++; calls > takeoversPerCall {
				return report, nil
			}
			if moved, err = s.takeOverDate(ctx, playerID, guestID, day.Date); err != nil {
				return report, err
			}
		}
		if moved {
			report.Moved = append(report.Moved, day.Date)
		} else {
			report.Kept = append(report.Kept, day.Date)
		}
	}
	report.Done = true
	return report, nil
}

// adds reports whether a guest's day holds a win that the player's own lacks.
func (d Day) adds(own Day) bool {
	solved := func(day Day) bool { return day.Outcome == Won || day.SolvedLater }
	return solved(d) && !solved(own) || d.InStreak && !own.InStreak
}

func (s *Service) takeOverDate(ctx context.Context, playerID, guestID string, date calendar.Date) (moved bool, err error) {
	err = store.Retry(ctx, func() error {
		from, err := s.loadSlot(ctx, guestID, date)
		if err != nil {
			return err
		}
		to, err := s.loadSlot(ctx, playerID, date)
		if err != nil {
			return err
		}
		result, own := from.result.Value, to.result.Value
		if moved = result.MovedTo == playerID; !from.result.Exists() || result.MovedTo != "" {
			return nil
		}
		if to.result.Exists() && own.MovedTo == "" {
			own.SolvedLater = own.SolvedLater || own.Outcome() == Resigned && (result.Outcome() == Won || result.SolvedLater)
			own.InStreak = own.InStreak || result.InStreak && !own.Struck
			return s.setResult(ctx, to, own)
		}
		moved = true
		book, err := s.newLedger(ctx, date)
		if err != nil {
			return err
		}
		book.set(from, storedResult{Shown: result.Shown, Par: result.Par, MovedTo: playerID})
		book.set(to, result)
		return book.write(ctx, s.Table)
	})
	return moved, err
}

// Forget removes a player's summaries and unranked results. Ranked ones stay, so
// that the boards can still be checked, and so do the links to moved ones.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	partition := resultKey(playerID, 0).Partition
	err := store.EraseWhere(ctx, s.Table, store.Range{Partition: partition, Prefix: resultPrefix}, func(result storedResult) bool {
		return !result.Ranked && result.MovedTo == ""
	})
	if err != nil {
		return err
	}
	return store.EraseWhere(ctx, s.Table, store.Range{Partition: partition, Prefix: monthPrefix}, func(month) bool { return true })
}
