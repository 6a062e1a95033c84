package passkey

import (
	"context"
	"time"

	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const ceremonyLife = 5 * time.Minute

var ceremonies = limit.Limit{Name: "passkey", Most: 120, Window: 10 * time.Minute, Refusal: "too many passkey requests from this address"}

// storedCeremony is a request to a browser, to make a passkey or to sign with
// one, that has yet to be answered.
type storedCeremony struct {
	// Session is what the WebAuthn library checks the answer against.
	Session   webauthn.SessionData `json:"session"`
	ExpiresAt time.Time            `json:"expiresAt"`
}

// ceremonyKey finds a ceremony by the random text that the browser signs and
// sends back, which WebAuthn calls the challenge.
func ceremonyKey(nonce string) store.Key {
	return store.Key{Partition: "CEREMONY#" + randomcode.Hash(nonce), Sort: "CEREMONY"}
}

// newCeremony counts a ceremony against its client, and returns the change that stores it.
func (s *Service) newCeremony(ctx context.Context, session *webauthn.SessionData, client player.Client) (store.Change, error) {
	now := s.players.Now()
	record := store.NewRecord(ceremonyKey(session.Challenge), storedCeremony{*session, now.Add(ceremonyLife)})
	return record.Save().Expiring(record.Value.ExpiresAt), s.players.Limiter.Take(ctx, ceremonies, client.Address, now)
}

// loadCeremony returns refusal for a ceremony that is unknown, used or expired.
func (s *Service) loadCeremony(ctx context.Context, nonce string, refusal error) (store.Record[storedCeremony], error) {
	record, err := store.Load[storedCeremony](ctx, s.players.Table, ceremonyKey(nonce))
	if err == nil && !s.players.Now().Before(record.Value.ExpiresAt) {
		err = refusal
	}
	return record, err
}
