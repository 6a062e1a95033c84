package cost

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestCallsAreBilledByDynamoDBsRules(t *testing.T) {
	recorder := storetest.Record(t, storetest.DynamoEndpoint(t))
	table, ctx := storetest.Dynamo(t, recorder.URL), t.Context()
	large, counter := store.Key{Partition: "P", Sort: "BIG#1"}, store.Key{Partition: "BOARD#1", Sort: "n"}
	lane := store.Key{Partition: "TALLY#1", Sort: "COUNTS"}
	// Names 11 bytes, keys 6, the format 2, the revision 1 and the document 5,000.
	put := store.Change{Op: store.Overwrite, Item: store.Item{Key: large, Format: 1, Revision: "r", Data: []byte(strings.Repeat("x", 5000))}}
	stored := map[string]float64{"BIG": 5020 + itemOverhead}
	for _, c := range []struct {
		call func() error
		want Usage
	}{
		{func() error { return table.Write(ctx, put) }, Usage{WriteUnits: 5, StoredBytes: stored}},
		{
			func() error { return table.Write(ctx, put, store.Counting(counter, 1)) },
			Usage{WriteUnits: 12, BoardWriteUnits: 2, StoredBytes: stored},
		},
		{
			func() error {
				_, err := table.Get(ctx, large, counter, store.Key{Partition: "Q", Sort: "absent"})
				return err
			},
			Usage{ItemsRead: 2, ReadUnits: 4},
		},
		{func() error { return table.Write(ctx, store.CountingIn(lane, 40, 1)) }, Usage{WriteUnits: 1, CounterWriteUnits: 1}},
		{func() error { _, err := table.GetLagging(ctx, lane); return err }, Usage{ItemsRead: 1, ReadUnits: 0.5}},
		{
			func() error { _, err := table.Query(ctx, store.Range{Partition: "BOARD#1", MayLag: true}); return err },
			Usage{ItemsRead: 1, ReadUnits: 0.5},
		},
	} {
		recorder.Take()
		if err := c.call(); err != nil {
			t.Fatal(err)
		}
		if c.want.Calls = 1; c.want.StoredBytes == nil {
			c.want.StoredBytes = map[string]float64{}
		}
		got, err := Meter(recorder.Take())
		if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
			t.Error(err, diff)
		}
	}
}

func near(t *testing.T, name string, got, want float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) < 1e-6) {
		t.Errorf("%s is %v, want %v", name, got, want)
	}
}

func TestAPeak(t *testing.T) {
	// The one counter is held half of the time.
	peak := Peak{UploadsPerSecond: 50, Shards: 1, Upload: Usage{WriteUnits: 8, BoardWriteUnits: 4}, LaneShares: []float64{1}}
	near(t, "the conflict rate", peak.ConflictRate(), 0.5)
	near(t, "the table's load", peak.TableWriteUnits(), 800)
	near(t, "the busiest partition's load", peak.BusiestPartition(4), 400+100)
	near(t, "the warm throughput", peak.WarmWriteUnits(), 10_000)
	spread := Peak{UploadsPerSecond: 100, Shards: 1, Upload: Usage{WriteUnits: 8, BoardWriteUnits: 2, CounterWriteUnits: 2}, LaneShares: []float64{0.5, 0.5}}
	near(t, "the conflict rate on two lanes", spread.ConflictRate(), 0.5)
	near(t, "the load with each key on its own partition", spread.BusiestPartition(1000), 400+0.8)
	peak.UploadsPerSecond = 101
	near(t, "the conflict rate on a full counter", peak.ConflictRate(), 1)
	near(t, "the warm throughput for a full counter", peak.WarmWriteUnits(), math.Inf(1))
}

func TestABill(t *testing.T) {
	bill := Monthly(million, []Request{{PerPlayer: 1, MemoryGB: 1, Usage: Usage{Calls: 3, WriteUnits: 8}}})
	near(t, "CloudFront's requests", bill.Dollars(edgeRequests), 20)
	near(t, "CloudFront's data", bill.Dollars(edgeData), 0)
	near(t, "the gateway", bill.Dollars(gateway), 30)
	near(t, "the writes", bill.Dollars(tableWrites), 150)
	near(t, "the functions' time", bill[functionTime], 30*million*0.029)
	near(t, "the misses of a request each second", Cache{Copies: 1, Seconds: 5}.Misses(secondsInDay), secondsInDay/6)
}
