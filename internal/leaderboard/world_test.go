package leaderboard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type object = apitest.Object

const (
	today       = "2026-12-25"
	resultsPath = "/daily/" + today + "/results"
	boardPath   = "/daily/" + today + "/leaderboard"
	archivePath = "/daily/2026-12-01/results"
	// afterTheClose is late enough for today to be sealed.
	afterTheClose = "2026-12-26T13:00:00Z"
	absent        = apitest.Absent
)

var (
	todaysDate = must(calendar.Parse(today))
	givingUp   = object{"log": "D", "resign": true}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// world is the API on a table that a test can reach into.
type world struct {
	apitest.Server
	t     *testing.T
	table *storetest.Interruptible
}

func newWorld(t *testing.T, table store.Table) world {
	interruptible := &storetest.Interruptible{Table: table}
	return world{apitest.NewServer(t, interruptible), t, interruptible}
}

// deployed is another instance on the same table, with the shards and the lag of AWS.
func (w world) deployed() world {
	w.Server = apitest.NewServer(w.t, w.table, apitest.AsDeployed)
	return w
}

func onBoth(t *testing.T, test func(t *testing.T, w world)) {
	t.Helper()
	storetest.OnBoth(t, func(t *testing.T, table store.Table) { test(t, newWorld(t, table)) })
}

// win is today's shortest win, after an even number of wasted moves.
func (w world) win(wasted int) object {
	return object{"log": strings.Repeat("D U ", wasted/2) + w.Win(today)}
}

func (w world) strike(id string) {
	w.t.Helper()
	if err := w.Services.Boards.SetStruck(w.t.Context(), id, true); err != nil {
		w.t.Fatal(err)
	}
}

// recount returns the repairs that a recount of today made.
func (w world) recount() []string {
	w.t.Helper()
	audit, err := w.Services.Boards.Recount(w.t.Context(), today)
	if err != nil {
		w.t.Fatal(err)
	}
	return audit.Repairs
}

func (w world) write(changes ...store.Change) {
	w.t.Helper()
	if err := w.table.Write(w.t.Context(), changes...); err != nil {
		w.t.Fatal(err)
	}
}

// itemsOf lists the sort keys of what is stored for a player.
func (w world) itemsOf(playerID string) (sorts []string) {
	for _, item := range must(w.table.Query(w.t.Context(), store.Range{Partition: "PLAYER#" + playerID})) {
		sorts = append(sorts, item.Sort)
	}
	return sorts
}

func (w world) wantInterrupted() {
	w.t.Helper()
	if !w.table.Interrupted() {
		w.t.Fatal("the race was never staged")
	}
}

// countersKey names the item of today's counters that holds a shard's wins in so many moves.
func countersKey(shard, moves int) store.Key {
	return store.Key{Partition: fmt.Sprintf("TALLY#%s#%d#%d", today, shard, moves%4), Sort: "COUNTS"}
}
