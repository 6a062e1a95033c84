package migrate

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// withoutInheritedReadKey ends the read key of a league that has changed hands, as one has whose owner
// joined after it was made. Format 2 kept a key when its maker left, and did not say who that was.
func withoutInheritedReadKey(ctx context.Context, table store.Table, item store.Item) (any, error) {
	stored, err := store.Decode[struct {
		OwnerID   string
		CreatedAt time.Time
		JoinedAt  map[string]time.Time
	}](item)
	if err != nil {
		return nil, err
	}
	return document(func(_ store.Key, league fields) (fields, error) {
		if old := stored.Value; old.JoinedAt[old.OwnerID].After(old.CreatedAt) {
			delete(league, "readKeyHash")
		}
		return league, nil
	})(ctx, table, item)
}
