package passkey

import (
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that this package keeps, or reads a part of.
func Kinds() store.Kinds {
	return store.Kinds{
		store.Documents[storedCeremony]("CEREMONY#", "CEREMONY"),
		store.Documents[[]struct{ Credential webauthn.Credential }](player.AnyPartition, "PASSKEYS"),
	}
}
