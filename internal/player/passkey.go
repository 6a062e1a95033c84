package player

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// StoredPasskey is one entry of the item that holds all of a player's passkeys.
type StoredPasskey struct {
	// ID is ours, for the routes. WebAuthn's own id is in Credential.
	ID string `json:"id"`
	// Label describes the device that it was added on.
	Label     string    `json:"label"`
	CreatedAt time.Time `json:"createdAt"`
	// Credential holds the public key, in a form that only package passkey reads.
	Credential json.RawMessage `json:"credential"`
}

// Passkey is a passkey as its owner sees it.
type Passkey struct {
	ID        string    `json:"id"`
	Label     string    `json:"label"`
	CreatedAt time.Time `json:"createdAt"`
}

// View leaves the credential out.
func (p StoredPasskey) View() Passkey { return Passkey{p.ID, p.Label, p.CreatedAt} }

// passkeysKey names the item that lists a player's passkeys.
func passkeysKey(playerID string) store.Key { return Key(playerID, "PASSKEYS") }

// LoadPasskeys reads a player's passkeys, oldest first.
func (s *Service) LoadPasskeys(ctx context.Context, playerID string) (store.Record[[]StoredPasskey], error) {
	return store.Load[[]StoredPasskey](ctx, s.Table, passkeysKey(playerID))
}

// Passkeys lists the caller's passkeys, oldest first.
func (s *Service) Passkeys(ctx context.Context, caller Session) ([]Passkey, error) {
	record, err := s.LoadPasskeys(ctx, caller.ID)
	passkeys := make([]Passkey, len(record.Value))
	for i, passkey := range record.Value {
		passkeys[i] = passkey.View()
	}
	return passkeys, err
}

// RemovePasskey removes one of the caller's passkeys.
func (s *Service) RemovePasskey(ctx context.Context, caller Session, id string) error {
	return store.Retry(ctx, func() error {
		record, err := s.LoadPasskeys(ctx, caller.ID)
		if err != nil {
			return err
		}
		at := indexOfPasskey(record.Value, id)
		if at < 0 {
			return problem.New(problem.NotFound, "you have no such passkey")
		}
		record.Value = slices.Delete(record.Value, at, at+1)
		return s.Table.Write(ctx, record.Save())
	})
}

// PasskeyProof is the proof of a passkey whose signature has been checked. The
// changes end its ceremony, and are made with the preview or the sign-in.
func PasskeyProof(playerID, passkeyID string, changes ...store.Change) Proof {
	return Proof{way: wayIn{PlayerID: playerID, PasskeyID: passkeyID}, onCheck: changes}
}

func (s *Service) checkPasskeyKept(ctx context.Context, way wayIn) (Proof, error) {
	record, err := s.LoadPasskeys(ctx, way.PlayerID)
	if err == nil && indexOfPasskey(record.Value, way.PasskeyID) < 0 {
		return Proof{}, errBadTicket
	}
	return Proof{way: way, onSignIn: []store.Change{record.Unchanged()}}, err
}

func indexOfPasskey(passkeys []StoredPasskey, id string) int {
	return slices.IndexFunc(passkeys, func(passkey StoredPasskey) bool { return passkey.ID == id })
}
