package daily

import (
	"context"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/store"
)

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
	sameDeck := next.Value.Deck == was.Value.Deck && next.Value.Rules == was.Value.Rules && next.Value.Goal == was.Value.Goal
	// A damaged deal is what a backup is for.
	if mayGo := damage != nil || sameDeck && next.Value.Reads(was.Value.Layout); mayGo {
		return nil
	}
	played, err := r.Service.Challenges.HasEntries(ctx, was.Value.Challenge())
	if err != nil || !played {
		return err
	}
	difference := "on another deck than the file's"
	if sameDeck {
		difference = "on the file's deck, but with other shards or in another format"
	}
	return fmt.Errorf("the table has results for %s %s: use an empty table", was.Value.id(), difference)
}

// Finish renews the seals of those dates, which knew nothing of the imported results.
func (r *Replacement) Finish(ctx context.Context) error {
	for _, deal := range r.incoming {
		if err := r.Service.Challenges.Reseal(ctx, deal.Challenge()); err != nil {
			return err
		}
	}
	return nil
}
