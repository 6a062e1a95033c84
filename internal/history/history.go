// Package history sums up a player's dailies and bonuses by date: their calendar,
// their streaks and their badges. It is all derived from their results, through one
// item for each month that is written together with them.
package history

import (
	"cmp"
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Service reads the months.
type Service struct {
	Table      store.Table
	Challenges *challenge.Service
}

// Day is a player's result for a date in brief, as the API gives it.
type Day struct {
	Date    calendar.Date       `json:"date"`
	Outcome leaderboard.Outcome `json:"outcome"`
	leaderboard.Score
	Medal    leaderboard.Medal `json:"medal,omitempty"`
	Assisted bool              `json:"assisted,omitempty"`
	Par      int               `json:"par"`
	// Difficulty is set only by [Service.GradedDays].
	Difficulty  int  `json:"difficulty,omitempty"`
	Ranked      bool `json:"ranked"`
	Struck      bool `json:"struck,omitempty"`
	SolvedLater bool `json:"solvedLater"`
	InStreak    bool `json:"inStreak"`
}

// BonusDay leaves out of a [Day] what only the daily has: a streak, and cards left.
type BonusDay struct {
	Date        calendar.Date       `json:"date"`
	Outcome     leaderboard.Outcome `json:"outcome"`
	Moves       int                 `json:"moves"`
	Par         int                 `json:"par"`
	Medal       leaderboard.Medal   `json:"medal,omitempty"`
	Assisted    bool                `json:"assisted,omitempty"`
	Ranked      bool                `json:"ranked"`
	Struck      bool                `json:"struck,omitempty"`
	SolvedLater bool                `json:"solvedLater"`
}

// Calendar is all of a player's history, as the API gives it.
type Calendar struct {
	Entries []Day      `json:"entries"`
	Bonus   []BonusDay `json:"bonus"`
	Badges  []Badge    `json:"badges"`
}

// Calendar returns a player's.
func (s *Service) Calendar(ctx context.Context, playerID string) (Calendar, error) {
	dailies, err := s.GradedDays(ctx, playerID)
	if err != nil {
		return Calendar{}, err
	}
	bonuses, err := s.days(ctx, challenge.BonusSeries, playerID)
	all := Calendar{dailies, make([]BonusDay, len(bonuses)), badges(s.Challenges.Calendar, slices.Concat(dailies, bonuses))}
	for i, d := range bonuses {
		all.Bonus[i] = BonusDay{d.Date, d.Outcome, d.Moves, d.Par, d.Medal, d.Assisted, d.Ranked, d.Struck, d.SolvedLater}
	}
	return all, err
}

// Days returns every daily that a player has a result for, oldest first.
func (s *Service) Days(ctx context.Context, playerID string) ([]Day, error) {
	return s.days(ctx, challenge.DailySeries, playerID)
}

func (s *Service) days(ctx context.Context, series, playerID string) ([]Day, error) {
	months, err := store.List[storedMonth](ctx, s.Table, player.Range(playerID, monthPrefix(series)))
	if err != nil {
		return nil, err
	}
	return daysOf(months)
}

// GradedDays is [Service.Days] with each daily's grade.
func (s *Service) GradedDays(ctx context.Context, playerID string) ([]Day, error) {
	days, err := s.Days(ctx, playerID)
	if err != nil {
		return nil, err
	}
	ids := make([]challenge.ID, len(days))
	for i, day := range days {
		ids[i] = challenge.DatedID(challenge.Daily, day.Date)
	}
	dailies, err := s.Challenges.Stored(ctx, ids...)
	for i, daily := range dailies {
		days[i].Difficulty = daily.Difficulty
	}
	return days, err
}

// DaysOfMonths returns each player's dailies in the months that a span of dates touches.
func (s *Service) DaysOfMonths(ctx context.Context, playerIDs []string, from, to calendar.Date) ([][]Day, error) {
	var keys []store.Key
	for _, id := range playerIDs {
		for first := from.FirstOfMonth(); first <= to; first = first.FirstOfNextMonth() {
			keys = append(keys, monthKey(challenge.DailySeries, id, first))
		}
	}
	months, err := store.LoadAll[storedMonth](ctx, s.Table, keys)
	if err != nil {
		return nil, err
	}
	days := make([][]Day, len(playerIDs))
	for i := range days {
		each := len(months) / len(days)
		days[i], err = daysOf(months[i*each:][:each])
		if err != nil {
			return nil, err
		}
	}
	return days, nil
}

// daysOf lists the days of some months, oldest first.
func daysOf(months []store.Record[storedMonth]) ([]Day, error) {
	days := []Day{}
	for _, month := range months {
		first, err := firstOfMonth(month.Key)
		if err != nil {
			return nil, err
		}
		for number, line := range month.Value {
			days = append(days, line.day(first+calendar.Date(number-1)))
		}
	}
	slices.SortFunc(days, func(a, b Day) int { return cmp.Compare(a.Date, b.Date) })
	return days, nil
}

// Forget removes a player's months.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	return store.EraseWhere(ctx, s.Table, player.Range(playerID, anyMonthPrefix), func(storedMonth) bool { return true })
}
