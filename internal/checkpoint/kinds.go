package checkpoint

import (
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{store.Documents[storedGame](player.AnyPartition, slotPrefix), store.Documents[[]string](player.AnyPartition, countedSort)}
}
