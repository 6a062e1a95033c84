// Package cost works out what the service asks of AWS and what that costs, from
// the calls that it is seen to make. docs/cost.md explains the model.
package cost

import (
	"encoding/json"
	"math"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	readUnitBytes  = 4096
	writeUnitBytes = 1024
	// itemOverhead is billed as storage for each item.
	itemOverhead = 100
)

// Usage is what some calls ask of DynamoDB.
type Usage struct {
	Calls, ItemsRead      float64
	ReadUnits, WriteUnits float64
	// BoardWriteUnits and CounterWriteUnits are the parts that fall on a shard's entries and on its counters.
	BoardWriteUnits, CounterWriteUnits float64
	// StoredBytes is the size of the items put, by the first part of their sort keys.
	StoredBytes map[string]float64
}

type item map[string]struct{ S, N string }

func (i item) size() (bytes float64) {
	for name, value := range i {
		bytes += float64(len(name) + len(value.S))
		if value.N != "" {
			bytes += float64((len(value.N)+1)/2 + 1)
		}
	}
	return bytes
}

type change struct{ Item, Key item }

type request struct {
	change
	ConsistentRead bool
	TransactItems  []map[string]change
	RequestItems   map[string]struct {
		Keys           []item
		ConsistentRead bool
	}
}

type reply struct {
	Items     []item
	Responses map[string][]item
}

// Meter bills calls by DynamoDB's rules. An item that is updated, checked or
// removed is taken to be under 1 KB, since the call does not show it.
func Meter(calls []storetest.Call) (Usage, error) {
	usage := Usage{StoredBytes: map[string]float64{}}
	for _, call := range calls {
		var asked request
		var answered reply
		if err := json.Unmarshal(call.Request, &asked); err != nil {
			return usage, err
		}
		if err := json.Unmarshal(call.Reply, &answered); err != nil {
			return usage, err
		}
		usage.add(call.Operation, asked, answered)
	}
	return usage, nil
}

func (u *Usage) add(operation string, asked request, answered reply) {
	u.Calls++
	switch operation {
	case "Query":
		u.read(answered.Items, asked.ConsistentRead)
	case "BatchGetItem":
		for table, wanted := range asked.RequestItems {
			found := answered.Responses[table]
			for i := range wanted.Keys {
				// Each key is billed by itself, an absent one too.
				u.read(found[min(i, len(found)):min(i+1, len(found))], wanted.ConsistentRead)
			}
		}
	case "TransactWriteItems":
		for _, action := range asked.TransactItems {
			for _, changed := range action {
				u.write(changed, 2)
			}
		}
	default:
		u.write(asked.change, 1)
	}
}

func (u *Usage) read(items []item, consistent bool) {
	bytes := 0.0
	for _, read := range items {
		bytes += read.size()
	}
	units := max(1, math.Ceil(bytes/readUnitBytes))
	if !consistent {
		units /= 2
	}
	u.ItemsRead += float64(len(items))
	u.ReadUnits += units
}

func (u *Usage) write(changed change, factor float64) {
	units := factor * max(1, math.Ceil(changed.Item.size()/writeUnitBytes))
	u.WriteUnits += units
	switch kind, _, _ := strings.Cut(changed.Item["pk"].S+changed.Key["pk"].S, "#"); kind {
	case "BOARD":
		u.BoardWriteUnits += units
	case "TALLY":
		u.CounterWriteUnits += units
	}
	if changed.Item != nil {
		kind, _, _ := strings.Cut(changed.Item["sk"].S, "#")
		u.StoredBytes[kind] += changed.Item.size() + itemOverhead
	}
}
