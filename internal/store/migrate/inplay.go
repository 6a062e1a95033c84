package migrate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// putInPlay adds the item by which format 3 finds a player's challenge from its deck.
// One between friends on a numbered deal has none.
func putInPlay(ctx context.Context, table store.Table, item store.Item) error {
	type window struct {
		OpensAt  time.Time `json:"opensAt"`
		ClosesAt time.Time `json:"closesAt"`
	}
	stored, err := store.Decode[struct {
		window
		LeagueID string
		Deal     int
		Deck     engine.Deck
	}](item)
	c := stored.Value
	if err != nil || c.LeagueID == "" && c.Deal != 0 {
		return err
	}
	key := store.Key{Partition: fmt.Sprintf("INPLAY#%x", sha256.Sum256([]byte(c.Deck.PyramidKey()))), Sort: strings.TrimPrefix(item.Partition, "CUSTOM#")}
	if added, err := store.Load[window](ctx, table, key); err != nil || added.Exists() {
		return err
	}
	return table.Write(ctx, store.NewRecord(key, c.window).Overwrite().Expiring(c.ClosesAt))
}
