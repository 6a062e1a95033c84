package cost

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// PartitionWriteUnits is what one of DynamoDB's partitions takes in a second.
	PartitionWriteUnits = 1000
	// counterHeld is how many seconds a transaction is assumed to hold its items.
	counterHeld = 0.010
	// mostWarmPartitions bounds the search for a warm throughput.
	mostWarmPartitions = 200
)

// Peak is a steady rush of uploads for one date.
type Peak struct {
	UploadsPerSecond float64
	Shards           int
	Upload           Usage
	// LaneShares is the share of the players that each of a shard's items of counters counts.
	LaneShares []float64
}

// Tries is the mean number of transactions that an upload takes. A try is
// cancelled if it arrives while another holds its item of counters.
// It is infinite if one is wanted for more than all of the time.
func (p Peak) Tries() (tries float64) {
	for _, share := range p.LaneShares {
		tries += p.triesIn(share)
	}
	return tries
}

// triesIn is one lane's part of Tries.
func (p Peak) triesIn(share float64) float64 {
	busy := p.UploadsPerSecond * share / float64(p.Shards) * counterHeld
	return share / max(0, 1-busy)
}

// ConflictRate is the share of transactions that are cancelled.
func (p Peak) ConflictRate() float64 { return 1 - 1/p.Tries() }

// TableWriteUnits counts cancelled transactions too, as DynamoDB does.
func (p Peak) TableWriteUnits() float64 { return p.UploadsPerSecond * p.Tries() * p.Upload.WriteUnits }

// ShardWriteUnits is the load on one shard's entries.
func (p Peak) ShardWriteUnits() float64 {
	return p.UploadsPerSecond * p.Tries() * p.Upload.BoardWriteUnits / float64(p.Shards)
}

// hotKeys gives the load on each of a date's partition keys.
func (p Peak) hotKeys() []float64 {
	loads := []float64{p.ShardWriteUnits()}
	for _, share := range p.LaneShares {
		loads = append(loads, p.UploadsPerSecond*p.triesIn(share)*p.Upload.CounterWriteUnits/float64(p.Shards))
	}
	return slices.Repeat(loads, p.Shards)
}

// BusiestPartition is the write load that the busiest of a table's partitions
// stays within on nine dates in ten. A date's keys are placed by a hash, so some
// share a partition; players' own items are spread evenly.
func (p Peak) BusiestPartition(partitions int) float64 {
	const dates = 2000
	random, most, keys := rand.New(rand.NewPCG(1, 1)), make([]float64, dates), p.hotKeys()
	for date := range most {
		loadOn := make([]float64, partitions)
		for _, load := range keys {
			loadOn[random.IntN(partitions)] += load
		}
		most[date] = slices.Max(loadOn)
	}
	slices.Sort(most)
	elsewhere := p.UploadsPerSecond * p.Tries() * (p.Upload.WriteUnits - p.Upload.BoardWriteUnits - p.Upload.CounterWriteUnits)
	return most[dates*9/10] + elsewhere/float64(partitions)
}

// WarmWriteUnits is the least warm throughput, in steps of 10,000, that keeps the
// busiest partition within its limit. It is infinite if none within reason does.
func (p Peak) WarmWriteUnits() float64 {
	for partitions := 10; partitions <= mostWarmPartitions; partitions += 10 {
		if p.BusiestPartition(partitions) <= PartitionWriteUnits {
			return float64(partitions * PartitionWriteUnits)
		}
	}
	return math.Inf(1)
}
