// Package daily keeps each day's deal, the players' results, and the boards.
//
// A result lives in its player's partition, with a line in that month's summary.
// A ranked one also has an entry on one shard of the day's board, and is counted
// in that shard's counter for its score. All four are written together (see
// ledger), as is the copy of a leading entry in the board's head. Ranks are worked
// out from the counters alone.
package daily

import (
	"context"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// DefaultShards suits 1,000 uploads a second on DynamoDB; see docs/cost.md for more.
	DefaultShards = 16
	// MaxShards keeps a board's queries few enough to send at once.
	MaxShards = 100
	// DynamoLag is how long counters read from DynamoDB are reused.
	DynamoLag = 3 * time.Second

	cachedDates = 512
)

// Config is what a Service needs.
type Config struct {
	Table    store.Table
	Calendar calendar.Calendar
	Players  *player.Service
	// Secret seeds new deals. A service without one can only read stored deals.
	Secret string
	// Shards is stored with each new deal; a change affects later deals alone.
	Shards int
	// Lag is how stale ranks and boards may be. With 0 they are always exact.
	Lag time.Duration
}

// Service runs the daily challenge.
type Service struct {
	Config
	deals   *lru.Cache[calendar.Date, Deal]
	tallies *lru.Cache[calendar.Date, tally]
	// solving admits one search at a time, which bounds memory.
	solving     chan struct{}
	lastArrival atomic.Int64
}

// New makes a Service.
func New(config Config) *Service {
	// lru.New fails only for a size below 1.
	deals, _ := lru.New[calendar.Date, Deal](cachedDates)
	tallies, _ := lru.New[calendar.Date, tally](cachedDates)
	return &Service{Config: config, deals: deals, tallies: tallies, solving: make(chan struct{}, 1)}
}

// arrival is the time now, made distinct from this process's earlier arrivals
// so that ties keep their order on a coarse clock.
func (s *Service) arrival() time.Time {
	const coarsestTick = 20_000 // microseconds
	now := s.Calendar.Now().UnixMicro()
	for {
		last, stamp := s.lastArrival.Load(), now
		if now <= last && last-now < coarsestTick {
			stamp = last + 1
		}
		if s.lastArrival.CompareAndSwap(last, stamp) {
			return time.UnixMicro(stamp).UTC()
		}
	}
}

// eachAtOnce calls work for 0 to n-1, all at once, and returns the first error.
func eachAtOnce(ctx context.Context, n int, work func(ctx context.Context, i int) error) error {
	if n == 1 {
		return work(ctx, 0)
	}
	group, ctx := errgroup.WithContext(ctx)
	for i := range n {
		group.Go(func() error { return work(ctx, i) })
	}
	return group.Wait()
}
