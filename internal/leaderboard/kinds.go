package leaderboard

import (
	"cmp"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	checkResult := func(result store.Record[storedResult]) error {
		id := idOfResult(result.Key)
		parsed, ok := challenge.ParseID(id.String())
		return cmp.Or(
			store.Require(ok && parsed == id, "its key names no challenge"),
			store.Require(result.Value.Shard >= 0 && result.Value.Shard < challenge.MaxShards, "no board has that shard"),
		)
	}
	return store.Kinds{
		store.Documents(player.AnyPartition, anyResultPrefix, checkResult),
		store.Documents(player.AnyPartition, asidePrefix, checkResult),
		store.Documents("BOARD#", entryPrefix, func(entry store.Record[storedEntry]) error {
			return store.Require(entrySort.MatchString(entry.Key.Sort), "its key is no place on a board")
		}),
		store.Counters("TALLY#", "COUNTS"),
		store.Documents[counts]("SEAL#", "COUNTS"),
	}
}
