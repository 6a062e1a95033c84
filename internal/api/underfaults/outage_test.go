package underfaults_test

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/faults"
)

// functionTimeout is shorter than one call's own time-out.
const functionTimeout = 1500 * time.Millisecond

// impatient gives each request a function's deadline.
func impatient(t *testing.T, handler http.Handler) apitest.Client {
	return apitest.New(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		deadline := time.Now().Add(functionTimeout)
		ctx, cancel := context.WithDeadline(context.WithValue(r.Context(), deadlineKey{}, deadline), deadline)
		defer cancel()
		handler.ServeHTTP(w, r.WithContext(ctx))
	}))
}

type deadlineKey struct{}

// punctual requires that every call is to end well before the function does. That
// holds on a slow machine too, as a stopwatch on the reply would not.
type punctual struct {
	store.Table
	t *testing.T
}

func (p punctual) check(ctx context.Context) {
	functionEnds, limited := ctx.Value(deadlineKey{}).(time.Time)
	if callEnds, ends := ctx.Deadline(); limited && (!ends || functionEnds.Sub(callEnds) < 100*time.Millisecond) {
		p.t.Errorf("a call may last until %v, and the function only until %v", callEnds, functionEnds)
	}
}

func (p punctual) Get(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	p.check(ctx)
	return p.Table.Get(ctx, keys...)
}

func (p punctual) Query(ctx context.Context, selected store.Range) ([]store.Item, error) {
	p.check(ctx)
	return p.Table.Query(ctx, selected)
}

func (p punctual) Write(ctx context.Context, changes ...store.Change) error {
	p.check(ctx)
	return p.Table.Write(ctx, changes...)
}

type request struct {
	method, path string
	body         any
}

var resignation = request{http.MethodPost, "/daily/" + today + "/results", apitest.Object{"log": "D", "resign": true}}

func TestAnOutageGives503(t *testing.T) {
	writes := []request{
		resignation,
		{http.MethodPost, "/challenges/" + cardHunt + "/results", resignation.body},
		{http.MethodPost, "/challenges", quickChallenge},
		{http.MethodPost, "/players", nil},
		{http.MethodPatch, "/me", apitest.Object{"name": "Oryx"}},
		{http.MethodPost, "/leagues", apitest.Object{"name": "Breakfast"}},
		{http.MethodPost, "/tokens", apitest.Object{"linkCode": "00000-00000"}},
	}
	reads := []request{
		{http.MethodGet, "/daily/2026-12-20", nil},
		{http.MethodGet, "/daily/2026-12-21/leaderboard", nil},
		{http.MethodGet, "/me/results/" + today, nil},
		{http.MethodGet, "/challenges/0123456789abcdef", nil},
		{http.MethodGet, "/me/checkpoints/free", nil},
	}
	all := slices.Concat(reads, writes)
	for kind, requests := range map[faults.Kind][]request{
		faults.Stall: all, faults.Throttled: all, faults.ServerError: all, faults.Conflict: writes,
	} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			testOutage(t, kind, requests)
		})
	}
}

func testOutage(t *testing.T, kind faults.Kind, requests []request) {
	w := newWorld(t)
	server := apitest.NewServer(t, punctual{w.table, t}, apitest.AsDeployed)
	server.Get("/daily/" + today).Want(http.StatusOK)
	ibis := server.NewPlayer("Ibis")
	hurried := ibis.Via(impatient(t, server.Handler))
	w.injector.Inject(1, kind)
	inParallel(t, len(requests), len(requests), func(i int) {
		wantUnavailable(t, requests[i], hurried.Do(requests[i].method, requests[i].path, requests[i].body))
	})
	// What needs no table goes on working.
	hurried.Post("/verify", apitest.Object{"date": today, "log": "D"}).Want(http.StatusOK, "valid", "true")
	w.injector.Heal()
	wantFired(t, w.injector.Take(), kind)
	ibis.Post(resignation.path, resignation.body).Want(http.StatusCreated, "players", "1")
}

func wantUnavailable(t *testing.T, sent request, reply apitest.Reply) {
	t.Helper()
	if reply.Status != http.StatusServiceUnavailable || reply.Text("code") != "unavailable" ||
		reply.Header.Get("Retry-After") == "" || reply.Header.Get("Cache-Control") != "no-store" {
		t.Errorf("%v: status %d, %v, %s", sent, reply.Status, reply.Header, reply.Body)
	}
	for _, detail := range []string{faults.Detail, "dynamo", "exception", "127.0.0.1", "context", "test-"} {
		if strings.Contains(strings.ToLower(string(reply.Body)), detail) {
			t.Errorf("%v: the reply gives away %q: %s", sent, detail, reply.Body)
		}
	}
}

func TestAnUploadThatGot503MayHaveCountedButOnlyOnce(t *testing.T) {
	w := newWorld(t)
	w.Get("/daily/" + today).Want(http.StatusOK)
	ibis := w.NewPlayer("Ibis")
	hurried := ibis.Via(impatient(t, w.Handler))
	w.injector.Inject(1, faults.TimeoutAfterWrite)
	// On a slow machine the deadline can pass before the write is sent.
	for len(w.injector.Take().Fired) == 0 {
		wantUnavailable(t, resignation, hurried.Post(resignation.path, resignation.body))
	}
	w.injector.Heal()
	ibis.Post(resignation.path, resignation.body).Want(http.StatusOK, "rank", "1", "players", "1")
	checkItems(w, 1, 1)
}
