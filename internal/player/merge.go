package player

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// MarkMerged stops a guest's own writes, those under way too, so that nothing
// arrives behind a merge. The guest can still be read and deleted. If the caller
// was once merged away, they come back into use.
func (s *Service) MarkMerged(ctx context.Context, caller Session, guestID string) error {
	return store.Retry(ctx, func() error {
		own, guest, err := store.LoadPair[storedProfile, storedProfile](ctx, s.Table, profileKey(caller.ID), profileKey(guestID))
		if err != nil || !guest.Exists() {
			return err
		}
		if own.Exists() && own.Value.MergedInto == "" && guest.Value.MergedInto == caller.ID {
			return nil
		}
		own.Value.MergedInto, guest.Value.MergedInto = "", caller.ID
		// The guest's results are about to show as the caller's.
		own.Value.Anonymous = own.Value.Anonymous || guest.Value.Anonymous
		own.Value.Hidden = own.Value.Hidden || guest.Value.Hidden
		own.Value.Unlisted = own.Value.Unlisted || guest.Value.Unlisted
		if err := admitWrite(ctx, own, s.Now()); err != nil {
			return err
		}
		return s.Table.Write(ctx, saveProfile(own), guest.Save())
	})
}

// CheckNotMerged refuses a caller whose games another player has taken over.
func (s Session) CheckNotMerged() error {
	if s.profile.Value.MergedInto != "" {
		return errMerged
	}
	return nil
}
