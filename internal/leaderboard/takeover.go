package leaderboard

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// TakeOver gives a player a guest's result, with its rank, and reports whether it
// moved. Where both have one, the player's stands and is credited with the guest's
// win. The guest's is set aside, so that one person is on the board once: it leaves
// the board, unless the player's came too late for it. It is safe to repeat.
func (s *Service) TakeOver(ctx context.Context, c Challenge, playerID, guestID string) (moved bool, err error) {
	leftBoard := false
	err = store.Retry(ctx, func() error {
		from, err := s.loadOwnItems(ctx, c, guestID)
		if err != nil {
			return err
		}
		guests := from.result.Value
		if !from.result.Exists() || guests.mergedAway() {
			moved, leftBoard = guests.MovedTo == playerID, guests.WasRanked && !guests.Ranked
			return nil
		}
		to, err := s.loadOwnItems(ctx, c, playerID)
		if err != nil {
			return err
		}
		own := to.result.Value
		moved = !to.result.Exists() || own.mergedAway()
		if moved {
			taker, err := s.Players.Lookup(ctx, playerID)
			if err != nil {
				return err
			}
			guests.Unlisted = guests.Unlisted || taker[0].Unlisted && !c.Private
			return s.apply(ctx, c, edit{was: from, next: storedResult{MovedTo: playerID}}, edit{was: to, next: guests})
		}
		if !guests.Struck {
			own.credit(guests)
		}
		leftBoard = guests.Ranked && (own.Ranked || own.Struck)
		guests.SetAside, guests.WasRanked, guests.Ranked = true, guests.Ranked, guests.Ranked && !leftBoard
		return s.apply(ctx, c, edit{was: from, next: guests}, edit{was: to, next: own})
	})
	if err == nil && leftBoard {
		err = s.Reseal(ctx, c)
	}
	return moved, err
}

// Forget removes a player's unranked results. Ranked ones stay, so that the
// boards can still be checked. So does what a merge left of others, which links
// that were shared depend on.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	results := player.Range(playerID, anyResultPrefix)
	return store.EraseWhere(ctx, s.Table, results, func(result storedResult) bool {
		return !result.Ranked && !result.WasRanked && result.MovedTo == ""
	})
}
