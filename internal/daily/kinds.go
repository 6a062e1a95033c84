package daily

import (
	"cmp"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that this package keeps, or whose keys it reads.
func Kinds() store.Kinds {
	return store.Kinds{
		store.Documents("DEAL#", dealSort, func(record store.Record[Deal]) error {
			deal := record.Value
			return cmp.Or(
				store.Require(record.Key == dealKey(deal.id()), "its date is not that of its key"),
				store.Require(deal.Deck != engine.Deck{}, "it has no deck"),
				deal.Check(),
			)
		}),
		store.Documents(player.AnyPartition, anyMonthPrefix, func(month store.Record[storedMonth]) error {
			_, err := firstOfMonth(month.Key)
			return store.Require(err == nil, "its key names no month")
		}),
		store.Documents(player.AnyPartition, "RESULT#", namesADate),
		store.Documents(player.AnyPartition, "RESULT-"+BonusSeries+"#", namesADate),
	}
}

func namesADate(result store.Record[struct{}]) error {
	_, date, _ := strings.Cut(result.Key.Sort, "#")
	_, err := calendar.Parse(date)
	return store.Require(err == nil, "its key names no date")
}
