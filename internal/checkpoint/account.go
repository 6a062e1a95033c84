package checkpoint

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// slotsPerWrite keeps a write that adds and removes as many of the longest
	// games within the 4 MB of a DynamoDB transaction.
	slotsPerWrite = 16
	// movesPerCall keeps one call of TakeOver well inside a function's deadline.
	movesPerCall = 10 * slotsPerWrite
)

// TakeOver moves a guest's games into the slots that a player has empty. It is
// to be called until it is done, and then returns the slots that both have,
// whose games stay with the guest.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) (slotsLeft []string, done bool, err error) {
	for after, moved := "", 0; moved < movesPerCall; {
		var page []record
		var left []string
		err := store.Retry(ctx, func() (err error) {
			page, err = s.list(ctx, guestID, after, slotsPerWrite)
			if err != nil || len(page) == 0 {
				return err
			}
			left, err = s.move(ctx, page, playerID)
			return err
		})
		if err != nil {
			return nil, false, err
		}
		if len(page) == 0 {
			return slotsLeft, true, nil
		}
		slotsLeft = append(slotsLeft, left...)
		after, moved = slotOf(page[len(page)-1]), moved+len(page)-len(left)
	}
	return nil, false, nil
}

func (s *Service) move(ctx context.Context, games []record, playerID string) (slotsLeft []string, err error) {
	slots := make([]string, len(games))
	for i, game := range games {
		slots[i] = slotOf(game)
	}
	targets, err := s.loadAll(ctx, playerID, slots)
	if err != nil {
		return nil, err
	}
	counted, err := store.Load[[]string](ctx, s.Table, countedKey(playerID))
	if err != nil {
		return nil, err
	}
	var changes []store.Change
	had := len(counted.Value)
	for i, game := range games {
		// Two full players can be merged with no loss.
		if targets[i].Exists() || isCounted(game) && len(counted.Value) >= 2*MaxCounted {
			slotsLeft = append(slotsLeft, slotOf(game))
			continue
		}
		changes = append(changes, store.NewRecord(targets[i].Key, game.Value).Save(), game.Delete())
		if isCounted(game) {
			counted.Value = append(counted.Value, slotOf(game))
		}
	}
	if len(counted.Value) > had {
		changes = append(changes, counted.Save())
	}
	return slotsLeft, s.Table.Write(ctx, changes...)
}

// Forget removes all of a player's checkpoints.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	for {
		page, err := s.list(ctx, playerID, "", 2*slotsPerWrite)
		if err != nil {
			return err
		}
		if len(page) == 0 {
			return s.Table.Write(ctx, store.Erasing(countedKey(playerID)))
		}
		changes := make([]store.Change, len(page))
		for i, game := range page {
			changes[i] = store.Erasing(game.Key)
		}
		if err := s.Table.Write(ctx, changes...); err != nil {
			return err
		}
	}
}
