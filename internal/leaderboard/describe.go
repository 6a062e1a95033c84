package leaderboard

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// Description is a challenge as the API gives it. openapi.yaml explains the fields.
type Description struct {
	ID         string         `json:"id"`
	Kind       challenge.Kind `json:"kind"`
	Name       string         `json:"name"`
	Number     int            `json:"number,omitempty"`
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

// Describe shows a challenge to a viewer, whose id is "" with no token. Until it opens, that is without its cards.
func (s *Service) Describe(ctx context.Context, c challenge.Challenge, viewerID string) (Description, error) {
	players, err := s.playersByID(ctx, []string{c.MakerID})
	if maker := players[c.MakerID]; maker.Anonymous {
		var knows bool
		if knows, err = s.knowsNames(ctx, c, viewerID); !knows {
			players[c.MakerID] = toStrangers(c, maker, true)
		}
	}
	return s.describe(c, players), err
}

// DescribeToMaker is [Service.Describe] with no call, which could fail after a challenge has been made.
func (s *Service) DescribeToMaker(c challenge.Challenge, maker player.Public) Description {
	return s.describe(c, map[string]player.Public{maker.ID: maker})
}

func (s *Service) describe(c challenge.Challenge, players map[string]player.Public) Description {
	described := Description{
		ID: c.PublicID, Kind: c.Kind, Name: c.Name, Number: c.Number, Date: c.Date, Rules: c.Rules, Goal: c.Goal, Par: c.Par,
		Difficulty: c.Difficulty, OpensAt: c.OpensAt, ClosesAt: c.ClosesAt, League: c.LeagueID,
	}
	if c.CheckOpen(s.Calendar.Now()) == nil {
		described.Deal, described.Deck = c.Deal, &c.Deck
	}
	if maker, found := players[c.MakerID]; found {
		described.CreatedBy = &maker
	}
	return described
}
