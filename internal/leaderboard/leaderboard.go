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
	"github.com/pyramid-daily/pyramid/internal/challenge"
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

// These are package challenge's.
type (
	Challenge = challenge.Challenge
	ID        = challenge.ID
	Kind      = challenge.Kind
	Layout    = challenge.Layout
)

// These are package challenge's.
const (
	Daily, Bonus, Friends, Event = challenge.Daily, challenge.Bonus, challenge.Friends, challenge.Event
	DefaultShards, MaxShards     = challenge.DefaultShards, challenge.MaxShards
)

// These are package challenge's.
var (
	NewLayout   = challenge.NewLayout
	SmallLayout = challenge.SmallLayout
)

// ScoreOf replays a log, and says what the game is worth.
func ScoreOf(c Challenge, log engine.Log) (Score, error) {
	verdict := replay(c, log)
	return scoreOf(verdict), verdict.Err()
}

func replay(c Challenge, log engine.Log) verify.Verdict {
	return verify.Game{Setup: c.Setup(), Log: log}.Judge()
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
