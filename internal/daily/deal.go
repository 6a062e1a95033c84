package daily

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Deal is what is stored for a date. It never changes.
type Deal struct {
	// Series is that of the [Config].
	Series string        `json:"series,omitempty"`
	Date   calendar.Date `json:"date"`
	Rules  engine.Rules  `json:"rules"`
	Goal   engine.Goal   `json:"goal,omitzero"`
	Deck   engine.Deck   `json:"deck"`
	// Attempt counts the decks before this one that were passed over.
	Attempt int `json:"attempt"`
	// Par is the length of Solution, a shortest win.
	Par      int        `json:"par"`
	Solution engine.Log `json:"solution"`
	// Difficulty is the solver's grade, from 1 to 5. A bonus has none.
	Difficulty int `json:"difficulty"`
	leaderboard.Layout
}

// stored is false for the blank that stands for a date with no deal yet. It has
// no shards, and so an empty board.
func (d Deal) stored() bool { return d.Shards > 0 }

const dealSort = "DEAL"

func (d Deal) id() leaderboard.ID { return leaderboard.ID{Series: d.Series, Name: d.Date.String()} }

func dealKey(id leaderboard.ID) store.Key {
	return store.Key{Partition: "DEAL#" + id.String(), Sort: dealSort}
}

// Deal returns the date's deal, storing it first if nobody has. The caller
// checks that the date is open.
func (s *Service) Deal(ctx context.Context, date calendar.Date) (Deal, error) {
	if deal, err := s.StoredDeal(ctx, date); deal.stored() || err != nil {
		return deal, err
	}
	select {
	case s.solving <- struct{}{}:
		defer func() { <-s.solving }()
	case <-ctx.Done():
		return Deal{}, ctx.Err()
	}
	if deal, found := s.deals.Get(date); found {
		return deal, nil
	}
	return s.storeNewDeal(ctx, date)
}

func (s *Service) storeNewDeal(ctx context.Context, date calendar.Date) (Deal, error) {
	if s.Secret == "" {
		return Deal{}, errors.New("no secret to deal with")
	}
	deal, err := s.generate(ctx, date)
	if err != nil {
		return Deal{}, err
	}
	deal.Layout = leaderboard.NewLayout(s.Shards)
	err = s.Table.Write(ctx, store.NewRecord(dealKey(deal.id()), deal).Save())
	if errors.Is(err, store.ErrChanged) {
		// The winner of the race may have had another secret or shard count.
		return s.StoredDeal(ctx, date)
	}
	if err == nil {
		s.deals.Add(date, deal)
	}
	return deal, err
}

func (s *Service) generate(ctx context.Context, date calendar.Date) (Deal, error) {
	if s.Series == BonusSeries {
		return GenerateBonus(ctx, s.Secret, date)
	}
	weekFrom, err := s.Stack.Week(ctx, s.Table)
	if err != nil {
		return Deal{}, err
	}
	return Generate(ctx, s.Secret, date, weekFrom)
}

// StoredDeal is [Service.Deal] for a caller that needs no deck. For a date that
// has not been dealt, it gives a blank whose board is empty.
func (s *Service) StoredDeal(ctx context.Context, date calendar.Date) (Deal, error) {
	deals, err := s.storedDeals(ctx, []calendar.Date{date})
	return deals[0], err
}

// storedDeals returns the deals of some dates in one call, and deals none.
func (s *Service) storedDeals(ctx context.Context, dates []calendar.Date) ([]Deal, error) {
	deals := make([]Deal, len(dates))
	var unread []int
	for i, date := range dates {
		deal, found := s.deals.Get(date)
		if !found {
			deal, unread = Deal{Series: s.Series, Date: date}, append(unread, i)
		}
		deals[i] = deal
	}
	records, err := store.LoadAll[Deal](ctx, s.Table, mapped(unread, func(i int) store.Key { return dealKey(deals[i].id()) }))
	for j, record := range records {
		if record.Exists() {
			deals[unread[j]] = record.Value
			s.deals.Add(dates[unread[j]], record.Value)
		}
	}
	return deals, err
}
