package checkpoint

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const slotPrefix = "CHECKPOINT#"

// storedGame is the item in one slot.
type storedGame struct {
	// One of these four says which cards were dealt.
	Deal      *int           `json:"deal,omitempty"`
	Deck      *engine.Deck   `json:"deck,omitempty"`
	Date      *calendar.Date `json:"date,omitempty"`
	Challenge string         `json:"challenge,omitempty"`

	Rules engine.Rules `json:"rules"`
	Goal  engine.Goal  `json:"goal,omitzero"`
	// Log is in canonical form, so it takes at most six bytes a move.
	Log string `json:"log"`

	// These four are the player's own word.
	ElapsedMs int64          `json:"elapsedMs"`
	PlayedOn  *calendar.Date `json:"playedOn,omitempty"`
	Assisted  bool           `json:"assisted"`
	Ended     bool           `json:"ended,omitempty"`

	// These three are what the replay found, kept so that reading needs none.
	Status    engine.Status `json:"status"`
	Moves     int           `json:"moves"`
	CardsLeft int           `json:"cardsLeft"`

	SavedAt time.Time `json:"savedAt"`
}

func (g storedGame) hasEnded() bool { return g.Ended || g.Status == engine.Won }

type record = store.Record[storedGame]

func slotKey(playerID, slot string) store.Key { return player.Key(playerID, slotPrefix+slot) }

func slotOf(saved record) string { return saved.Key.Sort[len(slotPrefix):] }

func view(saved record) Checkpoint {
	game := saved.Value
	return Checkpoint{
		Slot: slotOf(saved), ETag: `"` + saved.Revision + `"`,
		Source: Source{game.Deal, game.Deck, game.Date, game.Challenge}, Rules: game.Rules, Goal: game.Goal, Log: game.Log,
		Notes:  Notes{game.ElapsedMs, game.PlayedOn, game.Assisted, game.hasEnded()},
		Status: game.Status, Moves: game.Moves, CardsLeft: game.CardsLeft, SavedAt: game.SavedAt,
	}
}

func (s *Service) list(ctx context.Context, playerID, afterSlot string, limit int) ([]record, error) {
	selected := player.Range(playerID, slotPrefix)
	selected.Limit = limit
	if afterSlot != "" {
		selected.After = slotPrefix + afterSlot
	}
	return store.List[storedGame](ctx, s.Table, selected)
}
