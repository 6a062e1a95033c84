package leaderboard

import (
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// anyResultPrefix starts the sort keys of the results of every series.
	anyResultPrefix = "RESULT"
	entryPrefix     = "ENTRY#"
	asidePrefix     = "ASIDE#"
)

func resultPrefix(series string) string {
	if series == "" {
		return anyResultPrefix + "#"
	}
	return anyResultPrefix + "-" + series + "#"
}

func resultKey(id challenge.ID, playerID string) store.Key {
	return player.Key(playerID, resultPrefix(id.Series)+id.Name)
}

// asideKey names a game that gave way to the result that stands for its owner. No player sends two for one challenge.
func asideKey(id challenge.ID, ownerID, sender string) store.Key {
	return player.Key(ownerID, asidePrefix+id.String()+"#"+sender)
}

// idOfResult reads the challenge from a [resultKey] or an [asideKey].
func idOfResult(key store.Key) challenge.ID {
	head, rest, _ := strings.Cut(key.Sort, "#")
	if head+"#" == asidePrefix {
		text, _, _ := strings.Cut(rest, "#")
		id, _ := challenge.ParseID(text)
		return id
	}
	return challenge.ID{Series: strings.TrimPrefix(strings.TrimPrefix(head, anyResultPrefix), "-"), Name: rest}
}

func shardPartition(id challenge.ID, shard int) string { return fmt.Sprintf("BOARD#%s#%d", id, shard) }

func entriesOf(id challenge.ID, shard int) store.Range {
	return store.Range{Partition: shardPartition(id, shard), Prefix: entryPrefix}
}

// entryKey sorts by score, then by arrival.
func entryKey(id challenge.ID, playerID string, result storedResult) store.Key {
	return store.Key{
		Partition: shardPartition(id, result.Shard),
		Sort:      fmt.Sprintf("%s%05d#%016d#%s", entryPrefix, result.code(), result.ReceivedAt.UnixMicro(), playerID),
	}
}

func entryPlayer(key store.Key) string { return key.Sort[strings.LastIndexByte(key.Sort, '#')+1:] }

// revisionKey names an empty item that is rewritten whenever a shard loses an
// entry or has a counter corrected. A recount makes its corrections depend on it.
func revisionKey(id challenge.ID, shard int) store.Key {
	return store.Key{Partition: shardPartition(id, shard), Sort: "REVISION"}
}

// laneKey gives each lane a partition, which keeps its writes off the entries'.
func laneKey(id challenge.ID, shard, lane int) store.Key {
	return store.Key{Partition: fmt.Sprintf("TALLY#%s#%d#%d", id, shard, lane), Sort: "COUNTS"}
}

func sealKey(id challenge.ID) store.Key {
	return store.Key{Partition: "SEAL#" + id.String(), Sort: "COUNTS"}
}
