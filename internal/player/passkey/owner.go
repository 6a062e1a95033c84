package passkey

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// owner is a player as the WebAuthn library needs one.
type owner struct {
	player.Public
	stored      store.Record[[]player.StoredPasskey]
	credentials []webauthn.Credential
}

func (s *Service) loadOwner(ctx context.Context, who player.Public) (*owner, error) {
	stored, err := s.players.LoadPasskeys(ctx, who.ID)
	if err != nil {
		return nil, err
	}
	credentials := make([]webauthn.Credential, len(stored.Value))
	for i, passkey := range stored.Value {
		if err := json.Unmarshal(passkey.Credential, &credentials[i]); err != nil {
			return nil, err
		}
	}
	return &owner{who, stored, credentials}, nil
}

func (o *owner) WebAuthnID() []byte                         { return []byte(o.ID) }
func (o *owner) WebAuthnName() string                       { return o.Name }
func (o *owner) WebAuthnDisplayName() string                { return o.Name }
func (o *owner) WebAuthnCredentials() []webauthn.Credential { return o.credentials }

func (o *owner) checkRoom() error {
	if len(o.credentials) >= maxPasskeys {
		return problem.New(problem.TooManyPasskeys, "you have %d passkeys: remove one first", maxPasskeys).WithLimit(maxPasskeys)
	}
	return nil
}

func (o *owner) indexOf(credential *webauthn.Credential) int {
	return slices.IndexFunc(o.credentials, func(known webauthn.Credential) bool { return slices.Equal(known.ID, credential.ID) })
}

// encodeCredential leaves out the attestation, which is never checked again and
// can be large.
func encodeCredential(credential *webauthn.Credential) (json.RawMessage, error) {
	credential.Attestation = webauthn.CredentialAttestation{}
	return json.Marshal(credential)
}
