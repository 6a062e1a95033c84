package api

import (
	"regexp"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// slot is the path's slot, which is any id. A daily or a bonus has one slot,
// whichever way it is named, and none until it opens.
func (s *server) slot(r *request) (slot string, isDated bool, err error) {
	slot = r.PathValue("slot")
	kind, dateText, hasKind := challenge.CutKind(slot)
	if !hasKind {
		kind, dateText = challenge.Daily, slot
	}
	switch date, err := s.Calendar.Opened(dateText); {
	case !problem.Is(err, problem.BadDate):
		return challenge.DatedID(kind, date).String(), true, err
	case !checkpoint.IsSlot(slot):
		return "", false, problem.New(problem.BadRequest, `%.80q is not a slot: write 1 to 64 letters from A to Z, digits, "-" and "_"`, slot)
	}
	return slot, false, nil
}

func (s *server) listCheckpoints(r *request) (reply, error) {
	const listName = "checkpoints"
	page, err := r.page(listName)
	if err != nil {
		return reply{}, err
	}
	games, next, err := s.Checkpoints.Page(r.ctx, r.caller.ID, page.After, page.Limit, false)
	return ok(struct {
		Entries []checkpoint.Checkpoint `json:"entries"`
		Next    string                  `json:"next,omitempty"`
	}{games, encodeCursor(listName, next)}), err
}

func (s *server) loadCheckpoint(r *request) (reply, error) {
	slot, _, err := s.slot(r)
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
	slot, isDated, err := s.slot(r)
	if err != nil {
		return reply{}, err
	}
	expected, err := expectedInSlot(r)
	if err != nil {
		return reply{}, err
	}
	progress, err := s.readProgress(r, slot, isDated)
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

// entityTag allows the W/, or the ending such as -gzip, that a proxy adds when it compresses a reply.
var entityTag = regexp.MustCompile(`^(?:W/)?"?([0-9a-z]{1,16})(?:-[a-z]+)?"?$`)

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

func (s *server) readProgress(r *request, slot string, isDated bool) (progress checkpoint.Progress, err error) {
	var body struct {
		verify.Request
		playerNotes
		Ended bool `json:"ended"`
	}
	if err := r.decode(&body); err != nil {
		return progress, err
	}
	elapsed, err := body.elapsed()
	if err != nil {
		return progress, err
	}
	progress.Notes = checkpoint.Notes{PlayedOn: body.PlayedOn, Assisted: body.Assisted, Ended: body.Ended}
	if elapsed != nil {
		progress.Notes.ElapsedMs = *elapsed
	}
	progress.Game, err = body.Read(func(id string) (engine.Setup, error) {
		c, err := s.Challenges.Find(r.ctx, r.reader(), id, challenge.ItsDeck)
		if err != nil {
			return engine.Setup{}, err
		}
		if isDated && slot != c.ID.String() {
			return engine.Setup{}, problem.New(problem.BadRequest, "a game of %s cannot be saved in slot %s", c, slot)
		}
		if c.Kind == challenge.Daily {
			progress.Source.Date = &c.Date
		} else {
			progress.Source.Challenge = c.PublicID
		}
		return c.Setup(), nil
	})
	progress.Source.Deal = (*int)(body.Deal)
	if body.Deck.Given() {
		progress.Source.Deck = new(progress.Game.Deck())
	}
	return progress, err
}
