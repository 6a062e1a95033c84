package moderation

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// DayStats sums up a date. Of its daily and its bonus, only the results that came before the close count.
type DayStats struct {
	Date      calendar.Date `json:"date"`
	Finishers int           `json:"finishers"`
	Won       int           `json:"won"`
	// WonShare is from 0 to 1, and 0 with no finishers.
	WonShare float64 `json:"wonShare"`
	// NewPlayers counts those whose first daily this is.
	NewPlayers int `json:"newPlayers"`
	// BackNextDay counts the new players who finished the next daily, and
	// BackNextWeek those who finished one 7 to 13 days later. Each is nil until
	// the first such daily opens, and can grow until the last closes.
	BackNextDay  *int `json:"backNextDay"`
	BackNextWeek *int `json:"backNextWeek"`
	// Bonus counts the finishers of the bonus.
	Bonus int `json:"bonus"`
	// Challenges counts the results of friends' challenges and of events that arrived on this date in UTC.
	Challenges int `json:"challenges"`
	// Hosts counts, by a host's id, the daily's finishers who are its users.
	Hosts map[string]int `json:"hosts"`
}

// play is what one reading of the table tells of who played.
type play struct {
	days map[calendar.Date]DayStats
	// dailies and hostOf are by player.
	dailies map[string][]calendar.Date
	hostOf  map[string]string
}

func (p play) add(item store.Item) error {
	if hostID, playerID, isUser := player.HostedAt(item); isUser {
		p.hostOf[playerID] = hostID
	}
	result, counts, err := leaderboard.CountedIn(item)
	if !counts {
		return err
	}
	day := p.days[result.Date]
	switch result.Series {
	case challenge.MadeSeries:
		day.Challenges++
	case challenge.BonusSeries:
		day.Bonus++
	default:
		p.dailies[result.PlayerID] = append(p.dailies[result.PlayerID], result.Date)
		if day.Finishers++; result.Outcome() == leaderboard.Won {
			day.Won++
		}
	}
	p.days[result.Date] = day
	return nil
}

// Stats sums up every date from the site's launch to today, oldest first. The usual
// first date says nothing of a launch, so with that it starts at the first result.
// Each of some hosts is counted even where it has nobody.
func (s *Service) Stats(ctx context.Context, hostIDs ...string) ([]DayStats, error) {
	played := play{map[calendar.Date]DayStats{}, map[string][]calendar.Date{}, map[string]string{}}
	if err := s.Table.Each(ctx, played.add); err != nil {
		return nil, err
	}
	first, last := s.Calendar.First, s.Calendar.Today()
	if first == calendar.DefaultFirst {
		first = calendar.Never
	}
	for date := range played.days {
		first, last = min(first, date), max(last, date)
	}
	days := []DayStats{}
	for date := first; date <= last; date++ {
		day := played.days[date]
		day.Date, day.WonShare, day.Hosts = date, float64(day.Won)/float64(max(day.Finishers, 1)), map[string]int{}
		day.BackNextDay, day.BackNextWeek = s.countOnceOpen(date+1), s.countOnceOpen(date+7)
		for _, id := range hostIDs {
			day.Hosts[id] = 0
		}
		days = append(days, day)
	}
	for playerID, dates := range played.dailies {
		began := slices.Min(dates)
		day := &days[began-first]
		day.NewPlayers++
		countIfAny(day.BackNextDay, dates, began+1, began+1)
		countIfAny(day.BackNextWeek, dates, began+7, began+13)
		if hostID, isUser := played.hostOf[playerID]; isUser {
			for _, date := range dates {
				days[date-first].Hosts[hostID]++
			}
		}
	}
	return days, nil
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
