package challenge

import (
	"context"
	"errors"
	"fmt"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// keptChallenges is more than ten years of dailies and bonuses, since a calendar shows the grade of each day played.
const keptChallenges = 8192

// ErrNotFound is the one refusal for an id, whether it is wrong or the reader is a stranger to its league.
var ErrNotFound = problem.New(problem.NotFound, "there is no such challenge, or it is an event of a league that you are not in")

// Config is what a Service needs.
type Config struct {
	Table    store.Table
	Calendar calendar.Calendar
	Leagues  Leagues
	Limiter  limit.Limiter
	// Secret seeds new dailies and bonuses. A service without one can only read stored challenges.
	Secret string
	// WeekFrom is the first date whose daily has its weekday's grade.
	WeekFrom calendar.Date
	// DailyRules are those of the dailies that are still to be dealt.
	DailyRules engine.Rules
	// Shards is stored with each new daily and bonus; a change affects later ones alone.
	Shards int
}

// Service keeps the challenges, and decides who may see each.
type Service struct {
	Config
	// known spares an upload the reading of its challenge. What is played never
	// changes, but the maker and the name can; see [ItsDescription].
	known *lru.Cache[ID, Challenge]
	// dealing is held while a date is dealt, so that a crowd which asks at once waits for one search.
	dealing chan struct{}
	stamps  calendar.Stamps
}

// New makes a Service.
func New(config Config) *Service {
	// lru.New fails only for a size below 1.
	known, _ := lru.New[ID, Challenge](keptChallenges)
	return &Service{Config: config, known: known, dealing: make(chan struct{}, 1)}
}

// Need says how much of a challenge a caller is going to use.
type Need int

const (
	// ItsResults needs no deck, so a date that has none yet is left undealt.
	ItsResults Need = iota
	// ItsDeck has the date dealt if nobody has.
	ItsDeck
	// ItsDescription also needs the maker and the name as they are after any merge or deletion.
	ItsDescription
)

// DailyID is the public id of the daily for a date, in any form that the calendar reads.
func DailyID(date string) string { return string(Daily) + "-" + date }

// CutKind splits the public id of a daily or a bonus into its kind and the text of its date.
func CutKind(publicID string) (_ Kind, date string, isDated bool) {
	prefix, date, _ := strings.Cut(publicID, "-")
	kind := Kind(prefix)
	return kind, date, kind == Daily || kind == Bonus
}

// PublicID reads what a person calls a challenge: its public id, or else a daily's date.
func PublicID(text string) string {
	if _, _, isDated := CutKind(text); isDated || randomcode.IsID(text) {
		return text
	}
	return DailyID(text)
}

// Find returns the challenge that has a public id, if it has opened and the reader may see it.
func (s *Service) Find(ctx context.Context, reader Reader, publicID string, need Need) (Challenge, error) {
	c, err := s.lookUp(ctx, publicID, need)
	if err == nil {
		err = s.Admit(ctx, c, reader)
	}
	if err == nil {
		err = c.CheckOpen(s.Calendar.Now())
	}
	if err != nil {
		return Challenge{}, err
	}
	return c, nil
}

// Named returns a challenge whoever is asking. The text is its public id, the
// start of a result's id, or a daily's date in any form that the calendar reads.
func (s *Service) Named(ctx context.Context, text string) (Challenge, error) {
	if id, ok := ParseID(text); ok && id.Series == MadeSeries {
		return s.load(ctx, id, ItsResults)
	}
	return s.lookUp(ctx, PublicID(text), ItsResults)
}

func (s *Service) lookUp(ctx context.Context, publicID string, need Need) (Challenge, error) {
	if randomcode.IsID(publicID) {
		return s.load(ctx, madeID(publicID), need)
	}
	if date, err := calendar.Parse(publicID); err == nil {
		return Challenge{}, problem.New(problem.NotFound, "a date is not a challenge's id: that date's daily is daily-%s", date)
	}
	kind, dateText, isDated := CutKind(publicID)
	if !isDated {
		return Challenge{}, ErrNotFound
	}
	date, err := s.Calendar.Opened(dateText)
	if err != nil {
		return Challenge{}, err
	}
	return s.load(ctx, DatedID(kind, date), need)
}

func (s *Service) load(ctx context.Context, id ID, need Need) (Challenge, error) {
	if need == ItsDescription && id.Series == MadeSeries {
		s.known.Remove(id)
	}
	found, err := s.Stored(ctx, id)
	switch {
	case err != nil:
		return Challenge{}, err
	case found[0].Dealt():
		return found[0], nil
	case found[0].Private:
		return Challenge{}, ErrNotFound
	case need == ItsResults:
		return found[0], nil
	}
	return s.deal(ctx, found[0])
}

// Stored returns challenges in the order of their ids, in at most one call, whether
// or not they have opened. One that is not stored is not [Challenge.Dealt].
func (s *Service) Stored(ctx context.Context, ids ...ID) ([]Challenge, error) {
	challenges := make([]Challenge, len(ids))
	var unread []int
	var keys []store.Key
	for i, id := range ids {
		var found bool
		if challenges[i], found = s.known.Get(id); !found {
			unread, keys = append(unread, i), append(keys, id.key())
		}
	}
	records, err := store.LoadAll[Challenge](ctx, s.Table, keys)
	for j, record := range records {
		id := ids[unread[j]]
		if !record.Exists() {
			record.Value.Layout = NewLayout(s.Shards)
		}
		challenges[unread[j]] = s.remember(id, record.Value)
	}
	return challenges, err
}

// remember completes a challenge as it is stored, and keeps it for later requests.
func (s *Service) remember(id ID, stored Challenge) Challenge {
	c := stored.completed(id)
	if !c.Private {
		c.Number = s.Calendar.Number(c.Date)
		c.Name = fmt.Sprint(map[Kind]string{Daily: "Daily ", Bonus: "Bonus "}[c.Kind], c.Number)
	}
	if c.Dealt() {
		s.known.Add(id, c)
	}
	return c
}

// deal generates a date's challenge and stores it, unless somebody else gets there first.
func (s *Service) deal(ctx context.Context, undealt Challenge) (Challenge, error) {
	select {
	case s.dealing <- struct{}{}:
		defer func() { <-s.dealing }()
	case <-ctx.Done():
		return Challenge{}, ctx.Err()
	}
	if c, found := s.known.Get(undealt.ID); found {
		return c, nil
	}
	if s.Secret == "" {
		return Challenge{}, errors.New("no secret to deal with")
	}
	c, err := Generator{s.Secret, s.WeekFrom, s.DailyRules}.Generate(ctx, undealt.Kind, undealt.Date)
	if err != nil {
		return Challenge{}, err
	}
	c.Layout = undealt.Layout
	switch err := s.Table.Write(ctx, storing(&c)); {
	case errors.Is(err, store.ErrChanged):
		// The winner of the race may have had another secret or shard count.
		return s.load(ctx, c.ID, ItsResults)
	case err != nil:
		return Challenge{}, err
	}
	return s.remember(c.ID, c), nil
}

// DaysAhead is how far past today in UTC dates are prepared. Each then has
// more than two days of runs in which to be dealt before it opens.
const DaysAhead = 3

// Prepare deals the dailies and bonuses from yesterday to [DaysAhead], so that no player
// waits for the solver. It goes on past a failure, and returns the dates that have both.
func (s *Service) Prepare(ctx context.Context) (prepared []calendar.Date, err error) {
	today := s.Calendar.Today()
	for date := max(today-1, s.Calendar.First); date <= today+DaysAhead; date++ {
		_, noDaily := s.load(ctx, DatedID(Daily, date), ItsDeck)
		_, noBonus := s.load(ctx, DatedID(Bonus, date), ItsDeck)
		if failure := errors.Join(noDaily, noBonus); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", date, failure))
		} else {
			prepared = append(prepared, date)
		}
	}
	return prepared, err
}
