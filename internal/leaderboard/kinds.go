package leaderboard

import (
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{
		store.Documents(player.AnyPartition, anyResultPrefix, func(result store.Record[storedResult]) error {
			return store.Require(result.Value.Shard >= 0 && result.Value.Shard < MaxShards, "no board has that shard")
		}),
		store.Documents("BOARD#", entryPrefix, func(entry store.Record[storedEntry]) error {
			return store.Require(boardPosition.MatchString(strings.TrimPrefix(entry.Key.Sort, entryPrefix)), "its key is no place on a board")
		}),
		store.Counters("BOARD#", counterPrefix, func(counter store.Item) error {
			_, err := strconv.Atoi(strings.TrimPrefix(counter.Sort, counterPrefix))
			return store.Require(err == nil, "its key names no score")
		}),
		store.Counters("TALLY#", "COUNTS"),
		store.Documents[counts]("SEAL#", "COUNTS"),
	}
}
