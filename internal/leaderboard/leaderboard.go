// Package leaderboard ranks the games that players send for a challenge of any
// kind. It keeps the results, the boards and the counts.
//
// A result is stored with its player. A ranked one also has an entry on the
// board, and is counted in a counter for its score. All three are written
// together (see ledger), so a rank can be worked out from the counters alone.
package leaderboard

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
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

// ScoreOf replays a log, and says what the game is worth.
func ScoreOf(c challenge.Challenge, log engine.Log) (Score, error) {
	verdict := replay(c, log)
	return scoreOf(verdict), verdict.Err()
}

func replay(c challenge.Challenge, log engine.Log) verify.Verdict {
	return verify.Game{Setup: c.Setup(), Log: log}.Judge()
}

// Months keeps the items that repeat the gist of a player's dailies and bonuses, so that
// many can be read at once; see package history. One is written together with each result.
type Months interface {
	Key(c challenge.Challenge, playerID string) store.Key
	// Update returns the change that gives a stored month a challenge's result, or with
	// nil takes it out. That change must fail if the item has changed since it was read.
	Update(c challenge.Challenge, stored store.Item, result *Brief) (store.Change, error)
}

// Config is what a Service needs.
type Config struct {
	Table      store.Table
	Calendar   calendar.Calendar
	Players    *player.Service
	Challenges *challenge.Service
	Months     Months
	// Lag is how stale ranks and boards may be. With 0 they are always exact.
	Lag time.Duration
}

// Service keeps the results of all challenges.
type Service struct {
	Config
	tallies    *lru.Cache[challenge.ID, tally]
	firstPages *lru.Cache[challenge.ID, firstPage]
	arrivals   calendar.Stamps
}

// New makes a Service.
func New(config Config) *Service {
	// lru.New fails only for a size below 1.
	tallies, _ := lru.New[challenge.ID, tally](keptTallies)
	firstPages, _ := lru.New[challenge.ID, firstPage](keptFirstPages)
	return &Service{Config: config, tallies: tallies, firstPages: firstPages}
}

// mayLag reports whether a challenge's counts and entries may be read stale, and
// reused. A small one's are too cheap to be worth it, and friends look at once.
func (s *Service) mayLag(c challenge.Challenge) bool {
	return s.Lag > 0 && c.Layout != challenge.SmallLayout
}

// isFresh reports whether what was read at an instant may still be used. The
// clock may have been stepped either way since.
func (s *Service) isFresh(readAt time.Time) bool { return s.Calendar.Now().Sub(readAt).Abs() < s.Lag }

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
