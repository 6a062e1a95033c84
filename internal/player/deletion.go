package player

import (
	"context"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// deletionTime is longer than any request runs.
const deletionTime = 30 * time.Second

// Delete removes the caller in three steps. Marking the profile stops every
// write for them, those under way too. Then forget removes what other services
// keep. The profile goes last, with what signs the caller in, so that a deletion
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
		last := []store.Change{profile.Delete(), store.Erasing(passkeysKey(caller.ID))}
		if caller.device.Exists() {
			last = append(last, store.Erasing(caller.device.Key))
		}
		if caller.IsHosted() {
			last = append(last, store.Erasing(caller.Host.key()))
		}
		return s.Table.Write(ctx, slices.Concat(last, profile.Value.endRecoveryKey(), profile.Value.endDraft())...)
	})
}

func (s *Service) signOutOthers(ctx context.Context, caller Session) error {
	return store.EachPage(ctx, s.Table, deviceRange(caller.ID, "", 0), func(page []deviceRecord) error {
		var changes []store.Change
		for _, device := range page {
			if device.Key != caller.device.Key {
				changes = append(changes, store.Erasing(device.Key))
			}
		}
		return s.Table.Write(ctx, changes...)
	})
}
