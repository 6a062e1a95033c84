package player

import (
	"context"
	"log/slog"
	"time"

	"github.com/pyramid-daily/pyramid/internal/code"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// A link code has 50 bits: 60 guesses at 10,000 live codes win once in two billion.
	linkCodeGroups    = 2
	linkCodeLife      = 10 * time.Minute
	recoveryKeyGroups = 5
)

var (
	wrongGuesses = limit.Limit{Name: "guess", Most: 60, Window: linkCodeLife, Refusal: "too many wrong codes from this address"}
	linkCodes    = limit.Limit{Name: "link", Most: 20, Window: linkCodeLife, Refusal: "too many link codes"}
)

// grant is what a code's hash leads to.
type grant struct {
	PlayerID  string    `json:"playerId"`
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
}

func linkKey(hash string) store.Key { return store.Key{Partition: "LINK#" + hash, Sort: "GRANT"} }
func recoveryKey(hash string) store.Key {
	return store.Key{Partition: "RECOVERY#" + hash, Sort: "GRANT"}
}

// MarkSignedIn records that the player has a way to sign in elsewhere, together
// with the changes that give them one.
func (s *Service) MarkSignedIn(ctx context.Context, caller Session, changes ...store.Change) error {
	profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(caller.ID))
	if err != nil {
		return err
	}
	if err := admitWrite(ctx, profile, s.Now()); err != nil {
		return err
	}
	profile.Value.SignedIn = true
	return s.Table.Write(ctx, append(changes, saveProfile(profile))...)
}

// NewLinkCode makes a code that adds one device.
func (s *Service) NewLinkCode(ctx context.Context, caller Session) (linkCode string, expiresAt time.Time, err error) {
	if err := linkCodes.Take(ctx, s.Table, caller.ID, s.Now()); err != nil {
		return "", time.Time{}, err
	}
	expiresAt = s.now().Add(linkCodeLife)
	err = store.Retry(ctx, func() error {
		linkCode = code.New(linkCodeGroups)
		record := store.NewRecord(linkKey(code.HashTyped(linkCode)), grant{caller.ID, expiresAt})
		return s.MarkSignedIn(ctx, caller, record.Save().Expiring(expiresAt))
	})
	return linkCode, expiresAt, err
}

// NewRecoveryKey makes a key that adds devices until another replaces it.
func (s *Service) NewRecoveryKey(ctx context.Context, caller Session) (key string, err error) {
	err = s.update(ctx, caller.ID, func(profile *storedProfile) (changes []store.Change) {
		if profile.RecoveryHash != "" {
			changes = append(changes, store.Erasing(recoveryKey(profile.RecoveryHash)))
		}
		key = code.New(recoveryKeyGroups)
		profile.RecoveryHash, profile.SignedIn = code.HashTyped(key), true
		return append(changes, store.NewRecord(recoveryKey(profile.RecoveryHash), grant{PlayerID: caller.ID}).Save())
	})
	return key, err
}

// RedeemLinkCode adds a device, and uses the code up.
func (s *Service) RedeemLinkCode(ctx context.Context, typed string, client Client) (Credentials, error) {
	return s.redeem(ctx, linkKey(code.HashTyped(typed)), client, "that code is wrong, used or expired")
}

// RedeemRecoveryKey adds a device.
func (s *Service) RedeemRecoveryKey(ctx context.Context, typed string, client Client) (Credentials, error) {
	return s.redeem(ctx, recoveryKey(code.HashTyped(typed)), client, "that recovery key is wrong, or has been replaced")
}

// redeem counts a guess before looking, so that guesses sent at once cannot
// outrun the limit, and takes it back if it was right.
func (s *Service) redeem(ctx context.Context, key store.Key, client Client, refusal string) (credentials Credentials, err error) {
	now := s.Now()
	if err := wrongGuesses.Take(ctx, s.Table, client.Address, now); err != nil {
		return credentials, err
	}
	err = store.Retry(ctx, func() error {
		record, err := store.Load[grant](ctx, s.Table, key)
		if err != nil {
			return err
		}
		oneTime := !record.Value.ExpiresAt.IsZero()
		if !record.Exists() || oneTime && !now.Before(record.Value.ExpiresAt) {
			return problem.New(problem.Unauthorized, "%s", refusal)
		}
		proof := record.Unchanged()
		if oneTime {
			proof = record.Delete()
		}
		credentials, err = s.AddDevice(ctx, record.Value.PlayerID, client, proof)
		return err
	})
	if err != nil {
		return Credentials{}, err
	}
	if err := wrongGuesses.Refund(ctx, s.Table, client.Address, now); err != nil {
		slog.WarnContext(ctx, "a right code stays counted as a guess", "error", err)
	}
	return credentials, nil
}
