// Package checkpoint keeps players' games in progress. A checkpoint is a deal
// and a log, so it holds the whole undo history.
package checkpoint

import (
	"context"
	"errors"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// Source says which game a log belongs to. One field is set.
type Source struct {
	Deal      *int           `json:"deal,omitempty"`
	Deck      *engine.Deck   `json:"deck,omitempty"`
	Date      *calendar.Date `json:"date,omitempty"`
	Challenge string         `json:"challenge,omitempty"`
}

// Notes are the player's own word about a game.
type Notes struct {
	ElapsedMs int64          `json:"elapsedMs"`
	PlayedOn  *calendar.Date `json:"playedOn,omitempty"`
	Assisted  bool           `json:"assisted"`
	// Ended marks a game that was given up or discarded. A win has ended whatever is said.
	Ended bool `json:"ended"`
}

// Progress is a game to save.
type Progress struct {
	Source Source
	Game   verify.Game
	Notes  Notes
}

// Expected is what a save expects to find in its slot. The zero value, from a
// client that does not say, can only fill an empty slot.
type Expected struct {
	// Stated means that the client said what it expects.
	Stated bool
	// Revision is that of the save to replace, or "" for an empty slot.
	Revision string
}

// Checkpoint is a saved game as the API gives it.
type Checkpoint struct {
	Slot string `json:"slot"`
	// ETag is the revision in double quotes.
	ETag string `json:"etag"`
	Source
	Rules engine.Rules `json:"rules"`
	Goal  engine.Goal  `json:"goal"`
	Log   string       `json:"log"`
	Notes
	Status    engine.Status `json:"status"`
	Moves     int           `json:"moves"`
	CardsLeft int           `json:"cardsLeft"`
	SavedAt   time.Time     `json:"savedAt"`
}

// Service keeps the checkpoints.
type Service struct {
	Table store.Table
	Now   func() time.Time
}

// Load returns the game in a slot.
func (s *Service) Load(ctx context.Context, playerID, slot string) (Checkpoint, error) {
	saved, err := store.Load[storedGame](ctx, s.Table, slotKey(playerID, slot))
	if err != nil {
		return Checkpoint{}, err
	}
	if !saved.Exists() {
		return Checkpoint{}, problem.New(problem.NotFound, "no game is saved in slot %s", slot)
	}
	return view(saved), nil
}

// Save replays a game and stores it, if the slot holds what is expected.
func (s *Service) Save(ctx context.Context, playerID, slot string, expected Expected, progress Progress) (Checkpoint, error) {
	verdict := progress.Game.Judge()
	if !verdict.Valid {
		return Checkpoint{}, verdict.Err()
	}
	saved := record{Key: slotKey(playerID, slot), Revision: expected.Revision, Value: storedGame{
		Deal: progress.Source.Deal, Deck: progress.Source.Deck, Date: progress.Source.Date, Challenge: progress.Source.Challenge,
		Rules: progress.Game.Rules(), Goal: progress.Game.Goal(), Log: progress.Game.Log.String(),
		ElapsedMs: progress.Notes.ElapsedMs, PlayedOn: progress.Notes.PlayedOn, Assisted: progress.Notes.Assisted, Ended: progress.Notes.Ended,
		Status: verdict.Status, Moves: verdict.Moves, CardsLeft: verdict.CardsLeft,
		SavedAt: s.Now().UTC().Truncate(time.Millisecond),
	}}
	change := saved.Save()
	var err error
	if saved.Exists() || !isCounted(saved) {
		err = s.Table.Write(ctx, change)
	} else {
		err = s.fillCounted(ctx, playerID, change)
	}
	if errors.Is(err, store.ErrChanged) || errors.Is(err, errTaken) {
		return Checkpoint{}, s.refuseSave(ctx, playerID, slot, expected)
	}
	saved.Revision = change.Revision
	return view(saved), err
}

// refuseSave tells a client what stands in the slot instead.
func (s *Service) refuseSave(ctx context.Context, playerID, slot string, expected Expected) error {
	standing, err := s.Load(ctx, playerID, slot)
	switch {
	case problem.Is(err, problem.NotFound):
		return problem.New(problem.StaleCheckpoint, `slot %s is empty: save to it without "If-Match"`, slot)
	case err != nil:
		return err
	}
	refusal := problem.New(problem.StaleCheckpoint, "slot %s holds another save than you expected; nothing was overwritten", slot)
	if !expected.Stated {
		refusal = problem.New(problem.PreconditionRequired, `slot %s holds a save: to replace it, send "If-Match" with its ETag`, slot)
	}
	refusal.Checkpoint = standing
	return refusal
}

const (
	// A page ends early once it has read this much, so that it is cheap however many games have ended, or however long they are.
	pageLogBytes, pageSlots = 1 << 20, 250
	slotsPerRead            = 16
)

// Page returns up to limit checkpoints in the order of their slots, from the one after
// the given slot, and the position of the next page if there may be one.
func (s *Service) Page(ctx context.Context, playerID, afterSlot string, limit int, withEnded bool) (page []Checkpoint, next string, _ error) {
	if afterSlot != "" && !IsSlot(afterSlot) {
		return nil, "", problem.ErrBadCursor
	}
	page = []Checkpoint{}
	for logBytes, slots := 0, 0; ; {
		records, err := s.list(ctx, playerID, afterSlot, slotsPerRead)
		for _, saved := range records {
			if len(page) == limit || logBytes >= pageLogBytes || slots == pageSlots {
				return page, afterSlot, nil
			}
			afterSlot, logBytes, slots = slotOf(saved), logBytes+len(saved.Value.Log), slots+1
			if withEnded || !saved.Value.hasEnded() {
				page = append(page, view(saved))
			}
		}
		if len(records) < slotsPerRead {
			return page, "", err
		}
	}
}
