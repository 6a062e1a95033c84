package leaderboard

import (
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// anyResultPrefix starts the sort keys of the results of every series.
	anyResultPrefix = "RESULT"
	entryPrefix     = "ENTRY#"
	// counterPrefix starts the counters of a layout with no lanes.
	counterPrefix = "COUNT#"
)

func resultPrefix(series string) string {
	if series == "" {
		return anyResultPrefix + "#"
	}
	return anyResultPrefix + "-" + series + "#"
}

func resultKey(id ID, playerID string) store.Key {
	return player.Key(playerID, resultPrefix(id.Series)+id.Name)
}

func shardPartition(id ID, shard int) string { return fmt.Sprintf("BOARD#%s#%d", id, shard) }

func entriesOf(id ID, shard int) store.Range {
	return store.Range{Partition: shardPartition(id, shard), Prefix: entryPrefix}
}

// entryKey sorts by score, then by arrival.
func entryKey(id ID, playerID string, result storedResult) store.Key {
	return store.Key{
		Partition: shardPartition(id, result.Shard),
		Sort:      fmt.Sprintf("%s%05d#%016d#%s", entryPrefix, result.code(), result.ReceivedAt.UnixMicro(), playerID),
	}
}

func entryPlayer(key store.Key) string { return key.Sort[strings.LastIndexByte(key.Sort, '#')+1:] }

// headKey names the copy of an entry that an earlier release may have made; see [storedResult.CopiedToHead].
func headKey(id ID, entry store.Key) store.Key {
	return store.Key{Partition: "HEAD#" + id.String(), Sort: entry.Sort}
}

// revisionKey names an empty item that is rewritten whenever a shard loses an
// entry or has a counter corrected. A recount makes its corrections depend on it.
func revisionKey(id ID, shard int) store.Key {
	return store.Key{Partition: shardPartition(id, shard), Sort: "REVISION"}
}

// laneKey gives each lane a partition, which keeps its writes off the entries'.
func laneKey(id ID, shard, lane int) store.Key {
	return store.Key{Partition: fmt.Sprintf("TALLY#%s#%d#%d", id, shard, lane), Sort: "COUNTS"}
}

func sealKey(id ID) store.Key { return store.Key{Partition: "SEAL#" + id.String(), Sort: "COUNTS"} }
