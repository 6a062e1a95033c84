package daily

import (
	"cmp"
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Day is a player's result for a date in brief, as the API gives it.
type Day struct {
	Date    calendar.Date       `json:"date"`
	Outcome leaderboard.Outcome `json:"outcome"`
	leaderboard.Score
	Medal    leaderboard.Medal `json:"medal,omitempty"`
	Assisted bool              `json:"assisted,omitempty"`
	Par      int               `json:"par"`
	// Difficulty is set only by [Service.DaysToShow].
	Difficulty  int  `json:"difficulty,omitempty"`
	Ranked      bool `json:"ranked"`
	Struck      bool `json:"struck,omitempty"`
	SolvedLater bool `json:"solvedLater"`
	InStreak    bool `json:"inStreak"`

	setAside bool
	// maybeStruck means that only the result itself can tell; see [notStruckFlag].
	maybeStruck bool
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

// Days returns every date that a player has a result for, oldest first. It reads
// only their months, so it can miss that an earlier release struck a result.
func (s *Service) Days(ctx context.Context, playerID string) ([]Day, error) {
	months, err := store.List[storedMonth](ctx, s.Table, monthsOf(s.Series, playerID))
	if err != nil {
		return nil, err
	}
	return daysOf(months)
}

// DaysToShow is [Service.Days] with each day's grade, and every struck result marked.
func (s *Service) DaysToShow(ctx context.Context, playerID string) ([]Day, error) {
	days, err := s.Days(ctx, playerID)
	if err != nil {
		return nil, err
	}
	deals, err := s.storedDeals(ctx, mapped(days, func(day Day) calendar.Date { return day.Date }))
	if err != nil {
		return nil, err
	}
	var unsure []*Day
	for i := range days {
		days[i].Difficulty = deals[i].Difficulty
		if days[i].maybeStruck {
			unsure = append(unsure, &days[i])
		}
	}
	struck, err := s.Challenges.WereStruck(ctx, playerID, mapped(unsure, func(day *Day) leaderboard.ID { return s.challengeID(day.Date) }))
	for i := range struck {
		if struck[i] {
			unsure[i].Struck, unsure[i].Medal = true, ""
		}
	}
	return days, err
}

// DaysOfMonths returns each player's days in the months that a span of dates touches.
func (s *Service) DaysOfMonths(ctx context.Context, playerIDs []string, from, to calendar.Date) ([][]Day, error) {
	var keys []store.Key
	for _, id := range playerIDs {
		for first := from.FirstOfMonth(); first <= to; first = first.FirstOfNextMonth() {
			keys = append(keys, monthKey(s.Series, id, first))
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
