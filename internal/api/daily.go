package api

import (
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

func (s *server) deal(r *request) (reply, error) {
	return s.aboutChallenge(r, challenge.ItsDeck, settledReplies, func(c challenge.Challenge) (any, error) {
		return struct {
			Date       calendar.Date `json:"date"`
			Number     int           `json:"number"`
			Rules      engine.Rules  `json:"rules"`
			Deck       engine.Deck   `json:"deck"`
			Par        int           `json:"par"`
			Difficulty int           `json:"difficulty"`
			OpensAt    time.Time     `json:"opensAt"`
			ClosesAt   time.Time     `json:"closesAt"`
		}{c.Date, c.Number, c.Rules, c.Deck, c.Par, c.Difficulty, c.OpensAt, c.ClosesAt}, nil
	})
}

func (s *server) ownResults(r *request) (reply, error) {
	const listName = "results"
	page, err := r.page(listName)
	if err != nil {
		return reply{}, err
	}
	results, next, err := s.Boards.OwnResults(r.ctx, challenge.DailySeries, r.caller.Public(), page)
	for i := range results {
		results[i].Log = nil
	}
	return ok(struct {
		Entries []leaderboard.Result `json:"entries"`
		Next    string               `json:"next,omitempty"`
	}{results, encodeCursor(listName, next)}), err
}

func (s *server) ownCalendar(r *request) (reply, error) {
	days, err := s.History.Calendar(r.ctx, r.caller.ID)
	return ok(days), err
}
