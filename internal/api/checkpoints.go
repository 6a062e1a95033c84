package api

import (
	"net/http"
	"regexp"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/catalog"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// slot is the path's slot: one of free play, or that of a date or a challenge that has opened.
func (s *server) slot(r *request) (string, error) {
	slot := r.PathValue("slot")
	switch {
	case slot == checkpoint.FreeSlot, slot == checkpoint.FreeGoalSlot:
		return slot, nil
	case randomcode.IsID(slot) && r.Method != http.MethodPut:
		// A player's own game stays theirs to read, even if a merge has taken their seat in its league.
		return slot, nil
	case catalog.IsID(slot):
		c, err := s.Catalog.Find(r.ctx, r.reader(), slot, catalog.ItsResults)
		return slotOf(c), err
	}
	date, err := s.Calendar.Opened(slot)
	if problem.Is(err, problem.BadDate) {
		err = problem.New(problem.BadDate, `%.24q is not a slot: write "free", "free-goal", a date as YYYY-MM-DD or a challenge's id`, slot)
	}
	return date.String(), err
}

// slotOf gives a daily one slot, whichever way it is named.
func slotOf(c leaderboard.Challenge) string {
	if c.Kind == leaderboard.Daily {
		return c.Date.String()
	}
	return c.PublicID
}

func (s *server) loadCheckpoint(r *request) (reply, error) {
	slot, err := s.slot(r)
	if err != nil {
		return reply{}, err
	}
	saved, err := s.Checkpoints.Load(r.ctx, r.caller.ID, slot)
	if err == nil {
		r.header.Set("ETag", saved.ETag)
	}
	return ok(saved), err
}

func (s *server) saveCheckpoint(r *request) (reply, error) {
	slot, err := s.slot(r)
	if err != nil {
		return reply{}, err
	}
	expected, err := expectedInSlot(r)
	if err != nil {
		return reply{}, err
	}
	progress, err := s.readProgress(r, slot)
	if err != nil {
		return reply{}, err
	}
	saved, err := s.Checkpoints.Save(r.ctx, r.caller.ID, slot, expected, progress)
	if err != nil {
		return reply{}, err
	}
	r.header.Set("ETag", saved.ETag)
	if expected.Revision == "" {
		return created(saved), nil
	}
	return ok(saved), nil
}

// entityTag allows the W/ that a proxy adds when it compresses a reply.
var entityTag = regexp.MustCompile(`^(?:W/)?"?([0-9a-z]{1,16})"?$`)

func expectedInSlot(r *request) (checkpoint.Expected, error) {
	match, noneMatch := r.Header.Get("If-Match"), r.Header.Get("If-None-Match")
	switch tag := entityTag.FindStringSubmatch(match); {
	case match == "" && noneMatch == "":
		// A CDN may drop If-None-Match, so an empty slot can be filled without it.
		return checkpoint.Expected{}, nil
	case match == "" && noneMatch == "*":
		return checkpoint.Expected{Stated: true}, nil
	case match == "*" || noneMatch != "":
		return checkpoint.Expected{}, problem.New(problem.PreconditionRequired,
			`send either "If-None-Match: *" to fill an empty slot, or "If-Match" with the ETag of the save to replace`)
	case tag == nil:
		// No revision looks like this, so the save is refused as stale.
		return checkpoint.Expected{Stated: true, Revision: "?"}, nil
	default:
		return checkpoint.Expected{Stated: true, Revision: tag[1]}, nil
	}
}

func (s *server) readProgress(r *request, slot string) (progress checkpoint.Progress, err error) {
	var body struct {
		verify.Request
		playerNotes
	}
	if err := r.decode(&body); err != nil {
		return progress, err
	}
	elapsed, err := body.elapsed()
	if err != nil {
		return progress, err
	}
	progress.Notes = checkpoint.Notes{PlayedOn: body.PlayedOn, Assisted: body.Assisted}
	if elapsed != nil {
		progress.Notes.ElapsedMs = *elapsed
	}
	progress.Game, err = body.Read(func(id string) (engine.Setup, error) {
		c, err := s.Catalog.Find(r.ctx, r.reader(), id, catalog.ItsDeck)
		if err != nil {
			return engine.Setup{}, err
		}
		progress.Source, err = sourceIn(slot, c)
		return c.Setup(), err
	})
	if err == nil && progress.Game.Goal() != engine.Clear && slot != checkpoint.FreeGoalSlot && !catalog.IsID(slot) {
		// A page that knows no goals reads these slots, and would take the game for another.
		err = problem.New(problem.BadRequest, `slot %s holds only games whose goal is clear: use "free-goal", or a challenge's id`, slot)
	}
	progress.Source.Deal = (*int)(body.Deal)
	if body.Deck.Given() {
		progress.Source.Deck = new(progress.Game.Deck())
	}
	return progress, err
}

// sourceIn says how a slot records that its game is of a challenge. Each goes in
// its own slot, and a daily's cards may also be played freely.
func sourceIn(slot string, c leaderboard.Challenge) (checkpoint.Source, error) {
	isFree := slot == checkpoint.FreeSlot || slot == checkpoint.FreeGoalSlot
	switch {
	case c.Kind == leaderboard.Daily && (isFree || slot == slotOf(c)):
		return checkpoint.Source{Date: &c.Date}, nil
	case slot == slotOf(c):
		return checkpoint.Source{Challenge: c.PublicID}, nil
	}
	return checkpoint.Source{}, problem.New(problem.BadRequest, "a game of %s cannot be saved in slot %s", c, slot)
}
