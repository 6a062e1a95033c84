package player

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Marks are an operator's word on a player. They pass to an account in a merge.
type Marks struct {
	// Hidden keeps the name from other players, whatever it is changed to.
	Hidden bool `json:"hidden,omitempty"`
	// Unlisted keeps the player's results off the world's boards.
	Unlisted bool `json:"unlisted,omitempty"`
}

// Moderated is a player as the operator sees them.
type Moderated struct {
	ID, Name string
	// Exists is false once the player has been deleted.
	Exists bool
	Marks
	// MergedInto is the player who has taken this one over, if any.
	MergedInto string
	// HostID is set for a host's user.
	HostID string
}

func moderated(profile profileRecord) Moderated {
	return Moderated{Owner(profile.Key), profile.Value.Name, profile.Exists(), profile.Value.Marks, profile.Value.MergedInto, profile.Value.Hosting.HostID}
}

// LookupForOperator returns players as the operator sees them, in order.
func (s *Service) LookupForOperator(ctx context.Context, ids ...string) ([]Moderated, error) {
	profiles, err := store.LoadEach[storedProfile](ctx, s.Table, ids, profileKey)
	players := make([]Moderated, len(profiles))
	for i, profile := range profiles {
		players[i] = moderated(profile)
	}
	return players, err
}

// Mark changes a player's marks, unless they have been deleted, and returns them as they then are.
func (s *Service) Mark(ctx context.Context, id string, edit func(*Marks)) (who Moderated, err error) {
	err = store.Retry(ctx, func() error {
		profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(id))
		edit(&profile.Value.Marks)
		who = moderated(profile)
		if err != nil || !profile.Exists() {
			return err
		}
		return s.Table.Write(ctx, profile.Save())
	})
	return who, err
}

// NoSuchPlayer is the one refusal for a player's id, whatever is wrong with it.
func NoSuchPlayer(id string) error {
	return problem.New(problem.NotFound, "there is no player %.80q", id)
}
