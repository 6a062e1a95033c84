package migrate

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// In format 1 each of a shard's counters was an item. Format 2 shares them out over lanes.
const lanes = 4

func withLanes(_ store.Key, deal fields) (fields, error) {
	deal["lanes"] = json.RawMessage(strconv.Itoa(lanes))
	return deal, nil
}

func countersIntoLanes(ctx context.Context, table store.Table, item store.Item) error {
	deal, err := store.Decode[struct{ Shards int }](item)
	date := strings.TrimPrefix(item.Partition, "DEAL#")
	for shard := 0; shard < deal.Value.Shards && err == nil; {
		var moved bool
		if moved, err = moveCounter(ctx, table, fmt.Sprintf("%s#%d", date, shard)); !moved {
			shard++
		}
	}
	return err
}

// moveCounter moves one of a shard's counters, if any is left. The shard's revision
// keeps a second migration from adding it again, and a strike from being missed.
func moveCounter(ctx context.Context, table store.Table, shard string) (moved bool, err error) {
	revision, err := store.Load[struct{}](ctx, table, store.Key{Partition: "BOARD#" + shard, Sort: "REVISION"})
	if err != nil {
		return false, err
	}
	counters, err := table.Query(ctx, store.Range{Partition: "BOARD#" + shard, Prefix: "COUNT#", Limit: 1})
	if err != nil || len(counters) == 0 {
		return false, err
	}
	code, err := strconv.Atoi(strings.TrimPrefix(counters[0].Sort, "COUNT#"))
	if err != nil || code < 0 {
		return false, fmt.Errorf("item %s is damaged: its key names no score", counters[0].Key)
	}
	lane := store.Key{Partition: fmt.Sprintf("TALLY#%s#%d", shard, code%lanes), Sort: "COUNTS"}
	return true, table.Write(ctx, revision.Save(), store.Erasing(counters[0].Key), store.CountingIn(lane, code, counters[0].Count))
}
