package challenge

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Anyone may make a challenge of any deck, and have its solution a moment later.
// This file keeps that from solving another challenge that is still ranked.
// Decks are compared by how their pyramids play, whatever the rules and the goal:
// a win with another order of the stock shows which pairs to make.

// Solution returns a win in par, once the challenge has closed and so has every
// other that plays the same.
func (s *Service) Solution(ctx context.Context, c Challenge) (engine.Log, error) {
	until := c.ClosesAt
	if c.Private && c.ClosedAt(s.Calendar.Now()) {
		dated, err := s.datedUntil(ctx, c.Deck, ItsDeck)
		if err != nil {
			return nil, err
		}
		made, err := s.madeUntil(ctx, c.Deck)
		if err != nil {
			return nil, err
		}
		until = later(until, later(dated, made))
	}
	if until.After(s.Calendar.Now()) {
		why := "the close"
		if until.After(c.ClosesAt) {
			why = "the close of another challenge on the same cards"
		}
		return nil, problem.New(problem.NotClosed, "the solution for %s is shown after %s, at %s UTC", c, why, until.Format("2006-01-02 15:04"))
	}
	return c.Solution, nil
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// checkNotInPlay refuses the deck of a daily or a bonus that has not closed, since a new challenge shows its par at once.
// That of a player's challenge passes, or the refusal would tell strangers of it.
func (s *Service) checkNotInPlay(ctx context.Context, deck engine.Deck) error {
	until, err := s.datedUntil(ctx, deck, ItsResults)
	if err == nil && !until.IsZero() {
		err = problem.New(problem.DeckInPlay, "these cards play the same, or nearly, as a daily or a bonus that has not closed: share that, or choose another deal")
	}
	return err
}

// datedUntil returns the close of an unclosed daily or bonus that a deck resembles, or the zero time.
// The need is for the dates that are open. Of those to come, only a date that has been dealt can be known.
func (s *Service) datedUntil(ctx context.Context, deck engine.Deck, need Need) (until time.Time, err error) {
	now := s.Calendar.Now()
	var ids []ID
	for date := max(calendar.Of(now)-1, s.Calendar.First); date <= calendar.Of(now)+DaysAhead; date++ {
		if !date.ClosedAt(now) {
			ids = append(ids, DatedID(Daily, date), DatedID(Bonus, date))
		}
	}
	unclosed, err := s.Stored(ctx, ids...)
	if err != nil {
		return until, err
	}
	for _, c := range unclosed {
		if !c.Dealt() && need == ItsDeck && c.CheckOpen(now) == nil {
			if c, err = s.deal(ctx, c); err != nil {
				return until, err
			}
		}
		if c.Dealt() && resembles(c.Deck, deck) {
			until = c.ClosesAt
		}
	}
	return until, nil
}

const inPlayPrefix = "INPLAY#"

// window is the item by which a player's challenge is found from its deck, until it closes.
type window struct {
	OpensAt  time.Time `json:"opensAt"`
	ClosesAt time.Time `json:"closesAt"`
}

// guardsItsDeck is false between friends on a numbered deal. Free play shows that one's
// solution anyway, and strangers who chose the same number would hold up each other's.
func (c Challenge) guardsItsDeck() bool { return c.Kind == Event || c.Deal == 0 }

func inPlayPartition(deck engine.Deck) string {
	return inPlayPrefix + randomcode.Hash(deck.PyramidKey())
}

func (c Challenge) inPlayKey() store.Key {
	return store.Key{Partition: inPlayPartition(c.Deck), Sort: c.ID.Name}
}

func (c Challenge) puttingInPlay() store.Change {
	return store.NewRecord(c.inPlayKey(), window{c.OpensAt, c.ClosesAt}).Overwrite().Expiring(c.ClosesAt)
}

// madeUntil returns the last close of the players' opened challenges that play as a deck does, or the zero time.
// It misses what only [resembles] them, which no key can find: nine changed places spare only
// one of ten bands of the pyramid, and nearly any two decks share so short a band.
func (s *Service) madeUntil(ctx context.Context, deck engine.Deck) (until time.Time, err error) {
	now := s.Calendar.Now()
	err = store.EachPage(ctx, s.Table, store.Range{Partition: inPlayPartition(deck)}, func(others []store.Record[window]) error {
		for _, other := range others {
			if !now.Before(other.Value.OpensAt) {
				until = later(until, other.Value.ClosesAt)
			}
		}
		return nil
	})
	return until, err
}
