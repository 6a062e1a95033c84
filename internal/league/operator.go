package league

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Listed is a league as the operator sees it, which is without its invitation.
type Listed struct {
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	OwnerID     string    `json:"ownerId"`
	MemberCount int       `json:"memberCount"`
	CreatedAt   time.Time `json:"createdAt"`
}

func (l *storedLeague) listed() Listed {
	return Listed{l.ID, l.Name, l.OwnerID, len(l.Members), l.CreatedAt}
}

// All lists every league, oldest first. It reads the whole table.
func (s *Service) All(ctx context.Context) ([]Listed, error) {
	all := []Listed{}
	err := s.Table.Each(ctx, func(item store.Item) error {
		if item.Sort != leagueKey("").Sort {
			return nil
		}
		league, err := store.Decode[storedLeague](item)
		all = append(all, league.Value.listed())
		return err
	})
	slices.SortFunc(all, func(a, b Listed) int { return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), cmp.Compare(a.ID, b.ID)) })
	return all, err
}

// CloseAsOperator removes a league as its owner could, and returns what it was.
func (s *Service) CloseAsOperator(ctx context.Context, id string) (closed Listed, err error) {
	err = store.Retry(ctx, func() error {
		league, err := store.Load[storedLeague](ctx, s.Table, leagueKey(id))
		if err != nil || !league.Exists() {
			return cmp.Or[error](err, problem.New(problem.NotFound, "there is no league with the id %.80q", id))
		}
		closed = league.Value.listed()
		return s.close(ctx, league)
	})
	return closed, err
}
