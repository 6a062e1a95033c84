package player

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

var errSignedOut = problem.New(problem.Unauthorized, "the token is unknown, or its device has been signed out")

// Session is a caller whose token has been checked.
type Session struct {
	ID, Name  string
	CreatedAt time.Time
	// SignedIn means that the player has at some time made a passkey, a link code or a recovery key.
	SignedIn bool
	// HasRecoveryKey does not count a draft.
	HasRecoveryKey bool
	// Anonymous means that the player is unnamed to strangers.
	Anonymous bool
	// Host is set for a host's user.
	Host HostUser

	profile profileRecord
	// device is absent for a host's user, and where the operator acts for a player.
	device deviceRecord
}

// Public is the caller as they see themselves.
func (s Session) Public() Public {
	return Public{ID: s.ID, Name: s.Name, Anonymous: s.Anonymous, Unlisted: s.profile.Value.Unlisted}
}

// Profile is what is stored about a player as such, as their download gives it. Of
// a recovery key only the hash is stored, so it says only that there is one.
type Profile struct {
	Public
	CreatedAt time.Time `json:"createdAt"`
	Anonymous bool      `json:"anonymous,omitempty"`
	Marks
	SignedIn            bool     `json:"signedIn"`
	HasRecoveryKey      bool     `json:"hasRecoveryKey"`
	HasRecoveryKeyDraft bool     `json:"hasRecoveryKeyDraft"`
	MergedInto          string   `json:"mergedInto,omitempty"`
	Host                HostUser `json:"host,omitzero"`
}

// Profile is the caller's.
func (s Session) Profile() Profile {
	stored := s.profile.Value
	return Profile{s.Public(), s.CreatedAt, s.Anonymous, stored.Marks, s.SignedIn, s.HasRecoveryKey, stored.Draft.Hash != "", stored.MergedInto, s.Host}
}

// IsDevice reports whether a device id names the calling device.
func (s Session) IsDevice(id string) bool {
	return s.device.Exists() && (id == CurrentDevice || id == deviceID(s.device.Key))
}

// Authenticate finds the player that a token belongs to. Nothing is cached, so
// signing out takes effect at once.
func (s *Service) Authenticate(ctx context.Context, token string) (Session, error) {
	if strings.Count(token, ".") == 2 {
		return Session{}, errNotTraded
	}
	if !randomcode.IsID(tokenOwner(token)) {
		return Session{}, errSignedOut
	}
	if hostOfPass(token) != "" {
		return s.authenticatePass(ctx, token)
	}
	return s.loadSession(ctx, deviceKey(token))
}

// AsOperator stands in for a player, so that the operator can export or delete them.
func (s *Service) AsOperator(ctx context.Context, id string) (Session, error) {
	profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(id))
	if err == nil && !profile.Exists() {
		err = NoSuchPlayer(id)
	}
	return newSession(profile, deviceRecord{}), err
}

func (s *Service) loadSession(ctx context.Context, key store.Key) (Session, error) {
	id := Owner(key)
	profile, device, err := store.LoadPair[storedProfile, storedDevice](ctx, s.Table, profileKey(id), key)
	if err != nil {
		return Session{}, err
	}
	if !profile.Exists() || !device.Exists() {
		return Session{}, errSignedOut
	}
	return newSession(profile, device), nil
}

func newSession(profile profileRecord, device deviceRecord) Session {
	return Session{
		ID: Owner(profile.Key), Name: profile.Value.Name, CreatedAt: profile.Value.CreatedAt,
		SignedIn: profile.Value.SignedIn, HasRecoveryKey: profile.Value.RecoveryHash != "", Anonymous: profile.Value.Anonymous,
		Host: profile.Value.Hosting.HostUser, profile: profile, device: device,
	}
}

// HasSecondWayIn reports whether the caller could lose this device and still
// reach their games: they have a passkey, a recovery key, another device or a host.
func (s *Service) HasSecondWayIn(ctx context.Context, caller Session) (bool, error) {
	if has := caller.HasRecoveryKey || caller.IsHosted(); has || !caller.SignedIn {
		return has, nil
	}
	devices, err := store.List[storedDevice](ctx, s.Table, deviceRange(caller.ID, "", 2))
	if err != nil || len(devices) > 1 {
		return len(devices) > 1, err
	}
	passkeys, err := s.Passkeys(ctx, caller)
	return len(passkeys) > 0, err
}

// AddWhileSignedIn stores a new item of the caller's outside their partition,
// where the guard would not know it for theirs.
func (s *Service) AddWhileSignedIn(ctx context.Context, caller Session, add store.Change) error {
	if caller.IsHosted() {
		// They have no device, and their passes are in the profile.
		return store.Retry(ctx, func() error {
			profile, err := store.Load[storedProfile](ctx, s.Table, caller.profile.Key)
			if err := cmp.Or(err, admitWrite(ctx, profile, s.Now())); err != nil {
				return err
			}
			return s.Table.Write(ctx, add, profile.Unchanged())
		})
	}
	err := s.Table.Write(ctx, add, caller.device.Unchanged())
	if errors.Is(err, store.ErrChanged) {
		return errSignedOut
	}
	return err
}

// changeWaysIn edits the caller's profile, together with the changes that edit
// returns. The write also depends on the calling device, so that one which is
// being signed out cannot leave itself a way back. It is one try: see [store.Retry].
func (s *Service) changeWaysIn(ctx context.Context, caller Session, edit func(*storedProfile) ([]store.Change, error)) error {
	if caller.IsHosted() {
		return ErrHosted
	}
	latest, err := s.loadSession(ctx, caller.device.Key)
	if err != nil {
		return err
	}
	if err := admitWrite(ctx, latest.profile, s.Now()); err != nil {
		return err
	}
	changes, err := edit(&latest.profile.Value)
	if err != nil {
		return err
	}
	return s.Table.Write(ctx, append(changes, saveProfile(latest.profile), latest.device.Unchanged())...)
}

// AddWayIn makes changes that give the caller a way to sign in elsewhere. It
// fails with [store.ErrChanged] if they, or the profile, meet another write.
func (s *Service) AddWayIn(ctx context.Context, caller Session, changes ...store.Change) error {
	return s.changeWaysIn(ctx, caller, func(profile *storedProfile) ([]store.Change, error) {
		profile.SignedIn = true
		return changes, nil
	})
}
