// Package player keeps players, their devices, and their ways of signing in.
//
// Everything of one player's lives in one partition, whichever package keeps it,
// and [Guard] ties each write there to the player's profile. Names live only in
// the profile, so a rename is one write.
package player

import (
	"context"
	"crypto/rand"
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

const partitionPrefix = "PLAYER#"

// Key names an item in a player's partition.
func Key(id, sort string) store.Key { return store.Key{Partition: partitionPrefix + id, Sort: sort} }

// Owner returns the id of the player whose partition a key is in.
func Owner(key store.Key) string { return strings.TrimPrefix(key.Partition, partitionPrefix) }

// storedProfile is the item whose presence means that a player exists.
type storedProfile struct {
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"createdAt"`
	// Hidden keeps the name from other players, on the operator's word.
	Hidden bool `json:"hidden,omitempty"`
	// SignedIn is set by the first passkey, link code or recovery key, and stays.
	SignedIn bool `json:"signedIn,omitempty"`
	// RecoveryHash is the hash of the recovery key, if there is one.
	RecoveryHash string `json:"recoveryHash,omitempty"`
	// Draft is a recovery key that the player has yet to confirm having seen.
	Draft storedDraft `json:"recoveryDraft,omitzero"`
	// MergedInto is the player who took this one's games over.
	MergedInto string `json:"mergedInto,omitempty"`
	// DeletingUntil is set while a deletion runs. Until then writes are refused.
	// After it the deletion is taken to have failed, and a write clears it.
	DeletingUntil time.Time `json:"deletingUntil,omitzero"`
}

type profileRecord = store.Record[storedProfile]

func profileKey(id string) store.Key { return Key(id, "PROFILE") }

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

// Service keeps the players.
type Service struct {
	Table   store.Table
	Now     func() time.Time
	Limiter limit.Limiter
	// SignupLimit is players an hour from one address, or 0 for no limit.
	SignupLimit int
}

// Create makes a player with one device. Without a name, one is made up.
func (s *Service) Create(ctx context.Context, name *string, client Client) (Credentials, error) {
	profile := storedProfile{Name: names.MakeUp(), CreatedAt: s.now()}
	if name != nil {
		checked, err := names.Check(*name)
		if err != nil {
			return Credentials{}, err
		}
		profile.Name = checked
	}
	signups := limit.Limit{Name: "signup", Most: s.SignupLimit, Window: time.Hour, Refusal: "too many new players from this address"}
	if err := s.Limiter.Take(ctx, signups, client.Address, s.Now()); err != nil {
		return Credentials{}, err
	}
	id := code.NewID()
	token := makeToken(id, rand.Text())
	err := s.Table.Write(ctx, store.NewRecord(profileKey(id), profile).Save(), s.newDevice(token, client))
	return Credentials{Public{id, profile.Name}, token}, err
}

// Rename changes a player's name, and returns it as stored.
func (s *Service) Rename(ctx context.Context, id, name string) (string, error) {
	name, err := names.Check(name)
	if err != nil {
		return "", err
	}
	return name, store.Retry(ctx, func() error {
		rename, err := s.Renaming(ctx, id, name)
		if err != nil {
			return err
		}
		return s.Table.Write(ctx, rename)
	})
}

// Renaming returns the change that renames a player, for a write that does more.
func (s *Service) Renaming(ctx context.Context, id, name string) (store.Change, error) {
	name, err := names.Check(name)
	if err != nil {
		return store.Change{}, err
	}
	profile, err := s.loadForWrite(ctx, id)
	profile.Value.Name = name
	return saveProfile(profile), err
}

// SetHidden hides a player's name from others, whatever it is changed to, or shows it again.
func (s *Service) SetHidden(ctx context.Context, id string, hidden bool) error {
	return store.Retry(ctx, func() error {
		profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(id))
		if err != nil {
			return err
		}
		if !profile.Exists() {
			return problem.New(problem.NotFound, "there is no player %.32q", id)
		}
		profile.Value.Hidden = hidden
		return s.Table.Write(ctx, profile.Save())
	})
}

// Lookup returns distinct players as others see them, in order.
func (s *Service) Lookup(ctx context.Context, ids ...string) ([]Public, error) {
	profiles, err := s.loadProfiles(ctx, ids)
	players := make([]Public, len(profiles))
	for i, profile := range profiles {
		players[i].ID = ids[i]
		if !profile.Value.Hidden {
			players[i].Name = profile.Value.Name
		}
	}
	return players, err
}

// Existing returns those of some distinct players who have not been deleted, in order.
func (s *Service) Existing(ctx context.Context, ids ...string) (existing []string, err error) {
	profiles, err := s.loadProfiles(ctx, ids)
	for i, profile := range profiles {
		if profile.Exists() {
			existing = append(existing, ids[i])
		}
	}
	return existing, err
}

func (s *Service) loadProfiles(ctx context.Context, ids []string) ([]profileRecord, error) {
	keys := make([]store.Key, len(ids))
	for i, id := range ids {
		keys[i] = profileKey(id)
	}
	return store.LoadAll[storedProfile](ctx, s.Table, keys)
}

// loadForWrite reads a profile that is about to be changed, and refuses as the guard would.
func (s *Service) loadForWrite(ctx context.Context, id string) (profileRecord, error) {
	profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(id))
	if err != nil {
		return profile, err
	}
	return profile, admitWrite(ctx, profile, s.Now())
}

func (s *Service) now() time.Time { return s.Now().UTC().Truncate(time.Millisecond) }
