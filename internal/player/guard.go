package player

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// ErrDeleted refuses a write for a player who is no longer there.
var ErrDeleted error = problem.New(problem.Unauthorized, "that player has been deleted")

var (
	errMerged = problem.New(problem.Unauthorized, "this player was merged into another: use that one's token")
	// Not 401: the deletion may yet fail, and the token is needed to send it again.
	errBeingDeleted = problem.New(problem.Unavailable, "this player is being deleted")
)

// Guard returns the table that the services are given. It makes every write that
// stores an item in a player's partition conditional on that player's profile,
// so a request that is held up cannot leave items behind a deletion, and no
// service has to remember to prevent it.
//
// A write that has its own condition on the profile is taken at its word.
func Guard(table store.Table, now func() time.Time) store.Table { return guard{table, now} }

type guard struct {
	store.Table
	now func() time.Time
}

type callerKey struct{}

// WithCaller tells the guard whose request a context belongs to. That saves it
// reading the profile again, and lets it refuse a guest who has been merged.
func WithCaller(ctx context.Context, caller Session) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// Deleted is the condition that a player has been deleted. With it a write may
// change what outlives them, such as a ranked result, but add nothing.
func Deleted(id string) store.Change { return profileRecord{Key: profileKey(id)}.Unchanged() }

// Pin is for a write whose content depends on what a player's profile says. It
// returns the player, and the condition that their profile is still so. With reuse,
// the caller's own profile is taken as it was when their token was checked.
func (s *Service) Pin(ctx context.Context, id string, reuse bool) (_ Public, _ store.Change, err error) {
	caller, _ := ctx.Value(callerKey{}).(Session)
	profile := caller.profile
	if !reuse || caller.ID != id || admitWrite(ctx, profile, s.Now()) != nil {
		profile, err = s.loadForWrite(ctx, id)
	}
	return public(profile), conditionOn(profile), err
}

// conditionOn makes a write depend on a profile that admits it.
func conditionOn(profile profileRecord) store.Change {
	if profile.Value.DeletingUntil.IsZero() {
		return profile.Unchanged()
	}
	return saveProfile(profile)
}

// Write implements [store.Table].
func (g guard) Write(ctx context.Context, changes ...store.Change) error {
	if len(changes) == 0 {
		return nil
	}
	owners, err := ownersToCheck(changes)
	if err != nil {
		return err
	}
	if len(owners) == 0 {
		return g.Table.Write(ctx, changes...)
	}
	profiles, err := g.knownProfiles(ctx, owners)
	if err != nil {
		return err
	}
	for {
		conditions, err := g.conditions(ctx, profiles, changes)
		if err != nil {
			return err
		}
		if err := g.Table.Write(ctx, slices.Concat(changes, conditions)...); !errors.Is(err, store.ErrChanged) {
			return err
		}
		// Services take ErrChanged to be about their own items, so a profile
		// that was only renamed must not cause it.
		latest, err := store.LoadAll[storedProfile](ctx, g.Table, owners)
		if err != nil {
			return err
		}
		if slices.EqualFunc(profiles, latest, func(a, b profileRecord) bool { return a.Revision == b.Revision }) {
			return store.ErrChanged
		}
		profiles = latest
	}
}

// ownersToCheck returns the keys of the profiles that a write needs a condition on and has none.
func ownersToCheck(changes []store.Change) (owners []store.Key, err error) {
	for _, change := range changes {
		stores := change.Op == store.Put || change.Op == store.Overwrite || change.Op == store.Add
		if !stores || !strings.HasPrefix(change.Partition, AnyPartition) {
			continue
		}
		owner := profileKey(Owner(change.Key))
		at := slices.IndexFunc(changes, func(other store.Change) bool { return other.Key == owner })
		switch {
		case at < 0 && !slices.Contains(owners, owner):
			owners = append(owners, owner)
		case at >= 0 && !allows(changes[at], change):
			return nil, fmt.Errorf("%s would be stored without a living player", change.Key)
		}
	}
	return owners, nil
}

// allows reports whether a write's own change to a profile is condition enough for another.
func allows(onProfile, change store.Change) bool {
	return onProfile.Op == store.Put || onProfile.Op == store.Check && (onProfile.Was != "" || replaces(change))
}

func replaces(change store.Change) bool { return change.Op == store.Put && change.Was != "" }

// knownProfiles makes no call for the usual write, which is the caller's alone.
func (g guard) knownProfiles(ctx context.Context, owners []store.Key) ([]profileRecord, error) {
	caller, _ := ctx.Value(callerKey{}).(Session)
	if len(owners) == 1 && owners[0] == caller.profile.Key && admitWrite(ctx, caller.profile, g.now()) == nil {
		return []profileRecord{caller.profile}, nil
	}
	return store.LoadAll[storedProfile](ctx, g.Table, owners)
}

func (g guard) conditions(ctx context.Context, profiles []profileRecord, changes []store.Change) (conditions []store.Change, err error) {
	for _, profile := range profiles {
		if err := admitWrite(ctx, profile, g.now()); err != nil {
			return nil, err
		}
		// A lone item's own revision is condition enough, since a deletion removes the
		// item. This is most saves of a game, and a transaction would cost four times as much.
		if len(changes) > 1 || !replaces(changes[0]) || !profile.Value.DeletingUntil.IsZero() {
			conditions = append(conditions, conditionOn(profile))
		}
	}
	return conditions, nil
}

// admitWrite says why nothing can be stored for a player, if that is so.
func admitWrite(ctx context.Context, profile profileRecord, now time.Time) error {
	caller, _ := ctx.Value(callerKey{}).(Session)
	switch {
	case !profile.Exists():
		return ErrDeleted
	case now.Before(profile.Value.DeletingUntil):
		return errBeingDeleted
	case profile.Value.MergedInto != "" && profile.Key == caller.profile.Key:
		return errMerged
	}
	return nil
}

// saveProfile also calls off a deletion that has run out of time. If that is
// still going, its last step now fails, and it starts over.
func saveProfile(profile profileRecord) store.Change {
	profile.Value.DeletingUntil = time.Time{}
	return profile.Save()
}
