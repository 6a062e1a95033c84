package daily

import (
	"context"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// DaysAhead is how far past today in UTC deals are prepared. Each then has
	// more than two days of runs in which to be made before it opens.
	DaysAhead = 3
	// sealAfter outlasts any upload that was under way at the close.
	sealAfter = 5 * time.Minute
	// recentDays are looked at by every run. An older date has its hour of the
	// day, which bounds a run however long the calendar or an import's backlog is.
	recentDays = 7
)

// Prepare stores the deals from yesterday to [DaysAhead], so that no player
// waits for the solver. It returns their dates.
func (s *Service) Prepare(ctx context.Context) (prepared []calendar.Date, err error) {
	today := s.Calendar.Today()
	var due []calendar.Date
	for date := max(today-1, s.Calendar.First); date <= today+DaysAhead; date++ {
		due = append(due, date)
	}
	stored, err := s.Table.Get(ctx, keysOf(due, dealKey)...)
	if err != nil {
		return nil, err
	}
	for i, date := range due {
		_, found, err := s.cacheDeal(date, stored[i])
		if err == nil && !found {
			_, err = s.Deal(ctx, date)
		}
		if err != nil {
			return prepared, err
		}
		prepared = append(prepared, date)
	}
	return prepared, nil
}

// sealKey names a closed date's final counts. With seals, a page of a player's
// history takes one read for all its ranks, not one for each date.
func sealKey(date calendar.Date) store.Key {
	return store.Key{Partition: "SEAL#" + date.String(), Sort: "COUNTS"}
}

func (s *Service) settled(date calendar.Date) bool {
	return date.ClosedAt(s.Calendar.Now().Add(-sealAfter))
}

// Seal sums the counters of closed dates that have a deal and no seal: recent
// ones, and the older ones of this hour. It returns the dates that it sealed.
func (s *Service) Seal(ctx context.Context) (sealed []calendar.Date, err error) {
	var closed []calendar.Date
	today, hour := s.Calendar.Today(), s.Calendar.Now().UTC().Hour()
	for date := today; date >= s.Calendar.First; date-- {
		if s.settled(date) && (today-date <= recentDays || int(date)%24 == hour) {
			closed = append(closed, date)
		}
	}
	unsealed, err := s.datesWhere(ctx, closed, sealKey, false)
	if err != nil {
		return nil, err
	}
	due, err := s.datesWhere(ctx, unsealed, dealKey, true)
	if err != nil {
		return nil, err
	}
	for _, date := range due {
		if err := s.seal(ctx, date); err != nil {
			return sealed, err
		}
		sealed = append(sealed, date)
	}
	return sealed, nil
}

// datesWhere keeps the dates whose item exists, or those whose item does not.
func (s *Service) datesWhere(ctx context.Context, dates []calendar.Date, key func(calendar.Date) store.Key, exists bool) (kept []calendar.Date, err error) {
	items, err := s.Table.Get(ctx, keysOf(dates, key)...)
	for i, item := range items {
		if item.Exists() == exists {
			kept = append(kept, dates[i])
		}
	}
	return kept, err
}

func (s *Service) seal(ctx context.Context, date calendar.Date) error {
	counted, err := s.readDay(ctx, date, false)
	if err != nil {
		return err
	}
	return s.Table.Write(ctx, store.NewRecord(sealKey(date), counted).Overwrite())
}

// cacheSeals reads the seals of those dates that are closed and not cached.
func (s *Service) cacheSeals(ctx context.Context, dates []calendar.Date) error {
	dates = slices.DeleteFunc(slices.Clone(dates), func(date calendar.Date) bool {
		_, cached := s.cachedTally(date)
		return cached || !s.settled(date)
	})
	seals, err := store.LoadAll[counts](ctx, s.Table, keysOf(dates, sealKey))
	for i, seal := range seals {
		if seal.Exists() {
			s.cacheTally(dates[i], seal.Value)
		}
	}
	return err
}

func keysOf[T any](values []T, key func(T) store.Key) []store.Key {
	keys := make([]store.Key, len(values))
	for i, value := range values {
		keys[i] = key(value)
	}
	return keys
}
