package leaderboard

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// A seal is a closed challenge's counts, summed into one item. With seals, a page
// of a player's history takes one call for all its ranks. A seal is only ever a
// copy: without one, the counters give the same ranks.

const (
	// settleTime after the close outlasts any upload that was under way at it.
	settleTime = 5 * time.Minute
	// recentDays are looked at by every run. An older date has its hour of the
	// day, which bounds a run however long the calendar or an import's backlog is.
	recentDays = 7
)

// usesSeal is false with no lag and for a small challenge, where counters are cheap and nothing makes seals.
func (s *Service) usesSeal(c challenge.Challenge) bool {
	return s.mayLag(c) && c.ClosedAt(s.Calendar.Now().Add(-settleTime))
}

// SealClosed seals the dailies and bonuses that have closed and have no seal: recent ones, and
// the older ones of this hour. It goes on past a failure, and returns those that it sealed.
func (s *Service) SealClosed(ctx context.Context) (sealed []challenge.ID, err error) {
	var due []challenge.ID
	now := s.Calendar.Now()
	for date := calendar.Of(now); date >= s.Calendar.First; date-- {
		itsTurn := calendar.Of(now)-date <= recentDays || int(date)%24 == now.UTC().Hour()
		if itsTurn && date.ClosedAt(now.Add(-settleTime)) {
			due = append(due, challenge.DatedID(challenge.Daily, date), challenge.DatedID(challenge.Bonus, date))
		}
	}
	keys := make([]store.Key, len(due))
	for i, id := range due {
		keys[i] = sealKey(id)
	}
	seals, err := s.Table.Get(ctx, keys...)
	for i, seal := range seals {
		if seal.Exists() {
			continue
		}
		// One at a time, so that a damaged one stops no other.
		found, failure := s.Challenges.Stored(ctx, due[i])
		done := false
		if failure == nil && found[0].Dealt() {
			done, failure = s.seal(ctx, found[0])
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", due[i], failure))
		} else if done {
			sealed = append(sealed, due[i])
		}
	}
	return sealed, err
}

// seal writes a challenge's seal, and reports whether it did. One with more than [MaxScores] gets none.
func (s *Service) seal(ctx context.Context, c challenge.Challenge) (sealed bool, err error) {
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
func (s *Service) Reseal(ctx context.Context, c challenge.Challenge) error {
	if s.usesSeal(c) {
		if sealed, err := s.seal(ctx, c); sealed || err != nil {
			return err
		}
	}
	return s.Table.Write(ctx, store.Erasing(sealKey(c.ID)))
}
