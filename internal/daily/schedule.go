package daily

import (
	"context"
	"errors"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

const (
	// DaysAhead is how far past today in UTC deals are prepared. Each then has
	// more than two days of runs in which to be made before it opens.
	DaysAhead = 3
	// recentDays are looked at by every run. An older date has its hour of the
	// day, which bounds a run however long the calendar or an import's backlog is.
	recentDays = 7
)

// Prepare stores the deals from yesterday to [DaysAhead], so that no player
// waits for the solver. It returns the dates that have one.
func (s *Service) Prepare(ctx context.Context) (prepared []calendar.Date, err error) {
	today := s.Calendar.Today()
	var due []calendar.Date
	for date := max(today-1, s.Calendar.First); date <= today+DaysAhead; date++ {
		due = append(due, date)
	}
	return tryEach(due, func(date calendar.Date) (bool, error) {
		_, err := s.Deal(ctx, date)
		return true, err
	})
}

// Seal sums the counters of closed dates that have a deal and no seal: recent
// ones, and the older ones of this hour. It returns the dates that it sealed.
func (s *Service) Seal(ctx context.Context) (sealed []calendar.Date, err error) {
	var closed, unsealed, due []calendar.Date
	now := s.Calendar.Now()
	for date := calendar.Of(now); date >= s.Calendar.First; date-- {
		itsTurn := calendar.Of(now)-date <= recentDays || int(date)%24 == now.UTC().Hour()
		if itsTurn && date.ClosedAt(now.Add(-leaderboard.SettleTime)) {
			closed = append(closed, date)
		}
	}
	haveSeals, err := s.Challenges.HaveSeals(ctx, mapped(closed, s.challengeID))
	if err != nil {
		return nil, err
	}
	for i, date := range closed {
		if !haveSeals[i] {
			unsealed = append(unsealed, date)
		}
	}
	dealt, err := s.Table.Get(ctx, mapped(mapped(unsealed, s.challengeID), dealKey)...)
	if err != nil {
		return nil, err
	}
	for i, date := range unsealed {
		if dealt[i].Exists() {
			due = append(due, date)
		}
	}
	return tryEach(due, func(date calendar.Date) (bool, error) {
		deal, err := s.StoredDeal(ctx, date)
		if err != nil {
			return false, err
		}
		return s.Challenges.Seal(ctx, deal.Challenge())
	})
}

// tryEach goes on past a date that fails, so that one bad date stops no other.
// It returns the dates that the work was done for, and all the failures.
func tryEach(dates []calendar.Date, work func(calendar.Date) (done bool, err error)) (doneFor []calendar.Date, err error) {
	var failures []error
	for _, date := range dates {
		switch done, err := work(date); {
		case err != nil:
			failures = append(failures, fmt.Errorf("%s: %w", date, err))
		case done:
			doneFor = append(doneFor, date)
		}
	}
	return doneFor, errors.Join(failures...)
}
