// Package limit keeps one client from taking what is meant for all. A [Limiter]
// counts what a client does in a window of time, in the table, so that a limit holds
// across every instance of a function. A [Gate] bounds what one process has in hand.
package limit

import (
	"context"
	"encoding/hex"
	"errors"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Limit allows each client Most actions in each Window of the clock.
type Limit struct {
	// Name is part of the counters' keys.
	Name string
	// Most is 0 for no limit.
	Most   int
	Window time.Duration
	// Refusal is the error's words.
	Refusal string
}

// Limiter keeps the counts.
type Limiter struct {
	Table store.Table
	// Secret keys the hash under which a client is counted, and is never in the
	// table. There are so few addresses that a plain hash would give them away.
	Secret string
}

// Take counts an action, or refuses it as rate_limited. Any changes that the action
// consists of are written with the count, and a failed condition of theirs is the same refusal.
func (l Limiter) Take(ctx context.Context, limit Limit, client string, now time.Time, with ...store.Change) error {
	if limit.Most > 0 {
		change := l.counting(limit, client, now, 1)
		change.Below = int64(limit.Most)
		with = append(with, change)
	}
	if len(with) == 0 {
		return nil
	}
	if err := l.Table.Write(ctx, with...); !errors.Is(err, store.ErrChanged) {
		return err
	}
	return limit.refusal(now)
}

// Check refuses as [Limiter.Take] would, and counts nothing. It spares the work of an action that is bound to be refused.
func (l Limiter) Check(ctx context.Context, limit Limit, client string, now time.Time) error {
	counters, err := l.Table.Get(ctx, l.counting(limit, client, now, 0).Key)
	if err == nil && limit.Most > 0 && counters[0].Count >= int64(limit.Most) {
		return limit.refusal(now)
	}
	return err
}

func (l Limit) refusal(now time.Time) error {
	refusal := problem.New(problem.RateLimited, "%s; try again later", l.Refusal)
	refusal.RetryAfter = l.windowEnd(now).Sub(now)
	return refusal
}

// Refund takes back an action that was counted at the given instant.
func (l Limiter) Refund(ctx context.Context, limit Limit, client string, takenAt time.Time) error {
	return l.Table.Write(ctx, l.counting(limit, client, takenAt, -1))
}

func (l Limiter) counting(limit Limit, client string, now time.Time, delta int64) store.Change {
	end := limit.windowEnd(now)
	prefix, window := "LIMIT#"+limit.Name+"#", end.Format(time.RFC3339)
	// With the limit and the window in the hash, one client's counts cannot be linked.
	hash := randomcode.Keyed(l.Secret, prefix+window+"#"+client)
	key := store.Key{Partition: prefix + hex.EncodeToString(hash[:16]), Sort: window}
	return store.Counting(key, delta).Expiring(end)
}

func (l Limit) windowEnd(now time.Time) time.Time { return now.UTC().Truncate(l.Window).Add(l.Window) }
