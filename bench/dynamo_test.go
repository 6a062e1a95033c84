package bench_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/pyramid-daily/pyramid/bench/cost"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// meteredTown is a town on DynamoDB, with its calls counted.
type meteredTown struct {
	town
	recorder *storetest.Recorder
}

// newMeteredTown fills a local table and copies it, which is far quicker than
// uploading to the emulator and gives the same items.
func newMeteredTown(b *testing.B, players int) meteredTown {
	t := newTown(b, players, apitest.AsDeployed)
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
		if changes = append(changes, store.Change{Op: store.Overwrite, Item: item}); len(changes) < store.MaxChanges {
			return nil
		}
		return flush()
	}))
	check(b, flush())
	t.table, t.Server = table, apitest.NewServer(b, table, apitest.AsDeployed)
	t.Get("/daily/"+today+"/leaderboard").Want(http.StatusOK, "players", fmt.Sprint(players))
	return meteredTown{t, recorder}
}

// measure returns what one request asks of the table, and the size of its reply.
func (t meteredTown) measure(b *testing.B, request *http.Request) cost.Request {
	t.recorder.Take()
	body, err := t.send(request)
	check(b, err)
	return cost.Request{Usage: t.taken(b), ReplyBytes: float64(len(body))}
}

func (t meteredTown) taken(b *testing.B) cost.Usage {
	usage, err := cost.Meter(t.recorder.Take())
	check(b, err)
	return usage
}

// refresh is what it takes to read the counters again once their cache has expired.
func (t meteredTown) refresh(b *testing.B) cost.Usage {
	t.Clock.Advance(2 * challenge.DynamoLag)
	ownRank := func() cost.Usage { return t.measure(b, operations[0].prepare(b, t.town, 0)).Usage }
	with, without := ownRank(), ownRank()
	return cost.Usage{Calls: with.Calls - without.Calls, ItemsRead: with.ItemsRead - without.ItemsRead, ReadUnits: with.ReadUnits - without.ReadUnits}
}

// BenchmarkDynamoDB counts calls and items, and works out load and cost from them.
func BenchmarkDynamoDB(b *testing.B) {
	few, many := newMeteredTown(b, fewPlayers), newMeteredTown(b, manyPlayers)
	compare := func(name string, few, many cost.Usage) string {
		met := many.Calls <= mostGrowth*few.Calls && many.ItemsRead <= mostGrowth*few.ItemsRead
		return fmt.Sprintf("%s|%g, %g|%g, %g|%g, %g|%s",
			name, few.Calls, many.Calls, few.ItemsRead, many.ItemsRead, few.ReadUnits, many.ReadUnits, verdict(b, met))
	}
	rows := []string{fmt.Sprintf("|calls|items read|read units|at most %g times", mostGrowth)}
	for _, operation := range operations {
		small := few.measure(b, operation.prepare(b, few.town, 0)).Usage
		large := many.measure(b, operation.prepare(b, many.town, 0)).Usage
		rows = append(rows, compare(operation.name, small, large))
	}
	// An instance does this once in a lag, whatever its requests.
	rows = append(rows, compare("counters' refresh", few.refresh(b), many.refresh(b)))
	printTable(fmt.Sprintf("DynamoDB with %d shards, at %d and at %d players", challenge.DefaultShards, fewPlayers, manyPlayers), rows...)
	printPeak(b, many)
	printBill(b, few, many)
}
