// Package league keeps private leagues. A league is one item that lists its
// members, and its tables are read from the members' own results, so an upload
// does no work for leagues at all.
package league

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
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

var (
	errNoSuchLeague = problem.New(problem.NotFound, "you are in no such league")
	errNotMember    = problem.New(problem.NotFound, "you are no longer in that league").WithReason("not_member")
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
	// JoinedAt is when the player who lists their leagues joined this one.
	JoinedAt time.Time `json:"joinedAt,omitzero"`
}

// Service keeps the leagues.
type Service struct {
	Table    store.Table
	Calendar calendar.Calendar
	Players  *player.Service
	Boards   *leaderboard.Service
	History  *history.Service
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

// Rename gives a league another name, on the owner's word.
func (s *Service) Rename(ctx context.Context, ownerID, id, name string) (renamed League, err error) {
	if name, err = names.CheckLeague(name); err != nil {
		return League{}, err
	}
	err = s.asOwner(ctx, ownerID, id, func(league record) error {
		league.Value.Name = name
		renamed = league.Value.view()
		return s.Table.Write(ctx, league.Save())
	})
	return renamed, err
}

// Close removes a league, on the owner's word.
func (s *Service) Close(ctx context.Context, ownerID, id string) error {
	return s.asOwner(ctx, ownerID, id, func(league record) error { return s.close(ctx, league) })
}

func (s *Service) close(ctx context.Context, league record) error {
	return s.Table.Write(ctx, league.Delete(), store.Erasing(inviteKey(league.Value.InviteCode)))
}

// load reads a league for a member.
func (s *Service) load(ctx context.Context, playerID, id string) (record, error) {
	league, _, err := s.loadFor(ctx, challenge.Reader{Player: player.Public{ID: playerID}}, id)
	return league, err
}

// Admit implements [challenge.Leagues].
func (s *Service) Admit(ctx context.Context, reader challenge.Reader, id string, also ...store.Key) ([]store.Item, error) {
	_, items, err := s.loadFor(ctx, reader, id, also...)
	return items, err
}

// loadFor reads a league, and any other items with it, for a member or the holder of its read key.
// To others it does not exist.
func (s *Service) loadFor(ctx context.Context, reader challenge.Reader, id string, also ...store.Key) (league record, items []store.Item, err error) {
	claimed := id
	if reader.ReadKey != "" {
		claimed = leagueOfKey(reader.ReadKey)
	}
	if randomcode.IsID(claimed) {
		if items, err = s.Table.Get(ctx, append(also, leagueKey(claimed))...); err == nil {
			league, err = store.Decode[storedLeague](items[len(also)])
		}
	}
	switch {
	case err != nil:
	case reader.ReadKey == "" && !league.Value.has(reader.Player.ID):
		err = s.refuseOutsider(ctx, reader.Player.ID, id)
	case reader.ReadKey != "" && league.Value.ReadKeyHash != randomcode.Hash(reader.ReadKey):
		err = errDeadReadKey
	case claimed != id:
		err = errNoSuchLeague
	}
	return league, items, err
}

// refuseOutsider tells a former member what has happened, for as long as their seats remember the league.
func (s *Service) refuseOutsider(ctx context.Context, playerID, id string) error {
	if playerID == "" {
		return errNoSuchLeague
	}
	seats, err := store.Load[[]string](ctx, s.Table, seatsKey(playerID))
	if slices.Contains(seats.Value, id) {
		return errNotMember
	}
	return cmp.Or[error](err, errNoSuchLeague)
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
