// Package cost works out what the service asks of AWS and what that costs, from
// the calls that it is seen to make. docs/running/cost.md explains the model.
package cost

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	readUnitBytes  = 4096
	writeUnitBytes = 1024
	// itemOverhead is billed as storage for each item.
	itemOverhead = 100
)

// Units are DynamoDB's units of reading and of writing.
type Units struct{ Reads, Writes float64 }

func (u Units) plus(other Units) Units { return Units{u.Reads + other.Reads, u.Writes + other.Writes} }
func (u Units) times(n float64) Units  { return Units{u.Reads * n, u.Writes * n} }

// Usage is what some calls ask of DynamoDB.
type Usage struct {
	Calls, ItemsRead float64
	Units
	// ByKind shares the units out by the first part of their partition keys.
	ByKind map[string]Units
	// StoredBytes is the size of the items put, by the first part of their sort keys.
	StoredBytes map[string]float64
}

func (u *Usage) bill(partitionKey string, units Units) {
	kind, _, _ := strings.Cut(partitionKey, "#")
	u.Units, u.ByKind[kind] = u.plus(units), u.ByKind[kind].plus(units)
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
	ConsistentRead            bool
	ExpressionAttributeValues item
	TransactItems             []map[string]change
	RequestItems              map[string]struct {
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
	usage := Usage{ByKind: map[string]Units{}, StoredBytes: map[string]float64{}}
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
		u.read(asked.ExpressionAttributeValues[":partition"].S, answered.Items, asked.ConsistentRead)
	case "BatchGetItem":
		for table, wanted := range asked.RequestItems {
			// Each key is billed by itself, an absent one too.
			for _, key := range wanted.Keys {
				found := slices.DeleteFunc(slices.Clone(answered.Responses[table]), func(i item) bool { return i["pk"] != key["pk"] || i["sk"] != key["sk"] })
				u.read(key["pk"].S, found, wanted.ConsistentRead)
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

func (u *Usage) read(partitionKey string, items []item, consistent bool) {
	bytes := 0.0
	for _, read := range items {
		bytes += read.size()
	}
	units := max(1, math.Ceil(bytes/readUnitBytes))
	if !consistent {
		units /= 2
	}
	u.ItemsRead += float64(len(items))
	u.bill(partitionKey, Units{Reads: units})
}

func (u *Usage) write(changed change, factor float64) {
	units := factor * max(1, math.Ceil(changed.Item.size()/writeUnitBytes))
	u.bill(changed.Item["pk"].S+changed.Key["pk"].S, Units{Writes: units})
	if changed.Item != nil {
		kind, _, _ := strings.Cut(changed.Item["sk"].S, "#")
		u.StoredBytes[kind] += changed.Item.size() + itemOverhead
	}
}
