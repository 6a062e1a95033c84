package checkpoint

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// MaxCounted is how many slots a player may have under ids of their own choice.
const MaxCounted = 100

// IsSlot reports whether text has the form of a slot.
var IsSlot = regexp.MustCompile(`^[0-9A-Za-z_-]{1,64}$`).MatchString

// isCounted is false for a slot that cannot be had at will, and so needs no limit:
// a date's, a challenge's own, and the two that are there for free play.
func isCounted(saved record) bool {
	slot := slotOf(saved)
	id, _ := challenge.ParseID(slot)
	_, _, isDated := id.Dated()
	return !isDated && !slices.Contains([]string{"free", "free-goal", saved.Value.Challenge}, slot)
}

const countedSort = "SLOTS"

// countedKey names the item that lists a player's counted slots, oldest first.
// Every write that fills one has it, which makes the limit exact.
func countedKey(playerID string) store.Key { return player.Key(playerID, countedSort) }

var errTaken = errors.New("the slot is taken")

// fillCounted makes a change that fills an empty slot. At the limit, the oldest game that has ended makes room.
func (s *Service) fillCounted(ctx context.Context, playerID string, fill store.Change) error {
	return store.Retry(ctx, func() error {
		counted, standing, err := store.LoadPair[[]string, struct{}](ctx, s.Table, countedKey(playerID), fill.Key)
		if err != nil {
			return err
		}
		if standing.Exists() {
			return errTaken
		}
		changes := []store.Change{fill}
		if len(counted.Value) >= MaxCounted {
			ended, err := s.firstEnded(ctx, playerID, counted.Value)
			if err != nil {
				return err
			}
			changes = append(changes, ended.Delete())
			counted.Value = slices.DeleteFunc(counted.Value, func(slot string) bool { return slot == slotOf(ended) })
		}
		counted.Value = append(counted.Value, slotOf(record{Key: fill.Key}))
		return s.Table.Write(ctx, append(changes, counted.Save())...)
	})
}

func (s *Service) firstEnded(ctx context.Context, playerID string, slots []string) (record, error) {
	for some := range slices.Chunk(slots, slotsPerRead) {
		games, err := s.loadAll(ctx, playerID, some)
		if err != nil {
			return record{}, err
		}
		if i := slices.IndexFunc(games, func(game record) bool { return game.Value.hasEnded() }); i >= 0 {
			return games[i], nil
		}
	}
	return record{}, problem.New(problem.TooManyCheckpoints,
		`you have %d games in progress, which is the most: save one with "ended": true, or use its slot`, MaxCounted).WithLimit(MaxCounted)
}

func (s *Service) loadAll(ctx context.Context, playerID string, slots []string) ([]record, error) {
	return store.LoadEach[storedGame](ctx, s.Table, slots, func(slot string) store.Key { return slotKey(playerID, slot) })
}
