package league

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

var errDeadInvite = problem.New(problem.NotFound, "that invite is wrong, or has been replaced: ask for a new one")

// Invitation is what an invite code shows of its league before anyone joins.
type Invitation struct {
	Name        string `json:"name"`
	MemberCount int    `json:"memberCount"`
	// LeagueID is set only for somebody who is a member already.
	LeagueID string `json:"leagueId,omitempty"`
}

// Preview describes the league that a code invites to. playerID is "" for a stranger.
func (s *Service) Preview(ctx context.Context, playerID, inviteCode string) (Invitation, error) {
	league, err := s.invitedTo(ctx, inviteCode)
	if err != nil {
		return Invitation{}, err
	}
	invitation := Invitation{Name: league.Value.Name, MemberCount: len(league.Value.Members)}
	if league.Value.has(playerID) {
		invitation.LeagueID = league.Value.ID
	}
	return invitation, nil
}

// Join adds a player to the league that a code invites to. With a new name it
// also renames them, or does neither.
func (s *Service) Join(ctx context.Context, playerID, inviteCode string, newName *string) (joined League, err error) {
	err = store.Retry(ctx, func() error {
		league, err := s.invitedTo(ctx, inviteCode)
		if err != nil {
			return err
		}
		changes, err := s.admit(ctx, &league, playerID)
		if err != nil {
			return err
		}
		if newName != nil {
			rename, err := s.Players.Renaming(ctx, playerID, *newName)
			if err != nil {
				return err
			}
			changes = append(changes, rename)
		}
		joined = league.Value.view()
		return s.Table.Write(ctx, changes...)
	})
	return joined, err
}

// admit returns the changes that make a player a member: none, if they are one.
func (s *Service) admit(ctx context.Context, league *record, playerID string) ([]store.Change, error) {
	if league.Value.has(playerID) {
		return nil, nil
	}
	if len(league.Value.Members) >= maxMembers {
		return nil, problem.New(problem.LeagueFull, "this league has %d members, which is the most", maxMembers).WithLimit(maxMembers)
	}
	takeSeat, err := s.takeSeat(ctx, playerID, league.Value.ID)
	league.Value.add(playerID, s.now())
	return []store.Change{league.Save(), takeSeat}, err
}

func (s *Service) invitedTo(ctx context.Context, inviteCode string) (record, error) {
	invite, err := store.Load[string](ctx, s.Table, inviteKey(inviteCode))
	if err != nil {
		return record{}, err
	}
	if !invite.Exists() {
		return record{}, errDeadInvite
	}
	league, err := store.Load[storedLeague](ctx, s.Table, leagueKey(invite.Value))
	if err == nil && (!league.Exists() || inviteKey(league.Value.InviteCode) != invite.Key) {
		return record{}, errDeadInvite
	}
	return league, err
}

// RenewInvite replaces the invite code, on the owner's word.
func (s *Service) RenewInvite(ctx context.Context, ownerID, id string) (renewed League, err error) {
	err = s.asOwner(ctx, ownerID, id, func(league record) error {
		err := s.replaceInvite(ctx, &league)
		renewed = league.Value.view()
		return err
	})
	return renewed, err
}

// replaceInvite saves a league with a new invite code.
func (s *Service) replaceInvite(ctx context.Context, league *record) error {
	dropOld := store.Erasing(inviteKey(league.Value.InviteCode))
	league.Value.InviteCode = randomcode.New(inviteCodeGroups)
	return s.Table.Write(ctx, league.Save(), dropOld, store.NewRecord(inviteKey(league.Value.InviteCode), league.Value.ID).Save())
}
