package cost

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type kinds = map[string]Units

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
		{func() error { return table.Write(ctx, put) }, Usage{Units: Units{0, 5}, ByKind: kinds{"P": {0, 5}}, StoredBytes: stored}},
		{
			func() error { return table.Write(ctx, put, store.Counting(counter, 1)) },
			Usage{Units: Units{0, 12}, ByKind: kinds{"P": {0, 10}, "BOARD": {0, 2}}, StoredBytes: stored},
		},
		{
			func() error {
				_, err := table.Get(ctx, large, counter, store.Key{Partition: "Q", Sort: "absent"})
				return err
			},
			Usage{ItemsRead: 2, Units: Units{4, 0}, ByKind: kinds{"P": {2, 0}, "BOARD": {1, 0}, "Q": {1, 0}}},
		},
		{func() error { return table.Write(ctx, store.CountingIn(lane, 40, 1)) }, Usage{Units: Units{0, 1}, ByKind: kinds{"TALLY": {0, 1}}}},
		{func() error { _, err := table.GetLagging(ctx, lane); return err }, Usage{ItemsRead: 1, Units: Units{0.5, 0}, ByKind: kinds{"TALLY": {0.5, 0}}}},
		{
			func() error { _, err := table.Query(ctx, store.Range{Partition: "BOARD#1", MayLag: true}); return err },
			Usage{ItemsRead: 1, Units: Units{0.5, 0}, ByKind: kinds{"BOARD": {0.5, 0}}},
		},
	} {
		recorder.Take()
		if err := c.call(); err != nil {
			t.Fatal(err)
		}
		c.want.Calls = 1
		if c.want.StoredBytes == nil {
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
	peak := Peak{UploadsPerSecond: 50, Shards: 1, Upload: Usage{ByKind: kinds{"PLAYER": {0, 4}, "BOARD": {0, 4}}}, LaneShares: []float64{1}}
	near(t, "the conflict rate", peak.ConflictRate(), 0.5)
	near(t, "the table's load", peak.Table().Writes, 800)
	near(t, "the busiest partition's load", peak.BusiestPartition(4).Writes, 400+100)
	near(t, "the warm throughput", peak.WarmWriteUnits(), 10_000)
	spread := Peak{UploadsPerSecond: 100, Shards: 1, Upload: Usage{ByKind: kinds{"PLAYER": {0, 4}, "BOARD": {0, 2}, "TALLY": {0, 2}}}, LaneShares: []float64{0.5, 0.5}}
	near(t, "the conflict rate on two lanes", spread.ConflictRate(), 0.5)
	near(t, "the load with each key on its own partition", spread.BusiestPartition(1000).Writes, 400+0.8)
	peak.UploadsPerSecond = 101
	near(t, "the conflict rate on a full counter", peak.ConflictRate(), 1)
	near(t, "the warm throughput for a full counter", peak.WarmWriteUnits(), math.Inf(1))
}

func TestOneHotKeyFitsNoTable(t *testing.T) {
	spread := kinds{"PLAYER": {4, 6}, "BOARD": {0, 2}, "TALLY": {0, 2}}
	for name, c := range map[string]struct {
		upload  kinds
		reading Rate
		fits    bool
	}{
		"none":                       {spread, Rate{4000, Usage{ByKind: kinds{"PLAYER": {1, 0}, "BOARD": {1, 0}}}, false}, true},
		"one that all uploads write": {kinds{"HEAD": {0, 2}}, Rate{}, false},
		"one that all pages read":    {spread, Rate{4000, Usage{ByKind: kinds{"DEAL": {1, 0}}}, false}, false},
		"a player's":                 {spread, Rate{4000, Usage{ByKind: kinds{"PLAYER": {1, 0}}}, true}, false},
	} {
		peak := Peak{UploadsPerSecond: 1000, Upload: Usage{ByKind: c.upload}, Reading: []Rate{c.reading}, Shards: 64, LaneShares: []float64{1}}
		if peak.FitsWarmed(100_000) != c.fits {
			t.Errorf("%s: the busiest partition has %+v", name, peak.BusiestPartition(100))
		}
	}
}

func TestABill(t *testing.T) {
	bill := Monthly(million, []Request{{PerPlayer: 1, MemoryGB: 1, Usage: Usage{Calls: 3, Units: Units{Writes: 8}}}})
	near(t, "CloudFront's requests", bill.Dollars(edgeRequests), 20)
	near(t, "CloudFront's data", bill.Dollars(edgeData), 0)
	near(t, "the gateway", bill.Dollars(gateway), 30)
	near(t, "the writes", bill.Dollars(tableWrites), 150)
	near(t, "the functions' time", bill[functionTime], 30*million*0.029)
	near(t, "the bucket's requests for the API", bill.Dollars(bucketRequests), 0)
	files := Monthly(million, []Request{{PerPlayer: 2, FromBucket: true}, {PerPlayer: 4}})
	near(t, "the bucket's requests", files.Dollars(bucketRequests), 24)
	near(t, "CloudFront's function", files.Dollars(edgeFunction)+bill.Dollars(edgeFunction), 17.8)
	near(t, "the misses of a request each second", Cache{Copies: 1, Seconds: 5}.Misses(secondsInDay), secondsInDay/6)
}
