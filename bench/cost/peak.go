package cost

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// PartitionReadUnits and PartitionWriteUnits are what one of DynamoDB's partitions takes in a second.
	PartitionReadUnits, PartitionWriteUnits = 3000, 1000
	// counterHeld is how many seconds a transaction is assumed to hold its items.
	counterHeld = 0.010
	// mostWarmPartitions bounds the search for a warm throughput.
	mostWarmPartitions = 200
)

// The kinds of partition key that a date has many of. The model takes any other
// kind to be one key, so that a new hot item cannot go unnoticed.
const (
	playerKeys  = "PLAYER"
	shardKeys   = "BOARD"
	counterKeys = "TALLY"
)

// Peak is one second of a rush of uploads for one date.
type Peak struct {
	UploadsPerSecond float64
	Upload           Usage
	// Reading is all that goes on beside the uploads.
	Reading []Rate
	Shards  int
	// LaneShares is the share of the players that each of a shard's items of counters counts.
	LaneShares []float64
}

// Rate is some work, and how often it is done.
type Rate struct {
	PerSecond float64
	Usage
	// SamePlayers marks work that reads the same few players each time, as a board does.
	SamePlayers bool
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

// byKind is the load on each kind of key. DynamoDB bills cancelled transactions too.
func (p Peak) byKind() map[string]Units {
	loads := map[string]Units{}
	for kind, units := range p.Upload.ByKind {
		loads[kind] = Units{units.Reads, units.Writes * p.Tries()}.times(p.UploadsPerSecond)
	}
	for _, rate := range p.Reading {
		for kind, units := range rate.ByKind {
			if kind != playerKeys || !rate.SamePlayers {
				loads[kind] = loads[kind].plus(units.times(rate.PerSecond))
				continue
			}
			// Each profile is one read unit, and a key of its own.
			for i := range int(units.Reads) {
				leader := fmt.Sprint("leader ", i)
				loads[leader] = loads[leader].plus(Units{Reads: rate.PerSecond})
			}
		}
	}
	return loads
}

// Table is the load on the whole table.
func (p Peak) Table() (total Units) {
	for _, load := range p.byKind() {
		total = total.plus(load)
	}
	return total
}

// hotKeys gives the load on each partition key but the players', who are too many to be hot.
func (p Peak) hotKeys() (keys []Units) {
	loads, shards := p.byKind(), float64(p.Shards)
	for _, kind := range slices.Sorted(maps.Keys(loads)) {
		switch load := loads[kind]; kind {
		case playerKeys:
		case shardKeys:
			keys = append(keys, slices.Repeat([]Units{load.times(1 / shards)}, p.Shards)...)
		case counterKeys:
			for _, share := range p.LaneShares {
				lane := Units{load.Reads / float64(len(p.LaneShares)), load.Writes * p.triesIn(share) / p.Tries()}
				keys = append(keys, slices.Repeat([]Units{lane.times(1 / shards)}, p.Shards)...)
			}
		default:
			keys = append(keys, load)
		}
	}
	return keys
}

// BusiestPartition is the load that all of a table's partitions stay within on
// 99 dates in 100. A date's keys are placed by a hash, so some share a partition.
func (p Peak) BusiestPartition(partitions int) Units {
	const dates = 2000
	if math.IsInf(p.Tries(), 1) {
		return Units{math.Inf(1), math.Inf(1)}
	}
	random, keys := rand.New(rand.NewPCG(1, 1)), p.hotKeys()
	reads, writes := make([]float64, dates), make([]float64, dates)
	for date := range dates {
		loadOn := make([]Units, partitions)
		for _, load := range keys {
			partition := &loadOn[random.IntN(partitions)]
			*partition = partition.plus(load)
			reads[date], writes[date] = max(reads[date], partition.Reads), max(writes[date], partition.Writes)
		}
	}
	slices.Sort(reads)
	slices.Sort(writes)
	return Units{reads[dates*99/100], writes[dates*99/100]}.plus(p.byKind()[playerKeys].times(1 / float64(partitions)))
}

// FitsWarmed reports whether no partition is over a limit in a table with this
// warm throughput, which is assumed to have as few partitions as can take it.
func (p Peak) FitsWarmed(writeUnits int) bool {
	busiest := p.BusiestPartition(writeUnits / PartitionWriteUnits)
	return busiest.Reads <= PartitionReadUnits && busiest.Writes <= PartitionWriteUnits
}

// WarmWriteUnits is the least warm throughput, in steps of 10,000, that the peak
// fits. It is infinite if none within reason does.
func (p Peak) WarmWriteUnits() float64 {
	for partitions := 10; partitions <= mostWarmPartitions; partitions += 10 {
		if p.FitsWarmed(partitions * PartitionWriteUnits) {
			return float64(partitions * PartitionWriteUnits)
		}
	}
	return math.Inf(1)
}
