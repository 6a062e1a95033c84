package leaderboard

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Description is a challenge as the API gives it. openapi.yaml explains the fields.
type Description struct {
	ID         string         `json:"id"`
	Kind       Kind           `json:"kind"`
	Name       string         `json:"name"`
	Date       calendar.Date  `json:"date"`
	Rules      engine.Rules   `json:"rules"`
	Goal       engine.Goal    `json:"goal"`
	Deal       int            `json:"deal,omitempty"`
	Deck       *engine.Deck   `json:"deck,omitempty"`
	Par        int            `json:"par"`
	Difficulty int            `json:"difficulty,omitempty"`
	OpensAt    time.Time      `json:"opensAt"`
	ClosesAt   time.Time      `json:"closesAt"`
	League     string         `json:"league,omitempty"`
	CreatedBy  *player.Public `json:"createdBy,omitempty"`
}

// Describe shows a challenge. Until it opens, that is without its cards.
func (s *Service) Describe(ctx context.Context, c Challenge) (Description, error) {
	players, err := s.playersByID(ctx, []string{c.MakerID})
	return s.describe(c, players), err
}

// DescribeToMaker is [Service.Describe] with no call, which could fail after a challenge has been made.
func (s *Service) DescribeToMaker(c Challenge, maker player.Public) Description {
	return s.describe(c, map[string]player.Public{maker.ID: maker})
}

func (s *Service) describe(c Challenge, players map[string]player.Public) Description {
	described := Description{
		ID: c.PublicID, Kind: c.Kind, Name: c.Name, Date: c.Date, Rules: c.Rules, Goal: c.Goal, Par: c.Par,
		Difficulty: c.Difficulty, OpensAt: c.OpensAt, ClosesAt: c.ClosesAt, League: c.LeagueID,
	}
	if s.CheckOpen(c) == nil {
		described.Deal, described.Deck = c.Deal, &c.Deck
	}
	if maker, found := players[c.MakerID]; found {
		described.CreatedBy = &maker
	}
	return described
}

// CheckOpen refuses a challenge that is still to come.
func (s *Service) CheckOpen(c Challenge) error { return c.CheckOpen(s.Now()) }

// Solution returns a win in par, once the challenge has closed.
func (s *Service) Solution(c Challenge) (engine.Log, error) {
	if !c.ClosedAt(s.Now()) {
		return nil, notClosed(c, "the solution for %s is")
	}
	return c.Solution, nil
}

// notClosed refuses what is secret until the close. Its subject has a %s for the challenge.
func notClosed(c Challenge, subject string) error {
	return problem.New(problem.NotClosed, subject+" shown after the close, at %s UTC", c, c.ClosesAt.Format("2006-01-02 15:04"))
}
