package catalog

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/custom"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// named returns the challenge for the text that starts a result's id, or for a
// challenge's own id, whoever is asking.
func (s *Service) named(ctx context.Context, text string) (leaderboard.Challenge, error) {
	if id, isCustom := custom.ParseID(text); isCustom {
		return s.Custom.Load(ctx, id)
	}
	if !IsID(text) {
		text = DailyID(text)
	}
	return s.lookUp(ctx, text, ItsResults)
}

// Stored returns the challenge that a stored result is for, even one that a
// later first date has put out of the players' reach.
func (s *Service) Stored(ctx context.Context, id leaderboard.ID) (leaderboard.Challenge, error) {
	series, isDated := map[string]*daily.Service{s.Daily.Series: s.Daily, s.Bonus.Series: s.Bonus}[id.Series]
	if !isDated {
		return s.Custom.Load(ctx, id)
	}
	date, err := calendar.Parse(id.Name)
	if err != nil {
		return leaderboard.Challenge{}, err
	}
	deal, err := series.StoredDeal(ctx, date)
	return deal.Challenge(), err
}

// ofResult reads a result's id, and returns the challenge that it is for.
func (s *Service) ofResult(ctx context.Context, text string) (leaderboard.Challenge, leaderboard.ResultID, error) {
	id, err := leaderboard.ParseResultID(text)
	if err != nil {
		return leaderboard.Challenge{}, id, err
	}
	c, err := s.named(ctx, id.Challenge)
	// A challenge has other names, such as "today", which are in no result's id.
	if _, refused := errors.AsType[*problem.Problem](err); refused || err == nil && c.ID.String() != id.Challenge {
		err = leaderboard.NoSuchResult(text)
	}
	return c, id, err
}

// Result returns a result as a reader with its id may see it, and its challenge.
// The log is shown only after the close. A private challenge's id lets anyone play
// it, so the result names it only to those who made it or played it.
func (s *Service) Result(ctx context.Context, reader league.Reader, idText string) (leaderboard.Result, leaderboard.Challenge, error) {
	c, id, err := s.ofResult(ctx, idText)
	if err == nil {
		err = s.Custom.Admit(ctx, c, reader)
	}
	if errors.Is(err, custom.ErrNoSuchChallenge) {
		err = leaderboard.NoSuchResult(idText)
	}
	if err != nil {
		return leaderboard.Result{}, c, err
	}
	result, err := s.Challenges.Result(ctx, c, id)
	if err != nil || !c.Private || c.MakerID != "" && c.MakerID == reader.Player.ID {
		return result, c, err
	}
	tookPart, err := s.Challenges.TookPart(ctx, c, reader.Player.ID)
	if !tookPart {
		result.Challenge = ""
	}
	return result, c, err
}

// Strike takes a result off its board, its leagues and its player's streak. It
// stays in the player's history, so the challenge cannot be played again.
func (s *Service) Strike(ctx context.Context, idText string) error {
	c, id, err := s.ofResult(ctx, idText)
	if err != nil {
		return err
	}
	return s.Challenges.Strike(ctx, c, id)
}

// Unstrike undoes [Service.Strike].
func (s *Service) Unstrike(ctx context.Context, idText string) error {
	c, id, err := s.ofResult(ctx, idText)
	if err != nil {
		return err
	}
	return s.Challenges.Unstrike(ctx, c, id)
}

// Recount checks and mends a board; see [leaderboard.Service.Recount]. An operator
// names it by a daily's date, a challenge's id, or the start of a result's id.
func (s *Service) Recount(ctx context.Context, name string) (leaderboard.Recounted, error) {
	c, err := s.named(ctx, name)
	if err != nil {
		return leaderboard.Recounted{}, err
	}
	if c.Shards == 0 {
		return leaderboard.Recounted{}, problem.New(problem.NotFound, "no deal is stored for %s, so it has no results", c)
	}
	return s.Challenges.Recount(ctx, c)
}
