package moderation

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

// DayStats sums up the results that came before one daily's close.
type DayStats struct {
	Date      calendar.Date `json:"date"`
	Finishers int           `json:"finishers"`
	Won       int           `json:"won"`
	// WonShare is from 0 to 1, and 0 with no finishers.
	WonShare float64 `json:"wonShare"`
	// NewPlayers counts those whose first such result this is.
	NewPlayers int `json:"newPlayers"`
	// BackNextDay counts the new players who finished the next daily, and
	// BackNextWeek those who finished one 7 to 13 days later. Each is nil until
	// the first such daily opens, and can grow until the last closes.
	BackNextDay  *int `json:"backNextDay"`
	BackNextWeek *int `json:"backNextWeek"`
}

// Stats sums up each date from the first that was played to today, oldest first.
func (s *Service) Stats(ctx context.Context) ([]DayStats, error) {
	played, finishers, won := map[string][]calendar.Date{}, map[calendar.Date]int{}, map[calendar.Date]int{}
	first, last := calendar.Never, s.Calendar.Today()
	err := s.Boards.EachInTime(ctx, func(playerID string, date calendar.Date, result leaderboard.Brief) {
		played[playerID] = append(played[playerID], date)
		first, last = min(first, date), max(last, date)
		finishers[date]++
		if result.Outcome() == leaderboard.Won {
			won[date]++
		}
	})
	days := []DayStats{}
	for date := first; date <= last; date++ {
		days = append(days, DayStats{
			Date: date, Finishers: finishers[date], Won: won[date], WonShare: float64(won[date]) / float64(max(finishers[date], 1)),
			BackNextDay: s.countOnceOpen(date + 1), BackNextWeek: s.countOnceOpen(date + 7),
		})
	}
	for _, dates := range played {
		began := slices.Min(dates)
		day := &days[began-first]
		day.NewPlayers++
		countIfAny(day.BackNextDay, dates, began+1, began+1)
		countIfAny(day.BackNextWeek, dates, began+7, began+13)
	}
	return days, err
}

func (s *Service) countOnceOpen(date calendar.Date) *int {
	if s.Calendar.Now().Before(date.OpensAt()) {
		return nil
	}
	return new(0)
}

func countIfAny(count *int, dates []calendar.Date, from, to calendar.Date) {
	if count != nil && slices.ContainsFunc(dates, func(date calendar.Date) bool { return from <= date && date <= to }) {
		*count++
	}
}
