package daily

import (
	"context"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Strike takes a result off its board, its leagues and its player's streak. It
// stays in the player's history, so the day cannot be played again.
func (s *Service) Strike(ctx context.Context, idText string) error {
	deal, id, err := s.dealOfResult(ctx, idText)
	if err != nil {
		return err
	}
	return s.Challenges.Strike(ctx, deal.challenge(), id)
}

// Unstrike undoes [Service.Strike].
func (s *Service) Unstrike(ctx context.Context, idText string) error {
	deal, id, err := s.dealOfResult(ctx, idText)
	if err != nil {
		return err
	}
	return s.Challenges.Unstrike(ctx, deal.challenge(), id)
}

// StoredChallenge returns the challenge that a stored result is for.
func (s *Service) StoredChallenge(ctx context.Context, id challenge.ID) (challenge.Challenge, error) {
	date, err := calendar.Parse(id.Name)
	if err != nil {
		return challenge.Challenge{}, err
	}
	deal, err := s.storedDeal(ctx, date)
	return deal.challenge(), err
}

// Recount checks and mends a date's board; see [challenge.Service.Recount].
func (s *Service) Recount(ctx context.Context, date calendar.Date) (challenge.Audit, error) {
	deal, err := s.storedDeal(ctx, date)
	if err != nil {
		return challenge.Audit{}, err
	}
	if !deal.stored() {
		return challenge.Audit{}, problem.New(problem.NotFound, "no deal is stored for %s, so it has no results", date)
	}
	return s.Challenges.Recount(ctx, deal.challenge())
}

// Replacement looks after the deals that one import overwrites.
type Replacement struct {
	Service  *Service
	incoming []Deal
}

// Allow keeps an import from changing a deal that has ranked results. On another
// deck a recount would strike them, and in another layout they would be lost.
func (r *Replacement) Allow(ctx context.Context, stored, incoming store.Item) error {
	if stored.Sort != dealSort {
		return nil
	}
	next, err := store.Decode[Deal](incoming)
	if err != nil {
		return err
	}
	r.incoming = append(r.incoming, next.Value)
	was, damage := store.Decode[Deal](stored)
	sameDeck := next.Value.Deck == was.Value.Deck
	// A damaged deal is what a backup is for.
	if mayGo := damage != nil || sameDeck && next.Value.Reads(was.Value.Layout); mayGo {
		return nil
	}
	played, err := r.Service.Challenges.HasEntries(ctx, was.Value.challenge())
	if err != nil || !played {
		return err
	}
	difference := "on another deck than the file's"
	if sameDeck {
		difference = "on the file's deck, but with other shards or in another format"
	}
	return fmt.Errorf("the table has results for %s %s, so nothing was imported: use an empty table", was.Value.Date, difference)
}

// Finish renews the seals of those dates, which knew nothing of the imported results.
func (r *Replacement) Finish(ctx context.Context) error {
	for _, deal := range r.incoming {
		if err := r.Service.Challenges.Reseal(ctx, deal.challenge()); err != nil {
			return err
		}
	}
	return nil
}
