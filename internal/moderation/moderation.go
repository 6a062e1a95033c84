// Package moderation helps an operator look after a public site: it keeps players'
// reports of names, finds results that are too good to be true, takes players off
// the world's boards, and sums up who plays.
package moderation

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Service is the operator's view across players and results.
type Service struct {
	Table      store.Table
	Calendar   calendar.Calendar
	Players    *player.Service
	Challenges *leaderboard.Service
	// Find returns the stored challenge that a result is for.
	Find func(context.Context, leaderboard.ID) (leaderboard.Challenge, error)
}

// SetUnlisted keeps a player off the world's boards, those of the past too, or
// puts them back. It returns how many boards changed, and is safe to repeat.
func (s *Service) SetUnlisted(ctx context.Context, playerID string, unlisted bool) (boards int, err error) {
	// The profile goes first, so that no new result gets in behind the list.
	if err := s.Players.SetUnlisted(ctx, playerID, unlisted); err != nil {
		return 0, err
	}
	played, err := s.Challenges.Played(ctx, playerID)
	if err != nil {
		return 0, err
	}
	for _, id := range played {
		c, err := s.Find(ctx, id)
		if err != nil {
			return boards, err
		}
		changed, err := s.Challenges.SetUnlisted(ctx, c, playerID, unlisted)
		if err != nil {
			return boards, err
		}
		if changed {
			boards++
		}
	}
	return boards, nil
}

// eachDaily visits the ranked results of the dailies, which are the series with no name.
func (s *Service) eachDaily(ctx context.Context, visit func(playerID string, date calendar.Date, result leaderboard.Brief)) error {
	return s.Challenges.EachRanked(ctx, func(playerID string, id leaderboard.ID, result leaderboard.Brief) error {
		if id.Series != "" {
			return nil
		}
		date, err := calendar.Parse(id.Name)
		if err == nil {
			visit(playerID, date, result)
		}
		return err
	})
}
