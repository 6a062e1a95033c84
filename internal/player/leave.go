package player

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// deletionTime is longer than any request runs.
const deletionTime = 30 * time.Second

// Delete removes the caller in three steps. Marking the profile stops every
// write for them, those under way too. Then forget removes what other services
// keep. The profile goes last, with the calling device, so that a deletion
// that fails can be sent again.
func (s *Service) Delete(ctx context.Context, caller Session, forget func() error) error {
	return store.Retry(ctx, func() error {
		profile, err := store.Load[storedProfile](ctx, s.Table, profileKey(caller.ID))
		if err != nil || !profile.Exists() {
			return err
		}
		if profile.Value.DeletingUntil.IsZero() {
			profile.Value.DeletingUntil = s.now().Add(deletionTime)
			mark := profile.Save()
			if err := s.Table.Write(ctx, mark); err != nil {
				return err
			}
			profile.Revision = mark.Revision
		}
		if err := forget(); err != nil {
			return err
		}
		if err := s.signOutOthers(ctx, caller); err != nil {
			return err
		}
		last := []store.Change{profile.Delete(), store.Erasing(caller.device.Key), store.Erasing(PasskeysKey(caller.ID))}
		return s.Table.Write(ctx, append(last, profile.Value.endRecoveryKeys()...)...)
	})
}

// MarkMerged stops a guest's own writes, those under way too, so that nothing
// arrives behind a merge. The guest can still be read and deleted. If the caller
// was once merged away, they come back into use.
func (s *Service) MarkMerged(ctx context.Context, caller Session, guestID string) error {
	return store.Retry(ctx, func() error {
		own, guest, err := store.LoadPair[storedProfile, storedProfile](ctx, s.Table, profileKey(caller.ID), profileKey(guestID))
		if err != nil || !guest.Exists() || own.Exists() && own.Value.MergedInto == "" && guest.Value.MergedInto == caller.ID {
			return err
		}
		own.Value.MergedInto, guest.Value.MergedInto = "", caller.ID
		if err := admitWrite(ctx, own, s.Now()); err != nil {
			return err
		}
		return s.Table.Write(ctx, saveProfile(own), guest.Save())
	})
}
