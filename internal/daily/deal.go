package daily

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Deal is a day's challenge. Once stored it never changes.
type Deal struct {
	Date  calendar.Date `json:"date"`
	Rules engine.Rules  `json:"rules"`
	Deck  engine.Deck   `json:"deck"`
	// Attempt counts the decks before this one that could not be won.
	Attempt    int        `json:"attempt"`
	Par        int        `json:"par"`
	Solution   engine.Log `json:"solution"`
	Difficulty int        `json:"difficulty"`
	Shards     int        `json:"shards"`
	// Lanes is 0 in a deal of [store.FirstFormat], which has no head either.
	Lanes int `json:"lanes,omitempty"`
}

const dealSort = "DEAL"

func dealKey(date calendar.Date) store.Key {
	return store.Key{Partition: "DEAL#" + date.String(), Sort: dealSort}
}

// Generate works out the deal for a secret and a date: the first of its decks
// that can be won, with a shortest win. It leaves Shards and Lanes unset.
func Generate(ctx context.Context, secret string, date calendar.Date) (Deal, error) {
	var search solver.Solver
	for attempt := 0; ; attempt++ {
		mac := hmac.New(sha256.New, []byte(secret))
		fmt.Fprintf(mac, "daily/%s/%d", date, attempt)
		deck := engine.Shuffle(binary.BigEndian.Uint64(mac.Sum(nil)))
		solution, err := search.Solve(ctx, engine.NewGame(deck, engine.Classic))
		if err != nil {
			return Deal{}, err
		}
		if solution.Outcome == solver.Winnable {
			return Deal{
				Date: date, Rules: engine.Classic, Deck: deck, Attempt: attempt,
				Par: len(solution.Log), Solution: solution.Log, Difficulty: solver.Difficulty(deck, engine.Classic),
			}, nil
		}
	}
}

// Deal returns the date's deal, storing it first if nobody has. The caller
// checks that the date is open.
func (s *Service) Deal(ctx context.Context, date calendar.Date) (Deal, error) {
	if deal, found, err := s.storedDeal(ctx, date); found || err != nil {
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
	deal, err := Generate(ctx, s.Secret, date)
	if err != nil {
		return Deal{}, err
	}
	deal.Shards, deal.Lanes = s.Shards, lanes
	change := store.NewRecord(dealKey(date), deal).Save()
	change.Format = store.CountsFormat
	err = s.Table.Write(ctx, change)
	if errors.Is(err, store.ErrChanged) {
		// The winner of the race may have had another secret or shard count.
		deal, _, err = s.storedDeal(ctx, date)
	}
	if err == nil {
		s.deals.Add(date, deal)
	}
	return deal, err
}

func (s *Service) storedDeal(ctx context.Context, date calendar.Date) (deal Deal, found bool, err error) {
	if deal, found := s.deals.Get(date); found {
		return deal, true, nil
	}
	items, err := s.Table.Get(ctx, dealKey(date))
	if err != nil {
		return Deal{Date: date}, false, err
	}
	return s.cacheDeal(date, items[0])
}

// cacheDeal keeps the deal in a date's item, if there is one.
func (s *Service) cacheDeal(date calendar.Date, item store.Item) (deal Deal, found bool, err error) {
	record, err := store.Decode[Deal](item)
	if err != nil || !record.Exists() {
		return Deal{Date: date}, false, err
	}
	s.deals.Add(date, record.Value)
	return record.Value, true, nil
}

// OpenedDeal returns the deal for a client's date, or the calendar's refusal.
func (s *Service) OpenedDeal(ctx context.Context, dateText string) (Deal, error) {
	date, err := s.Calendar.Opened(dateText)
	if err != nil {
		return Deal{}, err
	}
	return s.Deal(ctx, date)
}

// Solution returns a win in par, once the date has closed.
func (s *Service) Solution(ctx context.Context, date calendar.Date) (engine.Log, error) {
	if !s.closed(date) {
		return nil, problem.New(problem.NotClosed, "the solution for %s is shown after the close, at %s UTC", date, date.ClosesAt().Format("2006-01-02 15:04"))
	}
	deal, err := s.Deal(ctx, date)
	return deal.Solution, err
}

func (s *Service) closed(date calendar.Date) bool { return date.ClosedAt(s.Calendar.Now()) }
