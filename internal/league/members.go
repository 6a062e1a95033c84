package league

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// loadSeats returns the leagues that a player is in, and their seats without
// those of leagues that have closed or removed them.
func (s *Service) loadSeats(ctx context.Context, playerID string) (seats store.Record[[]string], leagues []storedLeague, err error) {
	seats, err = store.Load[[]string](ctx, s.Table, seatsKey(playerID))
	if err != nil {
		return seats, nil, err
	}
	records, err := store.LoadEach[storedLeague](ctx, s.Table, seats.Value, leagueKey)
	seats.Value = nil
	for _, league := range records {
		if league.Value.has(playerID) {
			seats.Value, leagues = append(seats.Value, league.Value.ID), append(leagues, league.Value)
		}
	}
	return seats, leagues, err
}

// takeSeat returns the change that adds a league to a player's seats. Every
// write that adds a member has one, which makes it conditional on that player.
func (s *Service) takeSeat(ctx context.Context, playerID, id string) (store.Change, error) {
	seats, _, err := s.loadSeats(ctx, playerID)
	if err != nil || slices.Contains(seats.Value, id) {
		return seats.Save(), err
	}
	if len(seats.Value) >= maxLeagues {
		return store.Change{}, problem.New(problem.TooManyLeagues, "you are in %d leagues, which is the most: leave one first", maxLeagues).WithLimit(maxLeagues)
	}
	seats.Value = append(seats.Value, id)
	return seats.Save(), nil
}

// List returns a player's leagues in the order joined.
func (s *Service) List(ctx context.Context, playerID string) ([]League, error) {
	_, leagues, err := s.loadSeats(ctx, playerID)
	views := make([]League, len(leagues))
	for i, league := range leagues {
		views[i] = league.view()
		views[i].JoinedAt = league.memberSince(playerID)
	}
	return views, err
}

// IDs implements [challenge.Leagues].
func (s *Service) IDs(ctx context.Context, playerID string) ([]string, error) {
	seats, _, err := s.loadSeats(ctx, playerID)
	return seats.Value, err
}

// Remove takes a member out: the caller, or anyone if the caller is the owner. One who is
// removed knows the invite, and could use it as a new player, so it is replaced.
func (s *Service) Remove(ctx context.Context, callerID, id, memberID string) error {
	if memberID != callerID {
		return s.asOwner(ctx, callerID, id, func(league record) error {
			if !league.Value.has(memberID) {
				return problem.New(problem.NotFound, "the league has no such member")
			}
			league.Value.remove(memberID)
			return s.replaceInvite(ctx, &league)
		})
	}
	return store.Retry(ctx, func() error {
		league, err := s.load(ctx, callerID, id)
		if err != nil {
			return err
		}
		return s.drop(ctx, league, memberID)
	})
}

// drop hands an owner's league to the longest-standing member, and closes an empty one.
func (s *Service) drop(ctx context.Context, league record, memberID string) error {
	league.Value.remove(memberID)
	if league.Value.OwnerID != memberID {
		return s.Table.Write(ctx, league.Save())
	}
	// Stored data can list a member who has been deleted. An heir who is being
	// deleted now does no harm: that changes this league too, and hands it on.
	heirs, err := s.Players.Existing(ctx, league.Value.Members...)
	if err != nil {
		return err
	}
	if len(heirs) == 0 {
		return s.close(ctx, league)
	}
	// Only an owner makes a read key, so the one who leaves holds it.
	league.Value.OwnerID, league.Value.ReadKeyHash = heirs[0], ""
	return s.Table.Write(ctx, league.Save())
}

// changeEach changes each league that a player is in.
func (s *Service) changeEach(ctx context.Context, playerID string, change func(record) error) error {
	seats, _, err := s.loadSeats(ctx, playerID)
	if err != nil {
		return err
	}
	for _, id := range seats.Value {
		err := store.Retry(ctx, func() error {
			league, err := store.Load[storedLeague](ctx, s.Table, leagueKey(id))
			if err != nil || !league.Value.has(playerID) {
				return err
			}
			return change(league)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Forget takes a player out of every league.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	if err := s.changeEach(ctx, playerID, func(league record) error { return s.drop(ctx, league, playerID) }); err != nil {
		return err
	}
	return s.Table.Write(ctx, store.Erasing(seatsKey(playerID)))
}

// TakeOver gives a guest's seats, and the leagues that they own, to a player.
// It stops with too_many_leagues rather than lose a seat.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) error {
	return s.changeEach(ctx, guestID, func(league record) error {
		takeSeat, err := s.takeSeat(ctx, playerID, league.Value.ID)
		if err != nil {
			return err
		}
		league.Value.replace(guestID, playerID)
		return s.Table.Write(ctx, league.Save(), takeSeat)
	})
}
