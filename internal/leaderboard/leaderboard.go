// Package leaderboard ranks the games that players send for one deck. It keeps the
// results, the boards and the counts, for any challenge with an id. Which
// challenges exist, and when they open, is its callers' business.
//
// A result is stored with its player. A ranked one also has an entry on the
// board, and is counted in a counter for its score. All three are written
// together (see ledger), so a rank can be worked out from the counters alone.
package leaderboard

import (
	"context"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

const (
	// DynamoLag is how long counts and first pages read from DynamoDB are reused.
	DynamoLag = 3 * time.Second

	keptTallies    = 512
	keptFirstPages = 64
)

// ID names a challenge in the table's keys.
type ID struct {
	// Series groups the challenges whose results a player lists together. That of
	// the dailies is "".
	Series string
	// Name tells the challenges of a series apart, and orders them.
	Name string
}

func (id ID) String() string {
	if id.Series == "" {
		return id.Name
	}
	return id.Series + "-" + id.Name
}

// Kind says where a challenge comes from.
type Kind string

// The kinds.
const (
	Daily Kind = "daily"
	// Bonus is a date's second puzzle.
	Bonus Kind = "bonus"
	// Friends is made by a player, for anyone who has its id.
	Friends Kind = "friends"
	// Event is made by a league's owner, for its members.
	Event Kind = "event"
)

// Challenge is what players compete on. What is played, and when, never changes.
type Challenge struct {
	ID ID
	// PublicID is its id in the API.
	PublicID string
	Kind     Kind
	Name     string
	// Private is true unless the board is one of the world's, which anyone can find.
	// PublicID is then a secret, and so are the ids of the results.
	Private bool
	// MakerID is the player who made it, and LeagueID the league whose event it is, if any.
	MakerID, LeagueID string

	// Deal is the deck's number, or 0.
	Deal  int
	Deck  engine.Deck
	Rules engine.Rules
	Goal  engine.Goal
	// Par is the number of moves in Solution, a shortest win.
	Par      int
	Solution engine.Log
	// Difficulty is the solver's grade from 1 to 5, or 0 if it has none.
	Difficulty int

	// Date is the day that results are shown under.
	Date calendar.Date
	// ClosesAt is the first instant at which a result is not ranked, and logs are public.
	OpensAt, ClosesAt time.Time
	// OpenedAtOnce marks one that was open when it was made. It is then open even
	// on a server whose clock is behind its maker's.
	OpenedAtOnce bool
	// Grace is how long after the close a win that was played on Date is still won
	// in time, though unranked.
	Grace time.Duration

	Layout
	// Summary, if it is set, is kept in step with every result.
	Summary Summary
}

// String names the challenge to somebody who has asked about it.
func (c Challenge) String() string {
	if c.Private {
		return c.PublicID
	}
	return c.ID.String()
}

func (c Challenge) closedAt(instant time.Time) bool { return !instant.Before(c.ClosesAt) }

// Score replays a log, and says what the game is worth.
func (c Challenge) Score(log engine.Log) (Score, error) {
	verdict := c.replay(log)
	return scoreOf(verdict), verdict.Err()
}

func (c Challenge) replay(log engine.Log) verify.Verdict {
	return verify.Game{Setup: c.Setup(), Log: log}.Judge()
}

// Setup is the challenge's deck, rules and goal. With a wrong deck, its games refuse every move.
func (c Challenge) Setup() engine.Setup {
	setup, _ := engine.NewSetup(c.Deck, c.Rules, c.Goal)
	return setup
}

// Summary is an item of a player's that repeats the gist of several results, so
// that they can be read at once. It is written together with each of them.
type Summary interface {
	Key(playerID string) store.Key
	// Update returns the change that brings the stored item up to date. That
	// change must fail if the item has changed since it was read.
	Update(stored store.Item, result Brief) (store.Change, error)
}

// Config is what a Service needs.
type Config struct {
	Table   store.Table
	Players *player.Service
	Now     func() time.Time
	// Lag is how stale ranks and boards may be. With 0 they are always exact.
	Lag time.Duration
}

// Service keeps the results of all challenges.
type Service struct {
	Config
	tallies     *lru.Cache[ID, tally]
	firstPages  *lru.Cache[ID, firstPage]
	lastArrival atomic.Int64
}

// New makes a Service.
func New(config Config) *Service {
	// lru.New fails only for a size below 1.
	tallies, _ := lru.New[ID, tally](keptTallies)
	firstPages, _ := lru.New[ID, firstPage](keptFirstPages)
	return &Service{Config: config, tallies: tallies, firstPages: firstPages}
}

// mayLag reports whether a challenge's counts and entries may be read stale, and
// reused. A small one's are too cheap to be worth it, and friends look at once.
func (s *Service) mayLag(c Challenge) bool { return s.Lag > 0 && c.Layout != SmallLayout }

// isFresh reports whether what was read at an instant may still be used. The
// clock may have been stepped either way since.
func (s *Service) isFresh(readAt time.Time) bool { return s.Now().Sub(readAt).Abs() < s.Lag }

// inParallel calls work for 0 to n-1, so many at once, and returns the first error.
func inParallel(ctx context.Context, n, atOnce int, work func(ctx context.Context, i int) error) error {
	if n == 1 {
		return work(ctx, 0)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i := range n {
		group.Go(func() error { return work(ctx, i) })
	}
	return group.Wait()
}
