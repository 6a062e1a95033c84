package leaderboard

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// talliesAtOnce bounds the calls that a page of history has under way.
const talliesAtOnce = 16

// tally is a challenge's counts as they were read at some instant.
type tally struct {
	counts
	readAt time.Time
}

// countsWith returns counts that hold a result, even if the tally is older than it.
//
// Clocks differ, so they cannot say whether a tally has a recent result, and
// adding one might count it twice. What is certain is that its score has at
// least the players that it had before, and one more.
func (s *Service) countsWith(t tally, result storedResult) counts {
	if !result.onBoard() {
		return t.counts
	}
	players := int64(1)
	// Later on that no longer holds, since some of those may have been struck.
	if s.Lag > 0 && t.readAt.Before(result.ReceivedAt.Add(s.Lag)) {
		players += result.TiedOnArrival
	}
	return t.atLeast(result.code(), players)
}

// rank shows a result with its rank now.
func (s *Service) rank(ctx context.Context, c challenge.Challenge, who player.Public, result storedResult) (Result, error) {
	counted, err := s.tallyOf(ctx, c)
	return result.view(c, who, s.countsWith(counted, result)), err
}

// startTally begins to read a tally beside the caller's other calls, and returns
// the function that waits for it. With no lag it is read only when asked for, so
// that it has everything up to then.
func (s *Service) startTally(ctx context.Context, c challenge.Challenge) (wait func() (tally, error)) {
	if s.Lag == 0 {
		return func() (tally, error) { return s.tallyOf(ctx, c) }
	}
	var counted tally
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		counted, err = s.tallyOf(ctx, c)
	}()
	return func() (tally, error) {
		<-done
		return counted, err
	}
}

func (s *Service) tallyOf(ctx context.Context, c challenge.Challenge) (tally, error) {
	tallies, err := s.talliesOf(ctx, []challenge.Challenge{c})
	return tallies[0], err
}

// talliesOf returns the tallies of some challenges: those that this instance
// has kept, else from their seals, else from their counters.
func (s *Service) talliesOf(ctx context.Context, challenges []challenge.Challenge) ([]tally, error) {
	now := s.Calendar.Now()
	tallies := make([]tally, len(challenges))
	keep := func(i int, counted counts) {
		tallies[i] = tally{counted, now}
		if s.mayLag(challenges[i]) {
			s.tallies.Add(challenges[i].ID, tallies[i])
		}
	}
	var maybeSealed, unsealed []int
	var sealKeys []store.Key
	for i, c := range challenges {
		switch kept, found := s.tallies.Get(c.ID); {
		case found && s.isFresh(kept.readAt):
			tallies[i] = kept
		case s.usesSeal(c):
			maybeSealed, sealKeys = append(maybeSealed, i), append(sealKeys, sealKey(c.ID))
		default:
			unsealed = append(unsealed, i)
		}
	}
	seals, err := store.LoadAll[counts](ctx, s.Table, sealKeys)
	if err != nil {
		return tallies, err
	}
	for j, seal := range seals {
		if seal.Exists() {
			keep(maybeSealed[j], seal.Value)
		} else {
			unsealed = append(unsealed, maybeSealed[j])
		}
	}
	err = inParallel(ctx, len(unsealed), talliesAtOnce, func(ctx context.Context, j int) error {
		counted, err := s.readCounts(ctx, challenges[unsealed[j]], s.mayLag(challenges[unsealed[j]]))
		if err == nil {
			keep(unsealed[j], counted)
		}
		return err
	})
	return tallies, err
}
