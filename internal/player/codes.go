package player

import (
	"context"
	"log/slog"
	"time"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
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

	errBadLinkCode    = problem.New(problem.Unauthorized, "that code is wrong, used or expired")
	errBadRecoveryKey = problem.New(problem.Unauthorized, "that recovery key is wrong, or has been replaced")
)

// storedGrant is what the hash of a link code or a recovery key leads to.
type storedGrant struct {
	PlayerID string `json:"playerId"`
	// ExpiresAt is set for a link code.
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
	// Maker is the sort key of the device that made a link code, which dies with it.
	Maker string `json:"maker,omitempty"`
}

// storedDraft is a recovery key that works already, beside the one that it is to replace.
type storedDraft struct {
	Hash string `json:"hash"`
	// DeviceID is the device that asked for it.
	DeviceID string `json:"deviceId"`
}

func linkGrantKey(hash string) store.Key { return store.Key{Partition: "LINK#" + hash, Sort: "GRANT"} }

func recoveryGrantKey(hash string) store.Key {
	return store.Key{Partition: "RECOVERY#" + hash, Sort: "GRANT"}
}

// NewLinkCode makes a code that adds one device.
func (s *Service) NewLinkCode(ctx context.Context, caller Session) (linkCode string, expiresAt time.Time, err error) {
	if err := s.Limiter.Take(ctx, linkCodes, caller.ID, s.Now()); err != nil {
		return "", time.Time{}, err
	}
	expiresAt = s.now().Add(linkCodeLife)
	err = store.Retry(ctx, func() error {
		linkCode = randomcode.New(linkCodeGroups)
		grant := store.NewRecord(linkGrantKey(randomcode.HashTyped(linkCode)), storedGrant{caller.ID, expiresAt, caller.device.Key.Sort})
		// A ticket from the code's last moment still needs the grant.
		return s.AddWayIn(ctx, caller, grant.Save().Expiring(expiresAt.Add(ticketLife)))
	})
	return linkCode, expiresAt, err
}

// NewRecoveryKey makes a key that adds devices, and ends any other at once.
func (s *Service) NewRecoveryKey(ctx context.Context, caller Session) (string, error) {
	return s.makeRecoveryKey(ctx, caller, func(profile *storedProfile, hash string) []store.Change {
		ended := append(profile.endRecoveryKey(), profile.endDraft()...)
		profile.RecoveryHash, profile.SignedIn = hash, true
		return ended
	})
}

// DraftRecoveryKey makes a key that ends no other but an earlier draft, so that
// a player whose reply is lost keeps the key that they have. A draft signs in,
// since the player may have saved it though the confirmation was lost.
func (s *Service) DraftRecoveryKey(ctx context.Context, caller Session) (string, error) {
	return s.makeRecoveryKey(ctx, caller, func(profile *storedProfile, hash string) []store.Change {
		ended := profile.endDraft()
		profile.Draft = storedDraft{hash, deviceID(caller.device.Key)}
		return ended
	})
}

func (s *Service) makeRecoveryKey(ctx context.Context, caller Session, keep func(profile *storedProfile, hash string) []store.Change) (key string, err error) {
	err = store.Retry(ctx, func() error {
		key = randomcode.New(recoveryKeyGroups)
		hash := randomcode.HashTyped(key)
		grant := store.NewRecord(recoveryGrantKey(hash), storedGrant{PlayerID: caller.ID})
		return s.changeWaysIn(ctx, caller, func(profile *storedProfile) ([]store.Change, error) {
			return append(keep(profile, hash), grant.Save()), nil
		})
	})
	return key, err
}

// ConfirmRecoveryKey makes a draft the recovery key, and ends the old one. It is safe to repeat.
func (s *Service) ConfirmRecoveryKey(ctx context.Context, caller Session, typed string) error {
	hash := randomcode.HashTyped(typed)
	return store.Retry(ctx, func() error {
		return s.changeWaysIn(ctx, caller, func(profile *storedProfile) ([]store.Change, error) {
			if hash == profile.RecoveryHash {
				return nil, nil
			}
			if hash != profile.Draft.Hash {
				// Not 401, which would tell the caller that their token is dead.
				return nil, problem.New(problem.BadRequest, "that is not your latest draft of a recovery key: make a new one")
			}
			ended := profile.endRecoveryKey()
			profile.RecoveryHash, profile.Draft, profile.SignedIn = hash, storedDraft{}, true
			return ended, nil
		})
	})
}

func (p *storedProfile) endRecoveryKey() []store.Change { return endGrant(&p.RecoveryHash) }

func (p *storedProfile) endDraft() []store.Change {
	p.Draft.DeviceID = ""
	return endGrant(&p.Draft.Hash)
}

// endGrant clears a recovery key's hash, and returns the change that removes its grant, if it has one.
func endGrant(hash *string) (changes []store.Change) {
	if *hash != "" {
		changes = append(changes, store.Erasing(recoveryGrantKey(*hash)))
	}
	*hash = ""
	return changes
}

// ByLinkCode offers a link code as a person typed it.
func (s *Service) ByLinkCode(typed string, client Client) Offer {
	return s.countingGuesses(client, func(ctx context.Context) (Proof, error) {
		proof, expiresAt, err := s.checkLinkCode(ctx, randomcode.HashTyped(typed))
		if err == nil && !s.Now().Before(expiresAt) {
			return Proof{}, errBadLinkCode
		}
		return proof, err
	})
}

// ByRecoveryKey offers a recovery key as a person typed it.
func (s *Service) ByRecoveryKey(typed string, client Client) Offer {
	return s.countingGuesses(client, func(ctx context.Context) (Proof, error) {
		return s.checkRecoveryKey(ctx, randomcode.HashTyped(typed))
	})
}

// countingGuesses counts a guess before looking, so that guesses sent at once
// cannot outrun the limit, and takes it back unless it was wrong.
func (s *Service) countingGuesses(client Client, guess Offer) Offer {
	return func(ctx context.Context) (Proof, error) {
		now := s.Now()
		if err := s.Limiter.Take(ctx, wrongGuesses, client.Address, now); err != nil {
			return Proof{}, err
		}
		proof, err := guess(ctx)
		if problem.Is(err, problem.Unauthorized) {
			return Proof{}, err
		}
		if err := s.Limiter.Refund(ctx, wrongGuesses, client.Address, now); err != nil {
			slog.WarnContext(ctx, "a code that was not wrong stays counted as a guess", "error", err)
		}
		return proof, err
	}
}

func (s *Service) checkLinkCode(ctx context.Context, hash string) (_ Proof, expiresAt time.Time, _ error) {
	grant, err := store.Load[storedGrant](ctx, s.Table, linkGrantKey(hash))
	if err != nil {
		return Proof{}, expiresAt, err
	}
	if !grant.Exists() {
		return Proof{}, expiresAt, errBadLinkCode
	}
	maker, err := store.Load[storedDevice](ctx, s.Table, Key(grant.Value.PlayerID, grant.Value.Maker))
	if err != nil {
		return Proof{}, expiresAt, err
	}
	if !maker.Exists() {
		return Proof{}, expiresAt, errBadLinkCode
	}
	proof := Proof{way: wayIn{PlayerID: grant.Value.PlayerID, LinkHash: hash}, onSignIn: []store.Change{grant.Delete(), maker.Unchanged()}}
	return proof, grant.Value.ExpiresAt, nil
}

func (s *Service) checkRecoveryKey(ctx context.Context, hash string) (Proof, error) {
	grant, err := store.Load[storedGrant](ctx, s.Table, recoveryGrantKey(hash))
	if err != nil {
		return Proof{}, err
	}
	// The profile has the last word, since an import can bring back the grant of a key that has ended.
	if grant.Exists() {
		profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(grant.Value.PlayerID))
		if err != nil {
			return Proof{}, err
		}
		if hash == profile.Value.RecoveryHash || hash == profile.Value.Draft.Hash {
			return Proof{way: wayIn{PlayerID: grant.Value.PlayerID, RecoveryHash: hash}, onSignIn: []store.Change{grant.Unchanged()}}, nil
		}
	}
	return Proof{}, errBadRecoveryKey
}
