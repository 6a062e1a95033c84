package daily

import (
	"context"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// OwnResults returns a page of a player's results with their logs, newest date
// first, and the position of the next page if there is one.
func (s *Service) OwnResults(ctx context.Context, who player.Public, page leaderboard.Page) (_ []leaderboard.Result, next string, _ error) {
	if _, err := calendar.Parse(page.After); err != nil && page.After != "" {
		return nil, "", leaderboard.ErrBadCursor
	}
	find := func(ctx context.Context, names []string) ([]leaderboard.Challenge, error) {
		var dates []calendar.Date
		for _, name := range names {
			date, err := calendar.Parse(name)
			if err != nil {
				// Not wrapped: a damaged key must not pass for a client's mistake.
				return nil, fmt.Errorf("player %s has a result under %q, which is no date", who.ID, name)
			}
			dates = append(dates, date)
		}
		deals, err := s.storedDeals(ctx, dates)
		return mapped(deals, Deal.Challenge), err
	}
	return s.Challenges.OwnResults(ctx, s.Series, find, who, page)
}
