package league

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

// Place is where a player stands in one league on one date.
type Place struct {
	LeagueID    string `json:"leagueId"`
	Name        string `json:"name"`
	MemberCount int    `json:"memberCount"`
	// Players counts the members with a ranked result. Rank is 0 if the player has none.
	Players int `json:"players"`
	Rank    int `json:"rank,omitempty"`
}

// Places returns a player's place in each of their leagues, in the order joined.
// It reads the seats, the leagues and the members' months, each in one batch.
func (s *Service) Places(ctx context.Context, playerID string, date calendar.Date) ([]Place, error) {
	_, leagues, err := s.loadSeats(ctx, playerID)
	if err != nil {
		return nil, err
	}
	scores, err := s.rankedScores(ctx, leagues, date)
	own, played := scores[playerID]
	places := make([]Place, len(leagues))
	for i, league := range leagues {
		places[i] = Place{LeagueID: league.ID, Name: league.Name, MemberCount: len(league.Members)}
		better := 0
		for _, member := range league.Members {
			score, found := scores[member]
			if found {
				places[i].Players++
			}
			if found && score.Beats(own) {
				better++
			}
		}
		if played {
			places[i].Rank = better + 1
		}
	}
	return places, err
}

// rankedScores returns what the members of some leagues scored on a date, by player.
func (s *Service) rankedScores(ctx context.Context, leagues []storedLeague, date calendar.Date) (map[string]leaderboard.Score, error) {
	var members []string
	for _, league := range leagues {
		members = append(members, league.Members...)
	}
	slices.Sort(members)
	members = slices.Compact(members)
	months, err := s.History.DaysOfMonths(ctx, members, date, date)
	scores := map[string]leaderboard.Score{}
	for i, days := range months {
		for _, day := range days {
			if day.Date == date && day.Ranked {
				scores[members[i]] = day.Score
			}
		}
	}
	return scores, err
}
