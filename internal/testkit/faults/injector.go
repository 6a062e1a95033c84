// Package faults stands between the AWS SDK and a DynamoDB API server, and
// makes calls go wrong in the ways that DynamoDB does and its emulators do not.
//
// It does not remember a transaction's request token, so a write that is sent
// again is run again. Whatever passes here rests on its conditions alone.
package faults

import (
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// Injector passes calls on to a server, and spoils some of them.
type Injector struct {
	// URL is the endpoint to give the SDK.
	URL string

	server http.Handler
	mutex  sync.Mutex
	share  float64
	kinds  []Kind
	// left is how many more faults may fire, or below 0 for any number.
	left   int
	counts Counts
	// replica holds the first reply to each eventually consistent read.
	replica map[string]reply
	// committed holds the request tokens of the transactions that went through.
	committed sync.Map
}

// Counts is what an Injector has seen and done.
type Counts struct {
	Calls int
	Fired map[Kind]int
}

// Failed counts the calls that did not give what was asked for. A short page and
// a stale read are successes, as DynamoDB sees it.
func (c Counts) Failed() (failed int) {
	for kind, fired := range c.Fired {
		if kind != ShortPage && kind != StaleRead {
			failed += fired
		}
	}
	return failed
}

// Start puts an Injector in front of a new server. It spoils nothing until told to.
func Start(t testing.TB) *Injector {
	t.Helper()
	injector := &Injector{server: emulator.New(t), counts: Counts{Fired: map[Kind]int{}}, replica: map[string]reply{}}
	listener := httptest.NewServer(injector)
	t.Cleanup(func() {
		listener.CloseClientConnections()
		listener.Close()
	})
	injector.URL = listener.URL
	return injector
}

// Inject spoils a share of the calls from now on, each with one of those kinds
// that can happen to it.
func (i *Injector) Inject(share float64, kinds ...Kind) { i.plan(share, -1, kinds) }

// Once spoils the next call that the kind can happen to, and no other.
func (i *Injector) Once(kind Kind) { i.plan(1, 1, []Kind{kind}) }

// Heal ends the faults.
func (i *Injector) Heal() { i.Inject(0) }

func (i *Injector) plan(share float64, most int, kinds []Kind) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.share, i.left, i.kinds = share, most, kinds
}

// CatchUp brings stale reads up to the present.
func (i *Injector) CatchUp() {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	clear(i.replica)
}

// Take returns the counts since the last Take.
func (i *Injector) Take() Counts {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	counts := i.counts
	i.counts = Counts{Fired: map[Kind]int{}}
	return counts
}

func (i *Injector) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	c := call{injector: i, operation: storetest.OperationOf(r), body: body, w: w, r: r}
	answer := c.spoil(i.choose(c))
	w.Header().Set("Content-Type", "application/x-amz-json-1.0")
	w.WriteHeader(answer.status)
	_, _ = w.Write(answer.body)
}

func (i *Injector) choose(c call) Kind {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.counts.Calls++
	if i.left == 0 || rand.Float64() >= i.share {
		return none
	}
	possible := slices.DeleteFunc(slices.Clone(i.kinds), func(kind Kind) bool { return !c.allows(kind) })
	if len(possible) == 0 {
		return none
	}
	i.left--
	kind := possible[rand.IntN(len(possible))]
	if kind != ShortPage && kind != StaleRead {
		i.counts.Fired[kind]++
	}
	return kind
}

// note counts a fault that is known only from the reply to have had an effect.
func (i *Injector) note(kind Kind) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.counts.Fired[kind]++
}

// remember returns the first reply that a read has had since the last CatchUp.
func (i *Injector) remember(read []byte, fresh reply) reply {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if _, known := i.replica[string(read)]; !known {
		i.replica[string(read)] = fresh
	}
	return i.replica[string(read)]
}

type reply struct {
	status int
	body   []byte
}

// call is one request from the SDK.
type call struct {
	injector  *Injector
	operation string
	body      []byte
	w         http.ResponseWriter
	r         *http.Request
}

// forward runs the call on the server, whether or not the SDK still waits.
func (c call) forward() reply {
	request, recorder := emulator.Request(c.operation, c.body), httptest.NewRecorder()
	maps.Copy(request.Header, c.r.Header)
	c.injector.server.ServeHTTP(recorder, request)
	if c.operation == transaction && recorder.Code == http.StatusOK {
		c.injector.committed.Store(c.requestToken(), true)
	}
	return reply{recorder.Code, recorder.Body.Bytes()}
}

func (c call) requestToken() any { return decode(c.body)["ClientRequestToken"] }
