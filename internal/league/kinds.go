package league

import (
	"cmp"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{
		store.Documents("LEAGUE#", "LEAGUE", func(stored record) error {
			league := stored.Value
			return cmp.Or(
				store.Require(stored.Key == leagueKey(league.ID), "its id is not that of its key"),
				store.Require(league.has(league.OwnerID), "its owner is not a member"),
				store.Require(store.Distinct(league.Members), "it lists a member twice"),
			)
		}),
		store.Documents[string]("INVITE#", "INVITE"),
		store.Documents(player.AnyPartition, "LEAGUES", func(seats store.Record[[]string]) error {
			return store.Require(store.Distinct(seats.Value), "it lists a league twice")
		}),
	}
}
