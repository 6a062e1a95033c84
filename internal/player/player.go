// Package player keeps players, their devices, and the codes that add a device.
//
// Everything of one player's lives in one partition, whichever package keeps it.
// Names live only in the profile, so a rename or a deletion is one write.
package player

import (
	"context"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/code"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/names"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// DefaultSignupLimit is how many players one address may make in an hour.
const DefaultSignupLimit = 120

const (
	partitionPrefix = "PLAYER#"
	profileSort     = "PROFILE"
)

// Key names an item in a player's partition.
func Key(id, sort string) store.Key { return store.Key{Partition: partitionPrefix + id, Sort: sort} }

// Owner returns the id of the player whose partition a key is in.
func Owner(key store.Key) string { return strings.TrimPrefix(key.Partition, partitionPrefix) }

// storedProfile is what is stored of a player as such.
type storedProfile struct {
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"createdAt"`
	// Hidden keeps the name from other players, on the operator's word.
	Hidden bool `json:"hidden,omitempty"`
	// SignedIn is set by the first passkey, link code or recovery key.
	SignedIn     bool   `json:"signedIn,omitempty"`
	RecoveryHash string `json:"recoveryHash,omitempty"`
	// MergedInto is the player who took this one's games over.
	MergedInto string `json:"mergedInto,omitempty"`
	// DeletingUntil is set while a deletion runs. Until then writes are refused.
	// After it the deletion is taken to have failed, and a write clears it.
	DeletingUntil time.Time `json:"deletingUntil,omitzero"`
}

type profileRecord = store.Record[storedProfile]

func profileKey(id string) store.Key { return Key(id, profileSort) }

func (p storedProfile) endRecoveryKeys() []store.Change {
	if p.RecoveryHash == "" {
		return nil
	}
	return []store.Change{store.Erasing(recoveryKey(p.RecoveryHash))}
}

// Public is a player as others see them. A deleted player has no name.
type Public struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Credentials are what a new device is given.
type Credentials struct {
	Public
	Token string `json:"token"`
}

// Client is where a request came from.
type Client struct{ Address, UserAgent string }

// Service keeps the players.
type Service struct {
	Table store.Table
	Now   func() time.Time
	// SignupLimit is players an hour from one address, or 0 for no limit.
	SignupLimit int
}

// Create makes a player with one device. Without a name, one is made up.
func (s *Service) Create(ctx context.Context, name *string, client Client) (_ Credentials, err error) {
	profile := storedProfile{Name: names.MakeUp(), CreatedAt: s.now()}
	if name != nil {
		if profile.Name, err = names.Check(*name); err != nil {
			return Credentials{}, err
		}
	}
	signups := limit.Limit{Name: "signup", Most: s.SignupLimit, Window: time.Hour, Refusal: "too many new players from this address"}
	if err := signups.Take(ctx, s.Table, client.Address, s.Now()); err != nil {
		return Credentials{}, err
	}
	id := code.NewID()
	token, addDevice := s.newDevice(id, client)
	err = s.Table.Write(ctx, store.NewRecord(profileKey(id), profile).Save(), addDevice)
	return Credentials{Public{id, profile.Name}, token}, err
}

// Rename changes a player's name, and returns it as stored.
func (s *Service) Rename(ctx context.Context, id, name string) (string, error) {
	name, err := names.Check(name)
	if err != nil {
		return "", err
	}
	return name, s.update(ctx, id, func(profile *storedProfile) []store.Change {
		profile.Name = name
		return nil
	})
}

// SetHidden hides a player's name from others, whatever it is changed to, or shows it again.
func (s *Service) SetHidden(ctx context.Context, id string, hidden bool) error {
	return s.update(ctx, id, func(profile *storedProfile) []store.Change {
		profile.Hidden = hidden
		return nil
	})
}

// Lookup returns distinct players as others see them, in order.
func (s *Service) Lookup(ctx context.Context, ids ...string) ([]Public, error) {
	keys := make([]store.Key, len(ids))
	for i, id := range ids {
		keys[i] = profileKey(id)
	}
	profiles, err := store.LoadAll[storedProfile](ctx, s.Table, keys)
	players := make([]Public, len(profiles))
	for i, profile := range profiles {
		if players[i].ID = ids[i]; !profile.Value.Hidden {
			players[i].Name = profile.Value.Name
		}
	}
	return players, err
}

// update edits a profile, together with the other changes that edit returns.
func (s *Service) update(ctx context.Context, id string, edit func(*storedProfile) []store.Change) error {
	return store.Retry(ctx, func() error {
		profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(id))
		if err != nil {
			return err
		}
		if !profile.Exists() {
			return problem.New(problem.NotFound, "there is no player %.32q", id)
		}
		if err := admitWrite(ctx, profile, s.Now()); err != nil {
			return err
		}
		changes := edit(&profile.Value)
		return s.Table.Write(ctx, append(changes, saveProfile(profile))...)
	})
}

func (s *Service) now() time.Time { return s.Now().UTC().Truncate(time.Millisecond) }
