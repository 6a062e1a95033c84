// Package league keeps private leagues. A league is one item that lists its
// members, and its tables are read from the members' own results, so an upload
// does no work for leagues at all.
package league

import (
	"context"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/code"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/names"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	maxMembers       = 100
	maxLeagues       = 20
	inviteCodeGroups = 3
)

type stored struct {
	ID         string    `json:"id"`
	Name       string    `json:"name"`
	OwnerID    string    `json:"ownerId"`
	InviteCode string    `json:"inviteCode"`
	CreatedAt  time.Time `json:"createdAt"`
	// Members are in the order joined.
	Members []string `json:"members"`
}

type record = store.Record[stored]

func leagueKey(id string) store.Key { return store.Key{Partition: "LEAGUE#" + id, Sort: "LEAGUE"} }

// inviteKey names the item that holds the id of an invite code's league.
func inviteKey(inviteCode string) store.Key {
	return store.Key{Partition: "INVITE#" + code.HashTyped(inviteCode), Sort: "INVITE"}
}

// League is a league as its members see it.
type League struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	OwnerID     string          `json:"ownerId"`
	InviteCode  string          `json:"inviteCode"`
	MemberCount int             `json:"memberCount"`
	Members     []player.Public `json:"members,omitempty"`
}

func (l stored) view() League {
	return League{ID: l.ID, Name: l.Name, OwnerID: l.OwnerID, InviteCode: l.InviteCode, MemberCount: len(l.Members)}
}

func (l stored) has(playerID string) bool { return slices.Contains(l.Members, playerID) }

// Service keeps the leagues.
type Service struct {
	Table   store.Table
	Players *player.Service
	Daily   *daily.Service
}

// Create makes a league with its owner as the first member.
func (s *Service) Create(ctx context.Context, owner player.Session, name string) (League, error) {
	name, err := names.CheckLeague(name)
	if err != nil {
		return League{}, err
	}
	league := stored{
		ID: code.NewID(), Name: name, OwnerID: owner.ID, InviteCode: code.New(inviteCodeGroups),
		CreatedAt: s.Players.Now().UTC().Truncate(time.Second), Members: []string{owner.ID},
	}
	return league.view(), store.Retry(ctx, func() error {
		takeSeat, err := s.takeSeat(ctx, owner.ID, league.ID)
		if err != nil {
			return err
		}
		return s.Table.Write(ctx, takeSeat,
			store.NewRecord(leagueKey(league.ID), league).Save(), store.NewRecord(inviteKey(league.InviteCode), league.ID).Save())
	})
}

// Get returns a league with its members.
func (s *Service) Get(ctx context.Context, playerID, id string) (League, error) {
	league, err := s.load(ctx, playerID, id)
	if err != nil {
		return League{}, err
	}
	view := league.Value.view()
	view.Members, err = s.Players.Lookup(ctx, league.Value.Members...)
	return view, err
}

// RenewInvite replaces the invite code, on the owner's word.
func (s *Service) RenewInvite(ctx context.Context, ownerID, id string) (renewed League, err error) {
	err = s.asOwner(ctx, ownerID, id, func(league record) error {
		dropOld := store.Erasing(inviteKey(league.Value.InviteCode))
		league.Value.InviteCode = code.New(inviteCodeGroups)
		renewed = league.Value.view()
		return s.Table.Write(ctx, league.Save(), dropOld, store.NewRecord(inviteKey(renewed.InviteCode), id).Save())
	})
	return renewed, err
}

// Close removes a league, on the owner's word.
func (s *Service) Close(ctx context.Context, ownerID, id string) error {
	return s.asOwner(ctx, ownerID, id, func(league record) error { return s.close(ctx, league) })
}

func (s *Service) close(ctx context.Context, league record) error {
	return s.Table.Write(ctx, league.Delete(), store.Erasing(inviteKey(league.Value.InviteCode)))
}

// load reads a league for a member. To others it does not exist.
func (s *Service) load(ctx context.Context, playerID, id string) (league record, err error) {
	if code.IsID(id) {
		league, err = store.Load[stored](ctx, s.Table, leagueKey(id))
	}
	if err == nil && !league.Value.has(playerID) {
		err = problem.New(problem.NotFound, "you are in no such league")
	}
	return league, err
}

func (s *Service) asOwner(ctx context.Context, playerID, id string, change func(record) error) error {
	return store.Retry(ctx, func() error {
		league, err := s.load(ctx, playerID, id)
		if err != nil {
			return err
		}
		if league.Value.OwnerID != playerID {
			return problem.New(problem.Forbidden, "only the league's owner can do that")
		}
		return change(league)
	})
}
