package api

import (
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// aboutDate serves a public, cacheable reply about the path's date.
func (s *server) aboutDate(r *request, fresh freshness, read func(calendar.Date) (any, error)) (reply, error) {
	began := s.Calendar.Now()
	date, err := s.date(r)
	if err != nil {
		return reply{}, err
	}
	body, err := read(date)
	return ok(body).cached(fresh, date, began, s.Calendar.Now()), err
}

func (s *server) deal(r *request) (reply, error) {
	return s.aboutDate(r, settledReplies, func(date calendar.Date) (any, error) {
		deal, err := s.Daily.Deal(r.ctx, date)
		return struct {
			Date       calendar.Date `json:"date"`
			Number     int           `json:"number"`
			Rules      engine.Rules  `json:"rules"`
			Deck       engine.Deck   `json:"deck"`
			Par        int           `json:"par"`
			Difficulty int           `json:"difficulty"`
			OpensAt    time.Time     `json:"opensAt"`
			ClosesAt   time.Time     `json:"closesAt"`
		}{date, s.Calendar.Number(date), deal.Rules, deal.Deck, deal.Par, deal.Difficulty, date.OpensAt(), date.ClosesAt()}, err
	})
}

func (s *server) solution(r *request) (reply, error) {
	return s.aboutDate(r, settledReplies, func(date calendar.Date) (any, error) {
		log, err := s.Daily.Solution(r.ctx, date)
		return map[string]any{"date": date, "log": log}, err
	})
}

func (s *server) leaderboard(r *request) (reply, error) {
	return s.aboutDate(r, liveReplies, func(date calendar.Date) (any, error) {
		page, err := r.page(date.String())
		if err != nil {
			return nil, err
		}
		board, err := s.Daily.Board(r.ctx, date, page)
		board.Next = encodeCursor(date.String(), board.Next)
		return board, err
	})
}

func (s *server) result(r *request) (reply, error) {
	began := s.Calendar.Now()
	result, err := s.Daily.Result(r.ctx, r.PathValue("id"))
	return ok(result).cached(liveReplies, result.Date, began, s.Calendar.Now()), err
}

func (s *server) submit(r *request) (reply, error) {
	// Even an upload that would store nothing, so that a client sends it again as the account.
	if err := r.caller.CheckNotMerged(); err != nil {
		return reply{}, err
	}
	date, err := s.date(r)
	if err != nil {
		return reply{}, err
	}
	upload, err := readUpload(r)
	if err != nil {
		return reply{}, err
	}
	result, isNew, err := s.Daily.Submit(r.ctx, r.caller.Public(), date, upload)
	if isNew {
		return created(result), err
	}
	return ok(result), err
}

func readUpload(r *request) (upload daily.Upload, err error) {
	var body struct {
		Log    verify.Text `json:"log"`
		Resign bool        `json:"resign"`
		playerNotes
	}
	if err := r.decode(&body); err != nil {
		return upload, err
	}
	upload = daily.Upload{Resign: body.Resign, PlayedOn: body.PlayedOn, Assisted: body.Assisted}
	upload.ElapsedMs, err = body.elapsed()
	if err != nil {
		return upload, err
	}
	upload.Log, err = body.Log.Log()
	return upload, err
}

func (s *server) ownResult(r *request) (reply, error) {
	date, err := s.date(r)
	if err != nil {
		return reply{}, err
	}
	result, err := s.Daily.OwnResult(r.ctx, r.caller.Public(), date)
	return ok(result), err
}

func (s *server) ownResults(r *request) (reply, error) {
	const listName = "results"
	page, err := r.page(listName)
	if err != nil {
		return reply{}, err
	}
	results, next, err := s.Daily.OwnResults(r.ctx, r.caller.Public(), page)
	for i := range results {
		results[i].Log = nil
	}
	return ok(struct {
		Entries []challenge.Result `json:"entries"`
		Next    string             `json:"next,omitempty"`
	}{results, encodeCursor(listName, next)}), err
}

func (s *server) ownCalendar(r *request) (reply, error) {
	days, err := s.Daily.DaysToShow(r.ctx, r.caller.ID)
	return ok(map[string]any{"entries": days, "badges": daily.Badges(s.Calendar, days)}), err
}
