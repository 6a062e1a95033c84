// These tests use the API while its calls to DynamoDB go wrong; see package faults.
package underfaults_test

import (
	"encoding/json"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/faults"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	today = "2026-12-25"
	// threeDatesOpen is in the two hours when yesterday and tomorrow are open too.
	threeDatesOpen = "2026-12-25T10:30:00Z"
	// cardHunt is a bonus that is open then, and whose goal the crowd can score.
	cardHunt = "bonus-2026-12-24"
	// spoiledShare leaves more than a fifth of the calls failing outright.
	spoiledShare = 0.25
)

// world is the API as it is deployed, on a table behind an injector.
type world struct {
	apitest.Server
	t        *testing.T
	injector *faults.Injector
	table    store.Table
}

func newWorld(t *testing.T, adjustments ...func(*wiring.Settings)) world {
	t.Helper()
	injector := faults.Start(t)
	table := storetest.Dynamo(t, injector.URL)
	server := apitest.NewServer(t, table, append(adjustments, apitest.AsDeployed)...)
	server.Clock.Set(threeDatesOpen)
	return world{server, t, injector, table}
}

// newChallenge makes one between friends.
func newChallenge(maker apitest.Client) crowd.Day {
	return crowd.FetchChallenge(maker, maker.Post("/challenges", apitest.Object{"deal": 1, "goal": "cards:K"}).Want(http.StatusCreated).Text("id"))
}

// settle lets every lag pass.
func (w world) settle() {
	w.injector.CatchUp()
	w.Clock.Advance(leaderboard.DynamoLag + 1e9)
}

// insist sends a request again for as long as it gets 503, as the site does.
func insist(client apitest.Client, method, path string, body any) (reply apitest.Reply) {
	for range 50 {
		reply = client.Do(method, path, body)
		if reply.Status != http.StatusServiceUnavailable {
			break
		}
	}
	return reply
}

func read(client apitest.Client, path string) apitest.Reply {
	return insist(client, http.MethodGet, path, nil)
}

func post(client apitest.Client, path string, body any) apitest.Reply {
	return insist(client, http.MethodPost, path, body)
}

// result is what the tests read of one.
type result struct {
	ID, Date string
	Player   struct{ ID string }
	crowd.Score
	Rank, Players int
	ReceivedAt    string
}

// list is a page of results.
type list struct {
	Players int
	Entries []result
	Next    string
}

func decode[T any](t *testing.T, reply apitest.Reply) (value T) {
	t.Helper()
	if err := json.Unmarshal(reply.Body, &value); err != nil {
		t.Errorf("%v: %s", err, reply.Body)
	}
	return value
}

// inParallel does jobs 0 to n-1 in about that order, some at once, until the test fails.
func inParallel(t *testing.T, n, atOnce int, job func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range atOnce {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && !t.Failed(); i = int(next.Add(1)) - 1 {
				job(i)
			}
		})
	}
	workers.Wait()
	if t.Failed() {
		t.FailNow()
	}
}

func wantFired(t *testing.T, counts faults.Counts, kinds ...faults.Kind) {
	t.Helper()
	t.Logf("%d of %d calls failed: %v", counts.Failed(), counts.Calls, counts.Fired)
	for _, kind := range kinds {
		if counts.Fired[kind] == 0 {
			t.Errorf("no call met the fault %q", kind)
		}
	}
}
