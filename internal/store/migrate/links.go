package migrate

import (
	"context"
	"encoding/json"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// withMaker gives a link code that does not say which device made it one of its player's.
func withMaker(ctx context.Context, table store.Table, item store.Item) (any, error) {
	return document(func(_ store.Key, grant fields) (fields, error) {
		var playerID string
		if err := json.Unmarshal(grant["playerId"], &playerID); err != nil || grant["maker"] != nil {
			return grant, err
		}
		devices, err := table.Query(ctx, store.Range{Partition: "PLAYER#" + playerID, Prefix: "DEVICE#", Limit: 1})
		if err != nil {
			return nil, err
		}
		// With no device left, this names none, and the code is dead.
		maker := "DEVICE#"
		if len(devices) > 0 {
			maker = devices[0].Sort
		}
		grant["maker"], err = json.Marshal(maker)
		return grant, err
	})(ctx, table, item)
}
