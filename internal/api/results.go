package api

import (
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// The handlers here serve the routes of the daily and of challenges alike.

// challenge is the path's: the daily of its date, or the challenge with its id.
func (s *server) challenge(r *request, need challenge.Need) (challenge.Challenge, error) {
	id := r.PathValue("id")
	if date := r.PathValue("date"); date != "" {
		id = challenge.DailyID(date)
	}
	return s.Challenges.Find(r.ctx, r.reader(), id, need)
}

// aboutChallenge serves a reply about the path's challenge, which caches may keep if that is public.
func (s *server) aboutChallenge(r *request, need challenge.Need, fresh freshness, read func(challenge.Challenge) (any, error)) (reply, error) {
	began := s.Calendar.Now()
	c, err := s.challenge(r, need)
	if err != nil {
		return reply{}, err
	}
	body, err := read(c)
	return ok(body).cached(fresh, c, began, s.Calendar.Now()), err
}

func (s *server) solution(r *request) (reply, error) {
	return s.aboutChallenge(r, challenge.ItsDeck, settledReplies, func(c challenge.Challenge) (any, error) {
		log, err := s.Challenges.Solution(r.ctx, c)
		return map[string]any{"challenge": c.PublicID, "date": c.Date, "log": log}, err
	})
}

func (s *server) leaderboard(r *request) (reply, error) {
	return s.pageOfBoard(r, func(c challenge.Challenge, page leaderboard.Page) (leaderboard.Board, error) {
		return s.Boards.Board(r.ctx, c, r.caller.ID, page)
	})
}

func (s *server) games(r *request) (reply, error) {
	return s.pageOfBoard(r, func(c challenge.Challenge, page leaderboard.Page) (leaderboard.Board, error) {
		return s.Boards.Games(r.ctx, c, r.caller.ID, page)
	})
}

func (s *server) pageOfBoard(r *request, read func(challenge.Challenge, leaderboard.Page) (leaderboard.Board, error)) (reply, error) {
	return s.aboutChallenge(r, challenge.ItsResults, liveReplies, func(c challenge.Challenge) (any, error) {
		page, err := r.page(c.ID.String())
		if err != nil {
			return nil, err
		}
		board, err := read(c, page)
		board.Next = encodeCursor(c.ID.String(), board.Next)
		return board, err
	})
}

func (s *server) result(r *request) (reply, error) {
	began := s.Calendar.Now()
	result, c, err := s.Boards.Result(r.ctx, r.reader(), r.PathValue("id"))
	return ok(result).cached(liveReplies, c, began, s.Calendar.Now()), err
}

func (s *server) ownResult(r *request) (reply, error) {
	c, err := s.challenge(r, challenge.ItsResults)
	if err != nil {
		return reply{}, err
	}
	result, err := s.Boards.OwnResult(r.ctx, c, r.caller.Public())
	return ok(result), err
}

func (s *server) submit(r *request) (reply, error) {
	// Even an upload that would store nothing, so that a client sends it again as the account.
	if err := r.caller.CheckNotMerged(); err != nil {
		return reply{}, err
	}
	c, err := s.challenge(r, challenge.ItsDeck)
	if err != nil {
		return reply{}, err
	}
	upload, err := readUpload(r)
	if err != nil {
		return reply{}, err
	}
	result, fate, err := s.Boards.Submit(r.ctx, c, r.caller.Public(), upload)
	switch {
	case err != nil:
		return reply{}, err
	case fate == leaderboard.Refused:
		refusal := problem.New(problem.AlreadySubmitted, "you already have a result for %s, and the first one stands", c)
		refusal.Result = result
		return reply{}, refusal
	case fate == leaderboard.Created:
		return created(result), nil
	}
	return ok(result), nil
}

func readUpload(r *request) (upload leaderboard.Upload, err error) {
	var body struct {
		Log    verify.Text `json:"log"`
		Resign bool        `json:"resign"`
		playerNotes
	}
	if err := r.decode(&body); err != nil {
		return upload, err
	}
	upload = leaderboard.Upload{Resign: body.Resign, Assisted: body.Assisted}
	if body.PlayedOn != nil {
		upload.PlayedOn = body.PlayedOn.String()
	}
	upload.ElapsedMs, err = body.elapsed()
	if err != nil {
		return upload, err
	}
	upload.Log, err = body.Log.Log()
	return upload, err
}
