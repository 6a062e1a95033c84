package challenge

import (
	"context"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// List is a page of private challenges, newest first.
type List struct {
	Challenges []Challenge
	// Next is the position of the next page, or "" on the last.
	Next string
}

// OfLeague lists a league's events from a position on, those still to open too.
func (s *Service) OfLeague(ctx context.Context, reader Reader, leagueID, after string, limit int) (List, error) {
	if _, err := s.Leagues.Admit(ctx, reader, leagueID); err != nil {
		return List{}, err
	}
	return s.list(ctx, store.Range{Partition: eventsPrefix + leagueID, Prefix: listingPrefix}, after, limit)
}

// OfPlayer lists the challenges that a player has made or played. isGone tells the events
// that they can no longer open: cancelled ones, and those of leagues that they have left.
func (s *Service) OfPlayer(ctx context.Context, playerID, after string, limit int) (list List, isGone func(Challenge) bool, err error) {
	list, err = s.list(ctx, player.Range(playerID, listingPrefix), after, limit)
	var leagues []string
	if err == nil && slices.ContainsFunc(list.Challenges, func(c Challenge) bool { return c.Kind == Event }) {
		leagues, err = s.Leagues.IDs(ctx, playerID)
	}
	return list, func(c Challenge) bool { return c.Cancelled || c.Kind == Event && !slices.Contains(leagues, c.LeagueID) }, err
}

func (s *Service) list(ctx context.Context, listings store.Range, after string, limit int) (list List, err error) {
	listings.Backward, listings.Limit = true, limit+1
	if after != "" {
		if !isPosition.MatchString(after) {
			return list, problem.ErrBadCursor
		}
		listings.After = listingPrefix + after
	}
	found, err := store.List[struct{}](ctx, s.Table, listings)
	if err != nil {
		return list, err
	}
	if len(found) > limit {
		found = found[:limit]
		list.Next = strings.TrimPrefix(found[limit-1].Key.Sort, listingPrefix)
	}
	records, err := s.follow(ctx, found)
	for _, stored := range records {
		list.Challenges = append(list.Challenges, stored.Value)
	}
	return list, err
}

// follow reads the challenges that some listings name.
func (s *Service) follow(ctx context.Context, listings []store.Record[struct{}]) ([]record, error) {
	records, err := store.LoadEach[Challenge](ctx, s.Table, listings, func(listing store.Record[struct{}]) store.Key {
		return ID{MadeSeries, listing.Key.Sort[strings.LastIndexByte(listing.Key.Sort, '#')+1:]}.key()
	})
	records = slices.DeleteFunc(records, func(stored record) bool { return !stored.Exists() })
	for i, stored := range records {
		records[i].Value = stored.Value.completed(madeID(stored.Value.PublicID))
	}
	return records, err
}

// listingsPerWrite leaves room in one write for three changes to each.
const listingsPerWrite = 25

// TakeOver gives a player the challenges that a guest made, and the guest's listings.
// It is to be called until it is done.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) (done bool, err error) {
	return s.handOver(ctx, guestID, playerID)
}

// Forget removes a player's listings. The challenges that they made stay, since others
// have results in them, but with nothing of their maker's.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	for {
		if done, err := s.handOver(ctx, playerID, ""); done || err != nil {
			return err
		}
	}
}

// handOver gives some of a player's listings and challenges to an heir, or with "" to nobody.
func (s *Service) handOver(ctx context.Context, playerID, heirID string) (done bool, err error) {
	selected := player.Range(playerID, listingPrefix)
	selected.Limit = listingsPerWrite
	err = store.Retry(ctx, func() error {
		listings, err := store.List[struct{}](ctx, s.Table, selected)
		if err != nil {
			return err
		}
		records, err := s.follow(ctx, listings)
		if err != nil {
			return err
		}
		var changes []store.Change
		for _, listing := range listings {
			changes = append(changes, store.Erasing(listing.Key))
			if heirID != "" {
				changes = append(changes, addListing(player.Key(heirID, listing.Key.Sort)))
			}
		}
		for _, stored := range records {
			if stored.Value.MakerID != playerID {
				continue
			}
			if heirID == "" && stored.Value.Kind == Friends {
				stored.Value.Name = ""
			}
			stored.Value.MakerID, stored.Value.PlanHash = heirID, ""
			changes = append(changes, stored.Save())
		}
		done = len(listings) < listingsPerWrite
		return s.Table.Write(ctx, changes...)
	})
	return done, err
}
