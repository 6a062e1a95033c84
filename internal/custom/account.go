package custom

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// takeoversPerCall keeps one call well inside a function's deadline.
const takeoversPerCall = 25

// TakeOver gives a player the challenges that a guest made, and the guest's results
// of any; see [challenge.Service.TakeOver]. It is to be called until it is done.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) (done bool, err error) {
	selected := listingsOf(guestID)
	selected.Limit = takeoversPerCall
	listings, err := store.List[struct{}](ctx, s.Table, selected)
	if err != nil {
		return false, err
	}
	for i := range listings {
		if err := store.Retry(ctx, func() error { return s.takeOver(ctx, listings[i], playerID, guestID) }); err != nil {
			return false, err
		}
	}
	return len(listings) < takeoversPerCall, nil
}

// takeOver removes the guest's listing last, so that a call that fails is taken up again.
func (s *Service) takeOver(ctx context.Context, guestLink store.Record[struct{}], playerID, guestID string) error {
	records, err := s.follow(ctx, []store.Record[struct{}]{guestLink})
	if err != nil {
		return err
	}
	stored, changes := records[0], []store.Change{store.Erasing(guestLink.Key)}
	if stored.Exists() {
		if _, err := s.Challenges.TakeOver(ctx, stored.Value.challenge(), playerID, guestID); err != nil {
			return err
		}
		changes = append(changes, addListing(stored.Value.listing().Key(playerID)))
	}
	if stored.Value.MakerID == guestID {
		stored.Value.MakerID = playerID
		changes = append(changes, stored.Save())
	}
	return s.Table.Write(ctx, changes...)
}

// Forget removes a player's listings. The challenges that they made stay, since others
// have results in them, but with nothing of their maker's.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	return store.EachPage(ctx, s.Table, listingsOf(playerID), func(listings []store.Record[struct{}]) error {
		if err := store.Retry(ctx, func() error { return s.disown(ctx, listings, playerID) }); err != nil {
			return err
		}
		changes := make([]store.Change, len(listings))
		for i, listing := range listings {
			changes[i] = store.Erasing(listing.Key)
		}
		return s.Table.Write(ctx, changes...)
	})
}

func (s *Service) disown(ctx context.Context, listings []store.Record[struct{}], playerID string) error {
	records, err := s.follow(ctx, listings)
	if err != nil {
		return err
	}
	var changes []store.Change
	for _, stored := range records {
		if stored.Value.MakerID != playerID {
			continue
		}
		stored.Value.MakerID = ""
		if stored.Value.LeagueID == "" {
			stored.Value.Name = ""
		}
		changes = append(changes, stored.Save())
	}
	return s.Table.Write(ctx, changes...)
}
