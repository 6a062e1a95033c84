// Package catalog finds a challenge of any kind by its id, or by that of a result,
// and decides who may see it.
package catalog

import (
	"context"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/custom"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
)

// Service knows where each kind of challenge is kept.
type Service struct {
	Calendar     calendar.Calendar
	Challenges   *leaderboard.Service
	Daily, Bonus *daily.Service
	Custom       *custom.Service
}

// Need says how much of a challenge a caller is going to use.
type Need int

const (
	// ItsResults needs no deck, so a date that has none yet is left undealt, with an empty board.
	ItsResults Need = iota
	// ItsDeck has the date dealt if nobody has.
	ItsDeck
	// ItsDescription also needs the maker and the name as they are now.
	ItsDescription
)

// DailyID is the id of the daily for a date, in any form that the calendar reads.
func DailyID(date string) string { return string(leaderboard.Daily) + "-" + date }

// IsID reports whether text has the form of a challenge's id.
func IsID(text string) bool {
	kind, _, _ := strings.Cut(text, "-")
	return randomcode.IsID(text) || kind == string(leaderboard.Daily) || kind == string(leaderboard.Bonus)
}

// Find returns a challenge that has opened, and that the reader may see.
func (s *Service) Find(ctx context.Context, reader league.Reader, id string, need Need) (leaderboard.Challenge, error) {
	c, err := s.lookUp(ctx, id, need)
	if err == nil {
		err = s.Custom.Admit(ctx, c, reader)
	}
	if err == nil {
		err = s.Challenges.CheckOpen(c)
	}
	if err != nil {
		return leaderboard.Challenge{}, err
	}
	return c, nil
}

func (s *Service) lookUp(ctx context.Context, id string, need Need) (leaderboard.Challenge, error) {
	switch kind, date, _ := strings.Cut(id, "-"); {
	case kind == string(leaderboard.Daily):
		return s.dated(ctx, s.Daily, date, need)
	case kind == string(leaderboard.Bonus):
		return s.dated(ctx, s.Bonus, date, need)
	case !randomcode.IsID(id):
		return leaderboard.Challenge{}, custom.ErrNoSuchChallenge
	case need == ItsDescription:
		return s.Custom.Latest(ctx, custom.IDOf(id))
	}
	return s.Custom.Load(ctx, custom.IDOf(id))
}

func (s *Service) dated(ctx context.Context, series *daily.Service, dateText string, need Need) (leaderboard.Challenge, error) {
	date, err := s.Calendar.Opened(dateText)
	if err != nil {
		return leaderboard.Challenge{}, err
	}
	find := series.Deal
	if need == ItsResults {
		find = series.StoredDeal
	}
	deal, err := find(ctx, date)
	c := deal.Challenge()
	c.Name = series.Title(date)
	return c, err
}
