package player

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Moderated is a player as the operator sees them.
type Moderated struct {
	ID, Name string
	// Exists is false once the player has been deleted.
	Exists           bool
	Hidden, Unlisted bool
}

// LookupForOperator returns players as the operator sees them, in order.
func (s *Service) LookupForOperator(ctx context.Context, ids ...string) ([]Moderated, error) {
	profiles, err := s.loadProfiles(ctx, ids)
	players := make([]Moderated, len(profiles))
	for i, profile := range profiles {
		players[i] = Moderated{ids[i], profile.Value.Name, profile.Exists(), profile.Value.Hidden, profile.Value.Unlisted}
	}
	return players, err
}

// SetHidden hides a player's name from others, whatever it is changed to, or shows it again.
func (s *Service) SetHidden(ctx context.Context, id string, hidden bool) error {
	return s.moderate(ctx, id, func(profile *storedProfile) { profile.Hidden = hidden })
}

// SetUnlisted keeps a player's later results off the world's boards, or lets them on again.
func (s *Service) SetUnlisted(ctx context.Context, id string, unlisted bool) error {
	return s.moderate(ctx, id, func(profile *storedProfile) { profile.Unlisted = unlisted })
}

func (s *Service) moderate(ctx context.Context, id string, edit func(*storedProfile)) error {
	return store.Retry(ctx, func() error {
		profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(id))
		if err != nil {
			return err
		}
		if !profile.Exists() {
			return NoSuchPlayer(id)
		}
		edit(&profile.Value)
		return s.Table.Write(ctx, profile.Save())
	})
}

// NoSuchPlayer is the one refusal for a player's id, whatever is wrong with it.
func NoSuchPlayer(id string) error {
	return problem.New(problem.NotFound, "there is no player %.32q", id)
}
