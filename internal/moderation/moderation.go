// Package moderation helps an operator look after a public site: it keeps players'
// reports of names, finds results that are too good to be true, takes players off
// the world's boards, and sums up who plays.
package moderation

import (
	"context"
	"math"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Service is the operator's view across players and results.
type Service struct {
	Table    store.Table
	Calendar calendar.Calendar
	Players  *player.Service
	Boards   *leaderboard.Service
}

// SetHidden hides a person's name from others, whatever it is changed to, or shows it again.
// The id is a player's, or that of one of their results.
func (s *Service) SetHidden(ctx context.Context, id string, hidden bool) error {
	return s.mark(ctx, id, func(marks *player.Marks) { marks.Hidden = hidden }, func(string) error { return nil })
}

// SetUnlisted keeps a person off the world's boards, those of the past too, or puts them back.
// The id is as for [Service.SetHidden]. It returns how many boards changed, and is safe to repeat.
func (s *Service) SetUnlisted(ctx context.Context, id string, unlisted bool) (boards int, err error) {
	err = s.mark(ctx, id, func(marks *player.Marks) { marks.Unlisted = unlisted }, func(playerID string) error {
		changed, _, err := s.Boards.SetUnlisted(ctx, playerID, unlisted, math.MaxInt)
		boards += changed
		return err
	})
	return boards, err
}

// mark edits the marks of a player and of everyone whom they have merged into, and
// calls then for each. A player who has been deleted is known by what their results left.
func (s *Service) mark(ctx context.Context, id string, edit func(*player.Marks), then func(playerID string) error) (err error) {
	playerID := id
	if !randomcode.IsID(id) {
		playerID, err = s.Boards.PlayerOf(ctx, id)
	}
	if problem.Is(err, problem.NotFound) {
		return player.NoSuchPlayer(id)
	}
	for merges := 0; playerID != "" && merges <= leaderboard.MaxMerges && err == nil; merges++ {
		var who player.Moderated
		who, err = s.Players.Mark(ctx, playerID, edit)
		found := who.Exists
		if err == nil && !found {
			found, who.MergedInto, err = s.Boards.Trace(ctx, playerID)
		}
		if err == nil && !found && merges == 0 {
			return player.NoSuchPlayer(id)
		}
		if err == nil {
			err = then(playerID)
		}
		playerID = who.MergedInto
	}
	return err
}
