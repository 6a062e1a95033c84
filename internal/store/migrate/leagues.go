package migrate

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// withoutInheritedReadKey ends the read key of a league that may have changed hands. Format 2 kept a key
// when its maker left, and did not say who that was. A founder has no date of joining, unless from a merge.
// That date cannot be told from a joining in the league's first second, so it ends the key too.
func withoutInheritedReadKey(ctx context.Context, table store.Table, item store.Item) (any, error) {
	stored, err := store.Decode[struct {
		OwnerID  string
		JoinedAt map[string]time.Time
	}](item)
	if err != nil {
		return nil, err
	}
	return document(func(_ store.Key, league fields) (fields, error) {
		if _, joined := stored.Value.JoinedAt[stored.Value.OwnerID]; joined {
			delete(league, "readKeyHash")
		}
		return league, nil
	})(ctx, table, item)
}
