// Package player keeps players, their devices, and their ways of signing in.
//
// Everything of one player's lives in one partition, whichever package keeps it,
// and [Guard] ties each write there to the player's profile. Names live only in
// the profile, so a rename is one write.
package player

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/player/names"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// DefaultSignupLimit is how many players one address may make in an hour.
const DefaultSignupLimit = 120

// AnyPartition starts the partition of every player.
const AnyPartition = "PLAYER#"

// Key names an item in a player's partition.
func Key(id, sort string) store.Key { return store.Key{Partition: AnyPartition + id, Sort: sort} }

// Range selects those of a player's items whose sort keys start with a prefix.
func Range(id, prefix string) store.Range {
	return store.Range{Partition: AnyPartition + id, Prefix: prefix}
}

// Owner returns the id of the player whose partition a key is in.
func Owner(key store.Key) string { return strings.TrimPrefix(key.Partition, AnyPartition) }

// storedProfile is the item whose presence means that a player exists.
type storedProfile struct {
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"createdAt"`
	// Anonymous keeps the name from strangers, by the player's own choice.
	Anonymous bool `json:"anonymous,omitempty"`
	Marks
	// SignedIn is set by the first passkey, link code or recovery key, and stays.
	SignedIn bool `json:"signedIn,omitempty"`
	// RecoveryHash is the hash of the recovery key, if there is one.
	RecoveryHash string `json:"recoveryHash,omitempty"`
	// Draft is a recovery key that the player has yet to confirm having seen.
	Draft storedDraft `json:"recoveryDraft,omitzero"`
	// Hosting is set for a host's user, who has no other way in.
	Hosting storedHosting `json:"hosting,omitzero"`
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
	// The rest is for the boards, and is never sent.
	Anonymous bool `json:"-"`
	Unlisted  bool `json:"-"`
	Deleted   bool `json:"-"`
}

// public is the player as they see themselves.
func public(profile profileRecord) Public {
	return Public{Owner(profile.Key), profile.Value.Name, profile.Value.Anonymous, profile.Value.Unlisted, !profile.Exists()}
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
	Hosts       *host.Service
	// SigningSecret is needed only to sign a host's users in. No export has it.
	SigningSecret string
}

// Choices are what a player sets in their profile. One that is nil is left as it is.
type Choices struct {
	Name      *string `json:"name"`
	Anonymous *bool   `json:"anonymous"`
}

func (c Choices) applyTo(profile *storedProfile) (err error) {
	if c.Anonymous != nil {
		profile.Anonymous = *c.Anonymous
	}
	if c.Name != nil {
		profile.Name, err = names.Check(*c.Name)
	}
	return err
}

// Create makes a player with one device. Without a name, one is made up.
func (s *Service) Create(ctx context.Context, choices Choices, client Client) (Credentials, error) {
	profile := storedProfile{Name: names.MakeUp(), CreatedAt: s.now()}
	if err := choices.applyTo(&profile); err != nil {
		return Credentials{}, err
	}
	signups := limit.Limit{Name: "signup", Most: s.SignupLimit, Window: time.Hour, Refusal: "too many new players from this address"}
	if err := s.Limiter.Take(ctx, signups, client.Address, s.Now()); err != nil {
		return Credentials{}, err
	}
	id := randomcode.NewID()
	token := makeToken(id, rand.Text())
	err := s.Table.Write(ctx, store.NewRecord(profileKey(id), profile).Save(), s.newDevice(token, client))
	return Credentials{Public{ID: id, Name: profile.Name}, token}, err
}

// Change edits the caller's profile, and returns the caller as they then are.
func (s *Service) Change(ctx context.Context, caller Session, choices Choices) (Session, error) {
	if choices == (Choices{}) {
		// A request that changes nothing is refused as one that lacks its name.
		choices.Name = new("")
	}
	err := store.Retry(ctx, func() error {
		profile, err := s.loadForWrite(ctx, caller.ID)
		if err := cmp.Or(choices.applyTo(&profile.Value), err); err != nil {
			return err
		}
		caller.Name, caller.Anonymous = profile.Value.Name, profile.Value.Anonymous
		return s.Table.Write(ctx, saveProfile(profile))
	})
	return caller, err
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

// Lookup returns players as their friends see them, in order. A caller that shows
// them to strangers must also leave out the names and ids of those who are Anonymous.
func (s *Service) Lookup(ctx context.Context, ids ...string) ([]Public, error) {
	profiles, err := store.LoadEach[storedProfile](ctx, s.Table, ids, profileKey)
	players := make([]Public, len(profiles))
	for i, profile := range profiles {
		players[i] = public(profile)
		if profile.Value.Hidden {
			players[i].Name = ""
		}
	}
	return players, err
}

// Existing returns those of some players who have not been deleted, in order.
func (s *Service) Existing(ctx context.Context, ids ...string) (existing []string, err error) {
	profiles, err := store.LoadEach[storedProfile](ctx, s.Table, ids, profileKey)
	for i, profile := range profiles {
		if profile.Exists() {
			existing = append(existing, ids[i])
		}
	}
	return existing, err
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
