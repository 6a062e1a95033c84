package store

import (
	"errors"
	"fmt"
	"strings"
)

// Kind says what the items under some keys must hold for their service to read
// them. Services trust the table, so an import checks each item against its kind.
type Kind struct {
	// partition and sort start the two parts of the kind's keys.
	partition, sort string
	check           func(Item) error
}

// Documents is a kind of item that holds a T, and keeps any further rules.
func Documents[T any](partitionPrefix, sortPrefix string, rules ...func(Record[T]) error) Kind {
	return Kind{partitionPrefix, sortPrefix, func(item Item) error {
		record, err := Decode[T](item)
		if err != nil {
			return err
		}
		for _, rule := range rules {
			if err := rule(record); err != nil {
				return fmt.Errorf("item %s is damaged: %w", item.Key, err)
			}
		}
		return nil
	}}
}

// Counters is a kind of item that holds a counter or a set of them.
func Counters(partitionPrefix, sortPrefix string) Kind {
	return Kind{partitionPrefix, sortPrefix, func(item Item) error {
		if item.Data != nil {
			return fmt.Errorf("item %s is damaged: it has a document in place of a count", item.Key)
		}
		return nil
	}}
}

// Require is a rule of a [Kind] in one line.
func Require(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

// Kinds are the kinds of item that some services keep.
type Kinds []Kind

// Check refuses an item that is not what its key says. One of no kind passes:
// a later release may have added it, and nothing here reads it.
func (kinds Kinds) Check(item Item) error {
	for _, kind := range kinds {
		if strings.HasPrefix(item.Partition, kind.partition) && strings.HasPrefix(item.Sort, kind.sort) {
			if err := kind.check(item); err != nil {
				return err
			}
		}
	}
	return nil
}

// Distinct reports whether no value is in a list twice.
func Distinct(values []string) bool {
	seen := map[string]bool{}
	for _, value := range values {
		seen[value] = true
	}
	return len(seen) == len(values)
}
