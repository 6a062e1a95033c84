package leaderboard

import (
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// DefaultShards suits some hundreds of uploads a second on DynamoDB; see docs/running/cost.md for more.
	DefaultShards = 16
	// MaxShards keeps a board's queries few enough to send at once.
	MaxShards = 100
	// defaultLanes is a trade: with more, fewer uploads meet on an item, and each
	// reading of the counts costs more.
	defaultLanes = 4
)

// Layout is how a challenge's board is spread over the table. It is stored with
// the challenge, since results can only be found in the layout that they were written in.
type Layout struct {
	// Shards is the number of parts that the board is split into, so that no
	// partition takes all uploads. Each result goes to one at random.
	Shards int `json:"shards"`
	// Lanes is the number of items that share out a shard's counters. It is 0 in
	// [store.FirstFormat], where each counter is an item.
	Lanes int `json:"lanes,omitempty"`
}

// NewLayout is the layout for a new challenge. An item that holds it is of [store.CountsFormat].
func NewLayout(shards int) Layout { return Layout{shards, defaultLanes} }

// SmallLayout suits a challenge among people who know each other. Its board is
// one query and its counters one item, which takes some tens of uploads a second.
var SmallLayout = Layout{Shards: 1, Lanes: 1}

// Reads reports whether results written in another layout can all be found in this one.
func (l Layout) Reads(other Layout) bool { return l.Shards >= other.Shards && l.Lanes == other.Lanes }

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

func (id ID) resultKey(playerID string) store.Key {
	return player.Key(playerID, resultPrefix(id.Series)+id.Name)
}

func (id ID) shardPartition(shard int) string { return fmt.Sprintf("BOARD#%s#%d", id, shard) }

func (id ID) entries(shard int) store.Range {
	return store.Range{Partition: id.shardPartition(shard), Prefix: entryPrefix}
}

// entryKey sorts by score, then by arrival.
func (id ID) entryKey(playerID string, result storedResult) store.Key {
	return store.Key{
		Partition: id.shardPartition(result.Shard),
		Sort:      fmt.Sprintf("%s%05d#%016d#%s", entryPrefix, result.code(), result.ReceivedAt.UnixMicro(), playerID),
	}
}

func entryPlayer(key store.Key) string { return key.Sort[strings.LastIndexByte(key.Sort, '#')+1:] }

// headKey names the copy of an entry that an earlier release may have made; see [storedResult.CopiedToHead].
func (id ID) headKey(entry store.Key) store.Key {
	return store.Key{Partition: "HEAD#" + id.String(), Sort: entry.Sort}
}

// revisionKey names an empty item that is rewritten whenever a shard loses an
// entry or has a counter corrected. A recount makes its corrections depend on it.
func (id ID) revisionKey(shard int) store.Key {
	return store.Key{Partition: id.shardPartition(shard), Sort: "REVISION"}
}

// laneKey gives each lane a partition, which keeps its writes off the entries'.
func (id ID) laneKey(shard, lane int) store.Key {
	return store.Key{Partition: fmt.Sprintf("TALLY#%s#%d#%d", id, shard, lane), Sort: "COUNTS"}
}

func (id ID) sealKey() store.Key { return store.Key{Partition: "SEAL#" + id.String(), Sort: "COUNTS"} }
