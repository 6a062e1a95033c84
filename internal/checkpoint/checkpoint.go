// Package checkpoint keeps players' games in progress. A checkpoint is a deal
// and a log, so it holds the whole undo history.
package checkpoint

import (
	"context"
	"errors"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// FreeSlot holds the free game. Every other slot is named by a date.
const FreeSlot = "free"

const prefix = "CHECKPOINT#"

// Source says which game a log belongs to. One field is set.
type Source struct {
	Deal *int           `json:"deal,omitempty"`
	Deck *engine.Deck   `json:"deck,omitempty"`
	Date *calendar.Date `json:"date,omitempty"`
}

// Notes are the player's own word about a game.
type Notes struct {
	ElapsedMs int64          `json:"elapsedMs"`
	PlayedOn  *calendar.Date `json:"playedOn,omitempty"`
	Assisted  bool           `json:"assisted"`
}

// Draft is a game to save.
type Draft struct {
	Source Source
	Game   verify.Game
	Notes  Notes
}

type stored struct {
	Source
	Rules engine.Rules `json:"rules"`
	Log   string       `json:"log"`
	Notes
	Status    engine.Status `json:"status"`
	Moves     int           `json:"moves"`
	CardsLeft int           `json:"cardsLeft"`
	SavedAt   time.Time     `json:"savedAt"`
}

// Checkpoint is a saved game as the API gives it.
type Checkpoint struct {
	Slot string `json:"slot"`
	// ETag is the revision in double quotes.
	ETag string `json:"etag"`
	stored
}

func view(record store.Record[stored]) Checkpoint {
	return Checkpoint{record.Key.Sort[len(prefix):], `"` + record.Revision + `"`, record.Value}
}

// Service keeps the checkpoints.
type Service struct {
	Table store.Table
	Now   func() time.Time
}

// Load returns the game in a slot.
func (s *Service) Load(ctx context.Context, playerID, slot string) (Checkpoint, error) {
	record, err := store.Load[stored](ctx, s.Table, player.Key(playerID, prefix+slot))
	if err == nil && !record.Exists() {
		err = problem.New(problem.NotFound, "no game is saved in slot %s", slot)
	}
	return view(record), err
}

// Save replays a game and stores it, if the slot is at the given revision; ""
// stands for an empty slot.
func (s *Service) Save(ctx context.Context, caller player.Session, slot, revision string, draft Draft) (Checkpoint, error) {
	verdict := draft.Game.Judge()
	if !verdict.Valid {
		return Checkpoint{}, verdict.Err()
	}
	record := store.Record[stored]{Key: player.Key(caller.ID, prefix+slot), Revision: revision, Value: stored{
		Source: draft.Source, Rules: draft.Game.Rules, Log: draft.Game.Log.String(), Notes: draft.Notes,
		Status: verdict.Status, Moves: verdict.Moves, CardsLeft: verdict.CardsLeft,
		SavedAt: s.Now().UTC().Truncate(time.Millisecond),
	}}
	change := record.Save()
	err := s.Table.Write(ctx, change)
	if errors.Is(err, store.ErrChanged) {
		return Checkpoint{}, s.stale(ctx, caller.ID, slot)
	}
	record.Revision = change.Revision
	return view(record), err
}

func (s *Service) stale(ctx context.Context, playerID, slot string) error {
	standing, err := s.Load(ctx, playerID, slot)
	switch {
	case problem.Is(err, problem.NotFound):
		return problem.New(problem.StaleCheckpoint, `slot %s is empty: save to it with "If-None-Match: *"`, slot)
	case err != nil:
		return err
	}
	refusal := problem.New(problem.StaleCheckpoint, "slot %s holds another save than you expected; nothing was overwritten", slot)
	refusal.Checkpoint = standing
	return refusal
}

// List returns up to limit checkpoints in the order of their slots, from the
// one after the given slot.
func (s *Service) List(ctx context.Context, playerID, afterSlot string, limit int) ([]Checkpoint, error) {
	selected := slots(playerID)
	if selected.Limit = limit; afterSlot != "" {
		selected.After = prefix + afterSlot
	}
	records, err := store.List[stored](ctx, s.Table, selected)
	checkpoints := make([]Checkpoint, len(records))
	for i, record := range records {
		checkpoints[i] = view(record)
	}
	return checkpoints, err
}

// Forget removes all of a player's checkpoints.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	return store.EraseWhere(ctx, s.Table, slots(playerID), func(struct{}) bool { return true })
}

func slots(playerID string) store.Range {
	return store.Range{Partition: player.Key(playerID, "").Partition, Prefix: prefix}
}
