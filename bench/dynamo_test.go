package bench_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/bench/cost"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// meteredTown is a town on DynamoDB, with its calls counted.
type meteredTown struct {
	town
	recorder *storetest.Recorder
	deploy   func(*wiring.Settings)
}

// newMeteredTown fills a local table and copies it, which is far quicker than
// uploading to the emulator and gives the same items.
func newMeteredTown(b testing.TB, players, shards int) meteredTown {
	deploy := func(settings *wiring.Settings) { settings.Shards, settings.Lag = shards, leaderboard.DynamoLag }
	t := newTown(b, players, deploy)
	server := httptest.NewServer(emulator.New(b))
	b.Cleanup(server.Close)
	recorder := storetest.Record(b, server.URL)
	table := storetest.Dynamo(b, recorder.URL)
	var changes []store.Change
	flush := func() error {
		defer func() { changes = nil; recorder.Take() }()
		return table.Write(b.Context(), changes...)
	}
	check(b, t.table.Each(b.Context(), func(item store.Item) error {
		changes = append(changes, store.Change{Op: store.Overwrite, Item: item})
		if len(changes) < store.MaxChanges {
			return nil
		}
		return flush()
	}))
	check(b, flush())
	t.table, t.Server = table, apitest.NewServer(b, table, deploy)
	t.Get("/daily/"+today+"/leaderboard").Want(http.StatusOK, "players", fmt.Sprint(players))
	return meteredTown{t, recorder, deploy}
}

// newInstance is a server of the same town at the same time, which has read nothing yet.
func (t meteredTown) newInstance(b testing.TB) meteredTown {
	now := t.Clock.Now()
	t.Server = apitest.NewServer(b, t.table, t.deploy)
	t.Clock.Advance(now.Sub(t.Clock.Now()))
	return t
}

// measure returns what one request asks of the table, and the size of its reply.
func (t meteredTown) measure(b testing.TB, request *http.Request) cost.Request {
	t.recorder.Take()
	body, err := t.send(request)
	check(b, err)
	return cost.Request{Usage: meter(b, t.recorder.Take()), ReplyBytes: float64(len(body))}
}

func meter(b testing.TB, calls []storetest.Call) cost.Usage {
	usage, err := cost.Meter(calls)
	check(b, err)
	return usage
}

// refresh is what an instance reads again once it has expired: the counters, and the first page's entries.
func (t meteredTown) refresh(b testing.TB) (counters, leaders cost.Usage) {
	t.Clock.Advance(leaderboard.DynamoLag)
	t.recorder.Take()
	_, err := t.send(firstPage.prepare(b, t.town, 0))
	check(b, err)
	calls := t.recorder.Take()
	only := func(keyPrefix string) []storetest.Call {
		return slices.DeleteFunc(slices.Clone(calls), func(call storetest.Call) bool { return !bytes.Contains(call.Request, []byte(keyPrefix)) })
	}
	return meter(b, only("TALLY#")), meter(b, only("BOARD#"))
}

// BenchmarkDynamoDB counts calls and items, and works out load and cost from them.
func BenchmarkDynamoDB(b *testing.B) {
	few, many := newMeteredTown(b, fewPlayers, challenge.DefaultShards), newMeteredTown(b, manyPlayers, challenge.DefaultShards)
	compare := func(name string, few, many cost.Usage) string {
		met := many.Calls <= mostGrowth*few.Calls && many.ItemsRead <= mostGrowth*few.ItemsRead
		return fmt.Sprintf("%s|%g, %g|%g, %g|%g, %g|%s",
			name, few.Calls, many.Calls, few.ItemsRead, many.ItemsRead, few.Reads, many.Reads, verdict(b, met))
	}
	rows := []string{fmt.Sprintf("|calls|items read|read units|at most %g times", mostGrowth)}
	for _, operation := range operations {
		small := few.measure(b, operation.prepare(b, few.town, 0)).Usage
		large := many.measure(b, operation.prepare(b, many.town, 0)).Usage
		rows = append(rows, compare(operation.name, small, large))
	}
	rows = append(rows, compare("second page", few.measure(b, few.secondPage()).Usage, many.measure(b, many.secondPage()).Usage))
	// An instance does these once in a lag, whatever its requests.
	fewCounters, fewLeaders := few.refresh(b)
	manyCounters, manyLeaders := many.refresh(b)
	rows = append(rows, compare("counters' refresh", fewCounters, manyCounters), compare("first page's refresh", fewLeaders, manyLeaders))
	printTable(fmt.Sprintf("DynamoDB with %d shards, at %d and at %d players", challenge.DefaultShards, fewPlayers, manyPlayers), rows...)
	printPeak(b)
	printBill(b, few, many)
}
