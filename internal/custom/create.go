package custom

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/player/names"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	day = 24 * time.Hour

	usualDays, mostDays = 7, 31
	mostDaysAhead       = 366
)

var making = limit.Limit{Name: "challenges", Most: 50, Window: day, Refusal: "you have made 50 challenges today, which is the most"}

// Plan is a challenge that a player asks for.
type Plan struct {
	// Deck is nil for a random one. Deal is its number, if it has one.
	Deck  *engine.Deck
	Deal  int
	Rules engine.Rules
	Goal  engine.Goal
	// The rest may be left out.
	Name, LeagueID    string
	OpensAt, ClosesAt time.Time
}

// Create proves a plan's par, and stores the challenge.
func (s *Service) Create(ctx context.Context, makerID string, plan Plan) (leaderboard.Challenge, error) {
	made, err := s.check(ctx, makerID, plan)
	if err != nil {
		return leaderboard.Challenge{}, err
	}
	if err := s.Limiter.Take(ctx, making, makerID, made.CreatedAt); err != nil {
		return leaderboard.Challenge{}, err
	}
	made.Deck, made.Solution, err = s.prove(ctx, plan)
	if problem.Is(err, problem.Unwinnable) && plan.Deck != nil {
		// Trying the deals that one likes is quick, and should not use up the day.
		err = cmp.Or(s.Limiter.Refund(ctx, making, makerID, made.CreatedAt), err)
	}
	if err != nil {
		return leaderboard.Challenge{}, err
	}
	c := made.challenge()
	changes := []store.Change{store.NewRecord(challengeKey(c.ID.Name), made).Save(), addListing(made.listing().Key(makerID))}
	if c.Kind == leaderboard.Event {
		changes = append(changes, addListing(made.listing().ofLeague(c.LeagueID)))
	}
	return c, s.Table.Write(ctx, changes...)
}

// check refuses what it can without the solver, and returns the challenge but for its cards.
func (s *Service) check(ctx context.Context, makerID string, plan Plan) (made storedChallenge, err error) {
	made = storedChallenge{
		PublicID: randomcode.NewID(), MakerID: makerID, LeagueID: plan.LeagueID, Deal: plan.Deal, Rules: plan.Rules, Goal: plan.Goal,
		CreatedAt: s.Challenges.Arrival(), Layout: leaderboard.SmallLayout,
	}
	made.OpensAt, made.ClosesAt, err = window(plan, s.Challenges.Now())
	if err == nil && plan.Name != "" {
		// Only those who are sent the link see it, as with a league's.
		made.Name, err = names.CheckLeague(plan.Name)
	}
	if err == nil && plan.LeagueID != "" {
		err = s.Leagues.CheckOwner(ctx, makerID, plan.LeagueID)
	}
	return made, err
}

// window settles when a challenge opens and closes. It may have opened already,
// since a client's clock can be behind.
func window(plan Plan, now time.Time) (opens, closes time.Time, err error) {
	opens = cmp.Or(plan.OpensAt, now.Truncate(time.Second)).UTC()
	closes = cmp.Or(plan.ClosesAt, opens.Add(usualDays*day)).UTC()
	switch {
	case opens.Sub(now) > mostDaysAhead*day:
		err = errors.New(`"opensAt" may be at most a year from now`)
	case !closes.After(opens):
		err = errors.New(`"closesAt" must be after "opensAt", which is ` + opens.Format(time.RFC3339))
	case !closes.After(now):
		err = errors.New(`the challenge would have closed already: "closesAt" is ` + closes.Format(time.RFC3339))
	// An "opensAt" that was left out is rounded down, which must not count against the client.
	case closes.Sub(cmp.Or(plan.OpensAt, now)) > mostDays*day:
		err = errors.New(`"closesAt" may be at most 31 days after "opensAt"`)
	default:
		return opens, closes, nil
	}
	return opens, closes, problem.New(problem.BadRequest, "%v", err)
}
