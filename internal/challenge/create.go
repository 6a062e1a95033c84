package challenge

import (
	"cmp"
	"context"
	"encoding/base32"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/player"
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
	// Key, if it is set, makes the request safe to repeat: one maker's key makes one challenge.
	Key string
}

// Create proves a plan's par, and stores the challenge. The day's limit is counted
// in the same write, so nothing but a challenge that was made uses it up.
func (s *Service) Create(ctx context.Context, maker player.Public, plan Plan) (Challenge, error) {
	if plan.Key == "" {
		return s.create(ctx, maker.ID, randomcode.NewID(), plan)
	}
	// The id follows from the key, so the challenge is its own record of the request. The secret keeps it unguessable.
	publicID := strings.ToLower(base32.HexEncoding.EncodeToString(randomcode.Keyed(s.Secret, "key/"+maker.ID+"/"+plan.Key)[:10]))
	c, err := s.load(ctx, madeID(publicID), ItsDescription)
	if errors.Is(err, ErrNotFound) {
		made, refusal := s.create(ctx, maker.ID, publicID, plan)
		if !problem.Is(refusal, problem.RateLimited) {
			return made, refusal
		}
		// That is also what the loser of a race between two copies of the request is told.
		if c, err = s.load(ctx, madeID(publicID), ItsDescription); errors.Is(err, ErrNotFound) {
			return made, refusal
		}
	}
	switch {
	case err != nil:
		return Challenge{}, err
	case c.PlanHash != plan.hash():
		return Challenge{}, problem.New(problem.IdempotencyKeyReused, "you have used this Idempotency-Key for another challenge: send a new key")
	}
	return c, s.Admit(ctx, c, Reader{Player: maker})
}

func (p Plan) hash() string {
	if p.Key == "" {
		return ""
	}
	p.OpensAt, p.ClosesAt = p.OpensAt.UTC(), p.ClosesAt.UTC()
	text, _ := json.Marshal(p) // It fails only for a year past 9999, which no challenge has.
	return randomcode.Hash(string(text))
}

func (s *Service) create(ctx context.Context, makerID, publicID string, plan Plan) (Challenge, error) {
	c := Challenge{
		PublicID: publicID, MakerID: makerID, LeagueID: plan.LeagueID, Deal: plan.Deal, Rules: plan.Rules, Goal: plan.Goal,
		CreatedAt: s.stamps.Next(s.Calendar.Now()), Layout: SmallLayout, PlanHash: plan.hash(),
	}
	err := s.check(ctx, &c, plan)
	switch {
	case err != nil:
	case plan.Deck == nil:
		err = dealAtRandom(ctx, &c)
	default:
		c.Deck = *plan.Deck
		err = s.proveChosen(ctx, &c)
	}
	if err != nil {
		return Challenge{}, err
	}
	c = c.completed(madeID(publicID))
	changes := []store.Change{storing(&c), addListing(c.ListingKey(makerID))}
	if c.Kind == Event {
		changes = append(changes, addListing(c.eventKey()))
	}
	if c.guardsItsDeck() {
		changes = append(changes, c.puttingInPlay())
	}
	return c, s.Limiter.Take(ctx, making, makerID, c.CreatedAt, changes...)
}

// check refuses what it can without the solver, and gives the challenge its name and its times.
func (s *Service) check(ctx context.Context, c *Challenge, plan Plan) (err error) {
	c.OpensAt, c.ClosesAt, err = plan.times(s.Calendar.Now())
	if err == nil && plan.Name != "" {
		// Only those who are sent the link see it, as with a league's.
		c.Name, err = names.CheckLeague(plan.Name)
	}
	if err == nil && plan.LeagueID != "" {
		err = s.Leagues.CheckOwner(ctx, c.MakerID, plan.LeagueID)
	}
	if err != nil {
		return err
	}
	return s.Limiter.Check(ctx, making, c.MakerID, c.CreatedAt)
}

// times settles when a challenge opens and closes. It may have opened already,
// since a client's clock can be behind.
func (p Plan) times(now time.Time) (opens, closes time.Time, err error) {
	opens = cmp.Or(p.OpensAt, now.Truncate(time.Second)).UTC()
	closes = cmp.Or(p.ClosesAt, opens.Add(usualDays*day)).UTC()
	switch {
	case opens.Sub(now) > mostDaysAhead*day:
		err = errors.New(`"opensAt" may be at most a year from now`)
	case !closes.After(opens):
		err = errors.New(`"closesAt" must be after "opensAt", which is ` + opens.Format(time.RFC3339))
	case !closes.After(now):
		err = errors.New(`the challenge would have closed already: "closesAt" is ` + closes.Format(time.RFC3339))
	// An "opensAt" that was left out is rounded down, which must not count against the client.
	case closes.Sub(cmp.Or(p.OpensAt, now)) > mostDays*day:
		err = errors.New(`"closesAt" may be at most 31 days after "opensAt"`)
	default:
		return opens, closes, nil
	}
	return opens, closes, problem.New(problem.BadRequest, "%v", err)
}
