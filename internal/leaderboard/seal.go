package leaderboard

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// A seal is a closed challenge's counts, summed into one item. With seals, a page
// of a player's history takes one call for all its ranks. A seal is only ever a
// copy: without one, the counters give the same ranks.

// SettleTime after the close outlasts any upload that was under way at it.
const SettleTime = 5 * time.Minute

// usesSeal is false with no lag and for a small challenge, where counters are cheap and nothing makes seals.
func (s *Service) usesSeal(c Challenge) bool {
	return s.mayLag(c) && c.ClosedAt(s.Now().Add(-SettleTime))
}

// HaveSeals reports for each of some challenges whether it has a seal.
func (s *Service) HaveSeals(ctx context.Context, ids []ID) ([]bool, error) {
	keys := make([]store.Key, len(ids))
	for i, id := range ids {
		keys[i] = sealKey(id)
	}
	seals, err := s.Table.Get(ctx, keys...)
	have := make([]bool, len(seals))
	for i, seal := range seals {
		have[i] = seal.Exists()
	}
	return have, err
}

// Seal writes the seal of a challenge that closed at least [SettleTime] ago,
// and reports whether it did. One with more than [MaxScores] gets none.
func (s *Service) Seal(ctx context.Context, c Challenge) (sealed bool, err error) {
	err = store.Retry(ctx, func() error {
		// Read first, so that counts from before a strike cannot replace the strike's seal.
		stored, err := s.Table.Get(ctx, sealKey(c.ID))
		if err != nil {
			return err
		}
		counted, err := s.readCounts(ctx, c, false)
		if err != nil || len(counted) > MaxScores {
			return err
		}
		seal := store.Record[counts]{Key: sealKey(c.ID), Revision: stored[0].Revision, Value: append(counts{}, counted...)}
		err = s.Table.Write(ctx, seal.Save())
		sealed = err == nil
		return err
	})
	return sealed, err
}

// Reseal follows a change to the counts that no upload made. It leaves the
// challenge with a true seal, or none.
func (s *Service) Reseal(ctx context.Context, c Challenge) error {
	if s.usesSeal(c) {
		if sealed, err := s.Seal(ctx, c); sealed || err != nil {
			return err
		}
	}
	return s.Table.Write(ctx, store.Erasing(sealKey(c.ID)))
}
