// Package league keeps private leagues. A league is one item that lists its
// members, and its tables are read from the members' own results, so an upload
// does no work for leagues at all.
package league

import (
	"context"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/player/names"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	maxMembers       = 100
	maxLeagues       = 20
	inviteCodeGroups = 3
)

// League is a league as its members see it.
type League struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	OwnerID     string          `json:"ownerId"`
	InviteCode  string          `json:"inviteCode"`
	MemberCount int             `json:"memberCount"`
	HasReadKey  bool            `json:"hasReadKey,omitempty"`
	Members     []player.Public `json:"members,omitempty"`
}

// Service keeps the leagues.
type Service struct {
	Table    store.Table
	Calendar calendar.Calendar
	Players  *player.Service
	Daily    *daily.Service
}

// Create makes a league with its owner as the first member.
func (s *Service) Create(ctx context.Context, ownerID, name string) (League, error) {
	name, err := names.CheckLeague(name)
	if err != nil {
		return League{}, err
	}
	league := storedLeague{
		ID: randomcode.NewID(), Name: name, OwnerID: ownerID, InviteCode: randomcode.New(inviteCodeGroups),
		CreatedAt: s.now(), Members: []string{ownerID},
	}
	return league.view(), store.Retry(ctx, func() error {
		takeSeat, err := s.takeSeat(ctx, ownerID, league.ID)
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

// Close removes a league, on the owner's word.
func (s *Service) Close(ctx context.Context, ownerID, id string) error {
	return s.asOwner(ctx, ownerID, id, func(league record) error { return s.close(ctx, league) })
}

func (s *Service) close(ctx context.Context, league record) error {
	return s.Table.Write(ctx, league.Delete(), store.Erasing(inviteKey(league.Value.InviteCode)))
}

// load reads a league for a member. To others it does not exist.
func (s *Service) load(ctx context.Context, playerID, id string) (league record, err error) {
	if randomcode.IsID(id) {
		league, err = store.Load[storedLeague](ctx, s.Table, leagueKey(id))
	}
	if err == nil && !league.Value.has(playerID) {
		err = errNoSuchLeague
	}
	return league, err
}

// CheckOwner refuses anyone but a league's owner.
func (s *Service) CheckOwner(ctx context.Context, playerID, id string) error {
	return s.asOwner(ctx, playerID, id, func(record) error { return nil })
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

func (s *Service) now() time.Time { return s.Calendar.Now().UTC().Truncate(time.Second) }
