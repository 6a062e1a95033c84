package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
)

type count struct {
	Place   place `json:"place"`
	Players int64 `json:"players"`
}

// counts is how many players have each score, best first. It is never edited in
// place, since caches share it.
type counts []count

func (c counts) find(at place) (int, bool) {
	return slices.BinarySearchFunc(c, at, func(row count, at place) int { return cmp.Compare(row.Place, at) })
}

func (c counts) at(score place) int64 {
	if i, found := c.find(score); found {
		return c[i].Players
	}
	return 0
}

func (c counts) around(at place) (better, tied, worse int64) {
	for _, row := range c {
		switch {
		case row.Place < at:
			better += row.Players
		case row.Place > at:
			worse += row.Players
		default:
			tied = row.Players
		}
	}
	return better, tied, worse
}

// atLeast returns counts in which a score has no fewer than the given players.
func (c counts) atLeast(at place, players int64) counts {
	i, found := c.find(at)
	if !found {
		return slices.Insert(slices.Clone(c), i, count{at, players})
	}
	if c[i].Players < players {
		c = slices.Clone(c)
		c[i].Players = players
	}
	return c
}

// sum adds up rows in any order, leaving out scores that nobody has.
func sum(rows []count) counts {
	slices.SortFunc(rows, func(a, b count) int { return cmp.Compare(a.Place, b.Place) })
	total := make(counts, 0, len(rows))
	for _, row := range rows {
		if last := len(total) - 1; last >= 0 && total[last].Place == row.Place {
			total[last].Players += row.Players
		} else if row.Players > 0 {
			total = append(total, row)
		}
	}
	return total
}

// tally is a day's counts, which know of no result received after readAt.
type tally struct {
	counts
	readAt time.Time
}

// including returns the counts with a result in them, even one newer than they are.
func (t tally) including(result storedResult) counts {
	if !result.Ranked {
		return t.counts
	}
	players := int64(1)
	if !t.readAt.IsZero() && t.readAt.Before(result.ReceivedAt) {
		players += t.at(result.place())
	}
	return t.atLeast(result.place(), players)
}

// rank shows a result with its rank now.
func (s *Service) rank(ctx context.Context, who player.Public, date calendar.Date, result storedResult) (Result, error) {
	tallies, err := s.talliesFor(ctx, date)
	if err != nil {
		return Result{}, err
	}
	return result.view(who, date, tallies[0].including(result)), nil
}

// talliesFor returns the counts of distinct dates: from the cache, else from the
// seals of closed dates, else from the counters.
func (s *Service) talliesFor(ctx context.Context, dates ...calendar.Date) ([]tally, error) {
	if s.Lag > 0 {
		if err := s.cacheSeals(ctx, dates); err != nil {
			return nil, err
		}
	}
	tallies := make([]tally, len(dates))
	for i, date := range dates {
		var cached bool
		if tallies[i], cached = s.cachedTally(date); cached {
			continue
		}
		counted, err := s.readDay(ctx, date, s.Lag > 0)
		if err != nil {
			return nil, err
		}
		tallies[i] = s.cacheTally(date, counted)
	}
	return tallies, nil
}

func (s *Service) cachedTally(date calendar.Date) (tally, bool) {
	if s.Lag == 0 {
		return tally{}, false
	}
	cached, found := s.tallies.Get(date)
	return cached, found && s.Calendar.Now().Sub(cached.readAt).Abs() < s.Lag
}

func (s *Service) cacheTally(date calendar.Date, counted counts) tally {
	if s.Lag == 0 {
		return tally{counts: counted}
	}
	fresh := tally{counted, s.arrival()}
	s.tallies.Add(date, fresh)
	return fresh
}

func (s *Service) readDay(ctx context.Context, date calendar.Date, mayLag bool) (counts, error) {
	// A date with no deal yet has no shards, and no results.
	deal, _, err := s.storedDeal(ctx, date)
	if err != nil {
		return nil, err
	}
	return s.readCounters(ctx, deal, 0, deal.Shards, mayLag)
}
