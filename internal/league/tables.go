package league

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
)

// DayEntry is a member's result in the table of one date.
type DayEntry struct {
	challenge.Result
	// LeagueScore is what the result counts in standings.
	LeagueScore int `json:"leagueScore"`
}

// DayTable returns the members' ranked results for a date, ranked among themselves.
func (s *Service) DayTable(ctx context.Context, playerID, id string, date calendar.Date) ([]DayEntry, error) {
	league, err := s.Get(ctx, playerID, id)
	if err != nil {
		return nil, err
	}
	results, err := s.Daily.RankAmong(ctx, league.Members, date)
	entries := make([]DayEntry, len(results))
	for i, result := range results {
		entries[i] = DayEntry{result, dayScore(result.Moves, result.CardsLeft, result.Par)}
	}
	return entries, err
}

// Standings returns the tables for a date's week and month, up to that date.
func (s *Service) Standings(ctx context.Context, playerID, id string, date calendar.Date) (week, month Standings, err error) {
	league, err := s.load(ctx, playerID, id)
	if err != nil {
		return week, month, err
	}
	members, err := s.Players.Lookup(ctx, league.Value.Members...)
	if err != nil {
		return week, month, err
	}
	weekStart, monthStart := max(date.Monday(), s.Calendar.First), max(date.FirstOfMonth(), s.Calendar.First)
	days, err := s.Daily.DaysOfMonths(ctx, league.Value.Members, min(weekStart, monthStart), date)
	if err != nil {
		return week, month, err
	}
	cards := make([]scorecard, len(members))
	for i, member := range members {
		cards[i] = newScorecard(member, calendar.Of(league.Value.memberSince(member.ID)), days[i])
	}
	return standings(cards, weekStart, date), standings(cards, monthStart, date), nil
}
