package daily

import (
	"context"
	"fmt"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// streakGrace is how long after the close a win that was played on its date
// still counts for the streak, so that an outage does not break one.
const streakGrace = 7 * 24 * time.Hour

// Upload is a finished game. Only the log decides the score.
type Upload struct {
	Log       engine.Log
	Resign    bool
	ElapsedMs *int64
	Assisted  bool
	// PlayedOn is the player's own date when they began.
	PlayedOn *calendar.Date
}

// Submit replays an upload and records it, unless the player has a result for
// the date. It reports whether it made the result that it returns.
func (s *Service) Submit(ctx context.Context, who player.Public, date calendar.Date, upload Upload) (_ challenge.Result, created bool, _ error) {
	deal, err := s.Deal(ctx, date)
	if err != nil {
		return challenge.Result{}, false, err
	}
	game := challenge.Upload{Log: upload.Log, Resign: upload.Resign, ElapsedMs: upload.ElapsedMs, Assisted: upload.Assisted}
	if upload.PlayedOn != nil {
		game.PlayedOn = upload.PlayedOn.String()
		if *upload.PlayedOn == date {
			game.Grace = streakGrace
		}
	}
	result, receipt, err := s.Challenges.Submit(ctx, deal.challenge(), who, game)
	if err == nil && receipt == challenge.Refused {
		refusal := problem.New(problem.AlreadySubmitted, "you already have a result for %s, and the first one stands", date)
		refusal.Result = result
		return challenge.Result{}, false, refusal
	}
	return result, receipt == challenge.Created, err
}

// Board returns a page of the date's ranked results, best first.
func (s *Service) Board(ctx context.Context, date calendar.Date, page challenge.Page) (challenge.Board, error) {
	deal, err := s.storedDeal(ctx, date)
	if err != nil {
		return challenge.Board{}, err
	}
	return s.Challenges.Board(ctx, deal.challenge(), page)
}

// dealOfResult reads a result's id, and returns the deal that it is for.
func (s *Service) dealOfResult(ctx context.Context, text string) (Deal, challenge.ResultID, error) {
	id, err := challenge.ParseResultID(text)
	if err != nil {
		return Deal{}, id, err
	}
	date, err := s.Calendar.Opened(id.Challenge)
	// Opened also takes "today" and numbers, which are in no id.
	if err != nil || date.String() != id.Challenge {
		return Deal{}, id, challenge.NoSuchResult(text)
	}
	deal, err := s.storedDeal(ctx, date)
	return deal, id, err
}

// Result returns a result as anyone with its id may see it: with its log only after the close.
func (s *Service) Result(ctx context.Context, idText string) (challenge.Result, error) {
	deal, id, err := s.dealOfResult(ctx, idText)
	if err != nil {
		return challenge.Result{}, err
	}
	return s.Challenges.Result(ctx, deal.challenge(), id)
}

// OwnResult returns a player's result for a date, with its log.
func (s *Service) OwnResult(ctx context.Context, who player.Public, date calendar.Date) (challenge.Result, error) {
	deal, err := s.storedDeal(ctx, date)
	if err != nil {
		return challenge.Result{}, err
	}
	return s.Challenges.OwnResult(ctx, deal.challenge(), who)
}

// OwnResults returns a page of a player's results with their logs, newest date
// first, and the position of the next page if there is one.
func (s *Service) OwnResults(ctx context.Context, who player.Public, page challenge.Page) (_ []challenge.Result, next string, _ error) {
	if _, err := calendar.Parse(page.After); err != nil && page.After != "" {
		return nil, "", challenge.ErrBadCursor
	}
	find := func(ctx context.Context, names []string) ([]challenge.Challenge, error) {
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
		return mapped(deals, Deal.challenge), err
	}
	return s.Challenges.OwnResults(ctx, series, find, who, page)
}

// RankAmong returns the ranked results that some players have for a date, best
// first and ranked among themselves. It reads no deal, so they have no difficulty.
func (s *Service) RankAmong(ctx context.Context, players []player.Public, date calendar.Date) ([]challenge.Result, error) {
	return s.Challenges.RankAmong(ctx, Deal{Date: date}.challenge(), players)
}
