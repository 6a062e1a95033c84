package limit_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// visit is one request at a gate. The tests' clock is synctest's, which moves only when they sleep.
type visit struct {
	mutex sync.Mutex
	state string
	leave func()
}

func send(ctx context.Context, gate *limit.Gate, who limit.Caller, n int) (visits []*visit) {
	for range n {
		v := &visit{state: "waiting"}
		go func() {
			leave, err := gate.Enter(ctx, who)
			v.mutex.Lock()
			defer v.mutex.Unlock()
			v.state, v.leave = "working", leave
			if refusal, refused := errors.AsType[*problem.Problem](err); refused {
				v.state = string(refusal.Code)
			}
		}()
		synctest.Wait()
		visits = append(visits, v)
	}
	return visits
}

type states = map[string]int

func want(t *testing.T, visits []*visit, wanted states) {
	t.Helper()
	synctest.Wait()
	got := states{}
	for _, v := range visits {
		v.mutex.Lock()
		got[v.state]++
		v.mutex.Unlock()
	}
	if !maps.Equal(got, wanted) {
		t.Errorf("got %v, want %v", got, wanted)
	}
}

var greedy, neighbour, stranger = limit.Caller{Address: "a", Token: "1"}, limit.Caller{Address: "a", Token: "2"}, limit.Caller{Address: "b"}

func TestAFloodWaitsBehindOthersAndIsRefusedFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := limit.NewGate(1, 4)
		flood := send(t.Context(), gate, greedy, 45)
		want(t, flood, states{"working": 1, "waiting": 4, "rate_limited": 40})
		near, far := send(t.Context(), gate, neighbour, 1), send(t.Context(), gate, stranger, 1)
		want(t, flood, states{"working": 1, "waiting": 2, "rate_limited": 42})

		flood[0].leave()
		want(t, far, states{"working": 1})
		far[0].leave()
		want(t, near, states{"working": 1})
		time.Sleep(time.Second)
		want(t, flood[1:], states{"rate_limited": 44})
	})
}

func TestNobodyHoldsEveryPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := limit.NewGate(4, 100)
		want(t, send(t.Context(), gate, greedy, 10), states{"working": 2, "waiting": 8})
		var madeUp []*visit
		for i := range 10 {
			madeUp = append(madeUp, send(t.Context(), gate, limit.Caller{Address: greedy.Address, Token: fmt.Sprint("x", i)}, 1)...)
		}
		want(t, madeUp, states{"working": 1, "waiting": 9})
		want(t, send(t.Context(), gate, stranger, 1), states{"working": 1})
	})
}

func TestAWaitEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := limit.NewGate(1, 2)
		first := send(t.Context(), gate, greedy, 1)
		ctx, hangUp := context.WithCancel(t.Context())
		patient, gone := send(t.Context(), gate, stranger, 1), send(ctx, gate, limit.Caller{Address: "c"}, 1)
		want(t, send(t.Context(), gate, limit.Caller{Address: "d"}, 1), states{"unavailable": 1})
		hangUp()
		want(t, gone, states{"unavailable": 1})
		time.Sleep(14 * time.Second)
		want(t, patient, states{"waiting": 1})
		time.Sleep(time.Second)
		want(t, patient, states{"unavailable": 1})

		first[0].leave()
		first[0].leave()
		want(t, send(t.Context(), gate, stranger, 2), states{"working": 1, "waiting": 1})
	})
}

func TestNoOrderOfEventsOverfillsAGateOrLosesAPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const places = 4
		gate, random := limit.NewGate(places, 8), rand.New(rand.NewPCG(1, 2))
		var working, served atomic.Int32
		var all sync.WaitGroup
		tenths := func(most int) time.Duration { return time.Duration(random.IntN(most)) * time.Second / 10 }
		for range 2000 {
			who := limit.Caller{Address: fmt.Sprint(random.IntN(4)), Token: fmt.Sprint(random.IntN(3))}
			ctx, cancel := context.WithTimeout(t.Context(), tenths(30))
			work := tenths(20)
			all.Go(func() {
				defer cancel()
				if leave, err := gate.Enter(ctx, who); err == nil {
					if served.Add(1); working.Add(1) > places {
						t.Error("too many at once")
					}
					time.Sleep(work)
					working.Add(-1)
					leave()
				}
			})
			time.Sleep(tenths(3))
		}
		all.Wait()
		if served.Load() < 500 {
			t.Errorf("only %d were served", served.Load())
		}
		want(t, append(send(t.Context(), gate, greedy, 2), send(t.Context(), gate, stranger, 2)...), states{"working": places})
	})
}
