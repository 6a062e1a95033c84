package daily

import (
	"context"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Replacement looks after the deals that one import overwrites.
type Replacement struct {
	Service *Service
	dates   []calendar.Date
}

// Allow keeps an import from changing a deal that has ranked results. On another
// deck a recount would strike them, and in another layout they would be lost.
func (r *Replacement) Allow(ctx context.Context, stored, incoming store.Item) error {
	if stored.Sort != dealSort {
		return nil
	}
	next, err := store.Decode[Deal](incoming)
	r.dates = append(r.dates, next.Value.Date)
	was, badStored := store.Decode[Deal](stored)
	if err != nil || badStored != nil || next.Value.keepsResultsOf(was.Value) {
		// A damaged deal is what a backup is for.
		return err
	}
	ranked, err := r.Service.mergeShards(ctx, was.Value, "", 1)
	if err == nil && len(ranked) > 0 {
		difference := "on another deck than the file's"
		if next.Value.Deck == was.Value.Deck {
			difference = "on the file's deck, but with other shards or in another format"
		}
		err = fmt.Errorf("the table has results for %s %s, so nothing was imported: use an empty table", was.Value.Date, difference)
	}
	return err
}

func (d Deal) keepsResultsOf(was Deal) bool {
	return d.Deck == was.Deck && d.Shards >= was.Shards && d.Lanes == was.Lanes && d.hasHead() == was.hasHead()
}

// Finish renews the seals of those dates, which knew nothing of the imported results.
func (r *Replacement) Finish(ctx context.Context) error {
	for _, date := range r.dates {
		if err := r.Service.reseal(ctx, date); err != nil {
			return err
		}
	}
	return nil
}
