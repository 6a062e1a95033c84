package league

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// DayEntry is a member's result in the table of one date.
type DayEntry struct {
	leaderboard.Result
	// LeagueScore and LeaguePoints are what the result counts in standings.
	LeagueScore  int `json:"leagueScore"`
	LeaguePoints int `json:"leaguePoints"`
}

// DayTable is a league's table for one date.
type DayTable struct {
	Name string        `json:"name"`
	Date calendar.Date `json:"date"`
	// Entries are the members' ranked results, ranked among themselves.
	Entries []DayEntry `json:"entries"`
	// YetToPlay are the members with no result at all.
	YetToPlay []player.Public `json:"yetToPlay"`
}

// DayTable returns the table for a date.
func (s *Service) DayTable(ctx context.Context, reader challenge.Reader, id string, date calendar.Date) (DayTable, error) {
	league, members, err := s.loadWithMembers(ctx, reader, id)
	if err != nil {
		return DayTable{}, err
	}
	// Ranking needs nothing of the deal, so it is not read.
	results, absent, err := s.Boards.RankAmong(ctx, challenge.Undealt(challenge.Daily, date), members)
	table := DayTable{Name: league.Value.Name, Date: date, Entries: make([]DayEntry, len(results)), YetToPlay: absent}
	for i, result := range results {
		score := dayScore(result.Moves, result.CardsLeft, result.Par)
		table.Entries[i] = DayEntry{result, score, missedScore - score}
	}
	return table, err
}

func (s *Service) loadWithMembers(ctx context.Context, reader challenge.Reader, id string) (record, []player.Public, error) {
	league, _, err := s.loadFor(ctx, reader, id)
	if err != nil {
		return league, nil, err
	}
	members, err := s.Players.Lookup(ctx, league.Value.Members...)
	return league, members, err
}

// Standings returns the tables for a date's week and month, up to that date.
func (s *Service) Standings(ctx context.Context, reader challenge.Reader, id string, date calendar.Date) (week, month Standings, err error) {
	league, members, err := s.loadWithMembers(ctx, reader, id)
	if err != nil {
		return week, month, err
	}
	weekStart, monthStart := max(date.Monday(), s.Calendar.First), max(date.FirstOfMonth(), s.Calendar.First)
	days, err := s.History.DaysOfMonths(ctx, league.Value.Members, min(weekStart, monthStart), date)
	if err != nil {
		return week, month, err
	}
	return standings(members, days, weekStart, date), standings(members, days, monthStart, date), nil
}
