package limit

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

const (
	// patience is how long a caller's only request waits for a place. It outlasts several of the longest solves.
	patience = 15 * time.Second
	// excessPatience is how long their further ones wait.
	excessPatience = time.Second
)

// Caller is whom a request is counted against. Many players can share an
// address, so the callers at one divide its share, and cannot add to it.
type Caller struct {
	Address string
	// Token tells those at one address apart. It need not have been checked.
	Token string
}

// Gate bounds the work of one kind that a process has in hand. Whoever has
// asked for least goes first, and whoever has asked for most is refused first.
type Gate struct {
	places, queue int

	mutex   sync.Mutex
	working int
	// waiting is in order of arrival.
	waiting   []*ticket
	addresses shares[string]
	callers   shares[Caller]
}

// NewGate lets some requests work at once, and up to queue more wait.
func NewGate(places, queue int) *Gate {
	return &Gate{places: places, queue: queue, addresses: shares[string]{}, callers: shares[Caller]{}}
}

// share counts the requests of an address or a caller: all that are at the gate, and those of them that have a place.
type share struct{ asked, working int }

type shares[Key comparable] map[Key]*share

func (s shares[Key]) add(key Key) *share {
	s[key] = cmp.Or(s[key], new(share))
	s[key].asked++
	return s[key]
}

func (s shares[Key]) remove(key Key) {
	if s[key].asked--; s[key].asked == 0 {
		delete(s, key)
	}
}

type ticket struct {
	Caller
	address, caller *share
	// excess is set if the caller had another request here when this one came.
	excess bool
	// answer gets nil with a place, or else the refusal.
	answer chan error
}

func byDemand(a, b *ticket) int {
	return cmp.Or(a.address.asked-b.address.asked, a.caller.asked-b.caller.asked)
}

// Enter waits for a place, which leave gives back; to call that again does nothing.
// The error is rate_limited for a caller who has other requests here, and otherwise unavailable.
func (g *Gate) Enter(ctx context.Context, who Caller) (leave func(), err error) {
	t, wait := g.arrive(who), patience
	if t.excess {
		wait = excessPatience
	}
	select {
	case err = <-t.answer:
	case <-ctx.Done():
		err = g.giveUp(t)
	case <-time.After(wait):
		err = g.giveUp(t)
	}
	if err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() { g.leave(t) }), nil
}

func (g *Gate) arrive(who Caller) *ticket {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	address, caller := g.addresses.add(who.Address), g.callers.add(who)
	t := &ticket{who, address, caller, caller.asked > 1, make(chan error, 1)}
	g.waiting = append(g.waiting, t)
	g.fill()
	if len(g.waiting) > g.queue {
		greediest := t
		for _, other := range slices.Backward(g.waiting) {
			if byDemand(other, greediest) > 0 {
				greediest = other
			}
		}
		g.refuse(greediest)
	}
	return t
}

// fill gives out the free places. An address gets at most three quarters of all
// there are and a caller half, so that slow requests cannot shut others out.
func (g *Gate) fill() {
	for g.working < g.places {
		var next *ticket
		for _, t := range g.waiting {
			if 4*t.address.working < 3*g.places && 2*t.caller.working < g.places && (next == nil || byDemand(t, next) < 0) {
				next = t
			}
		}
		if next == nil {
			return
		}
		g.count(next, 1)
		g.answer(next, nil)
	}
}

func (g *Gate) count(t *ticket, change int) {
	g.working += change
	t.address.working += change
	t.caller.working += change
}

func (g *Gate) answer(t *ticket, err error) {
	g.waiting = slices.DeleteFunc(g.waiting, func(other *ticket) bool { return other == t })
	t.answer <- err
}

func (g *Gate) refuse(t *ticket) {
	if t.excess {
		g.answer(t, problem.New(problem.RateLimited, "you have too many such requests under way: send them a few at a time"))
	} else {
		g.answer(t, problem.New(problem.Unavailable, "the server is busy; nothing was done, and it is safe to try again"))
	}
	g.forget(t)
}

// giveUp ends a wait, unless it has just been answered.
func (g *Gate) giveUp(t *ticket) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(t.answer) == 0 {
		g.refuse(t)
	}
	return <-t.answer
}

func (g *Gate) leave(t *ticket) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.count(t, -1)
	g.forget(t)
	g.fill()
}

func (g *Gate) forget(t *ticket) {
	g.addresses.remove(t.Address)
	g.callers.remove(t.Caller)
}
