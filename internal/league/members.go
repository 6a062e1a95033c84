package league

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// seatsKey names the ids of the leagues that a player has joined. The leagues
// themselves say who is still a member, so closing one writes to no player.
func seatsKey(playerID string) store.Key { return player.Key(playerID, "LEAGUES") }

// seats returns a player's list without the leagues that they are no longer in,
// and those that they are in.
func (s *Service) seats(ctx context.Context, playerID string) (list store.Record[[]string], leagues []stored, err error) {
	if list, err = store.Load[[]string](ctx, s.Table, seatsKey(playerID)); err != nil {
		return list, nil, err
	}
	keys := make([]store.Key, len(list.Value))
	for i, id := range list.Value {
		keys[i] = leagueKey(id)
	}
	records, err := store.LoadAll[stored](ctx, s.Table, keys)
	list.Value = nil
	for _, league := range records {
		if league.Value.has(playerID) {
			list.Value, leagues = append(list.Value, league.Value.ID), append(leagues, league.Value)
		}
	}
	return list, leagues, err
}

// takeSeat returns the change that adds a league to a player's list.
func (s *Service) takeSeat(ctx context.Context, playerID, id string) (store.Change, error) {
	list, _, err := s.seats(ctx, playerID)
	if err != nil || slices.Contains(list.Value, id) {
		return list.Save(), err
	}
	if len(list.Value) >= maxLeagues {
		return store.Change{}, problem.New(problem.TooManyLeagues, "you are in %d leagues, which is the most: leave one first", maxLeagues).WithLimit(maxLeagues)
	}
	list.Value = append(list.Value, id)
	return list.Save(), nil
}

// List returns a player's leagues in the order joined.
func (s *Service) List(ctx context.Context, playerID string) ([]League, error) {
	_, leagues, err := s.seats(ctx, playerID)
	views := make([]League, len(leagues))
	for i, league := range leagues {
		views[i] = league.view()
	}
	return views, err
}

// Join adds a player to the league that a code invites to.
func (s *Service) Join(ctx context.Context, playerID, inviteCode string) (joined League, err error) {
	err = store.Retry(ctx, func() error {
		league, err := s.invitedTo(ctx, inviteCode)
		if joined = league.Value.view(); err != nil || league.Value.has(playerID) {
			return err
		}
		if len(league.Value.Members) >= maxMembers {
			return problem.New(problem.LeagueFull, "this league has %d members, which is the most", maxMembers).WithLimit(maxMembers)
		}
		takeSeat, err := s.takeSeat(ctx, playerID, league.Value.ID)
		if err != nil {
			return err
		}
		league.Value.Members = append(league.Value.Members, playerID)
		joined = league.Value.view()
		return s.Table.Write(ctx, league.Save(), takeSeat)
	})
	return joined, err
}

func (s *Service) invitedTo(ctx context.Context, inviteCode string) (league record, err error) {
	invite, err := store.Load[string](ctx, s.Table, inviteKey(inviteCode))
	if err == nil && invite.Exists() {
		league, err = store.Load[stored](ctx, s.Table, leagueKey(invite.Value))
	}
	if err == nil && (!league.Exists() || inviteKey(league.Value.InviteCode) != invite.Key) {
		err = problem.New(problem.NotFound, "that invite is wrong, or has been replaced: ask for a new one")
	}
	return league, err
}

// Remove takes a member out: the caller, or anyone if the caller is the owner.
func (s *Service) Remove(ctx context.Context, callerID, id, memberID string) error {
	if memberID != callerID {
		return s.asOwner(ctx, callerID, id, func(league record) error { return s.drop(ctx, league, memberID) })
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
	at := slices.Index(league.Value.Members, memberID)
	if at < 0 {
		return problem.New(problem.NotFound, "the league has no such member")
	}
	league.Value.Members = slices.Delete(league.Value.Members, at, at+1)
	if len(league.Value.Members) == 0 {
		return s.close(ctx, league)
	}
	if league.Value.OwnerID == memberID {
		league.Value.OwnerID = league.Value.Members[0]
	}
	return s.Table.Write(ctx, league.Save())
}

// eachSeat changes each league that a player is in.
func (s *Service) eachSeat(ctx context.Context, playerID string, change func(record) error) error {
	list, _, err := s.seats(ctx, playerID)
	for _, id := range list.Value {
		if err != nil {
			break
		}
		err = store.Retry(ctx, func() error {
			league, err := store.Load[stored](ctx, s.Table, leagueKey(id))
			if err != nil || !league.Value.has(playerID) {
				return err
			}
			return change(league)
		})
	}
	return err
}

// Forget takes a player out of every league.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	if err := s.eachSeat(ctx, playerID, func(league record) error { return s.drop(ctx, league, playerID) }); err != nil {
		return err
	}
	return s.Table.Write(ctx, store.Erasing(seatsKey(playerID)))
}

// TakeOver gives a guest's seats, and the leagues that they own, to a player.
// It stops with too_many_leagues rather than lose a seat.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) error {
	return s.eachSeat(ctx, guestID, func(league record) error {
		if league.Value.OwnerID == guestID {
			league.Value.OwnerID = playerID
		}
		if league.Value.has(playerID) {
			return s.drop(ctx, league, guestID)
		}
		takeSeat, err := s.takeSeat(ctx, playerID, league.Value.ID)
		if err != nil {
			return err
		}
		league.Value.Members[slices.Index(league.Value.Members, guestID)] = playerID
		return s.Table.Write(ctx, league.Save(), takeSeat)
	})
}
