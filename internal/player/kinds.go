package player

import (
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{
		store.Documents[storedProfile](AnyPartition, "PROFILE"),
		store.Documents(AnyPartition, devicePrefix, func(device deviceRecord) error {
			return store.Require(len(device.Key.Sort) == len(devicePrefix+randomcode.Hash("")), "its key holds no hash of a token")
		}),
		store.Documents[[]StoredPasskey](AnyPartition, "PASSKEYS"),
		store.Documents[storedHostUser](hostUserPrefix, "USER"),
		store.Documents[storedGrant]("LINK#", "GRANT"),
		store.Documents[storedGrant]("RECOVERY#", "GRANT"),
		store.Documents[storedTicket]("TICKET#", "TICKET"),
		store.Counters("LIMIT#", ""),
	}
}
