// Package store is the one table that holds everything, as the packages above
// it need it: items under a two-part key, read by key or by range, and written
// all or nothing on the condition that they have not changed since being read.
//
// DynamoDB and SQLite each implement [Table] and no more. So what is written
// together, and under which keys, is decided once, and an export from either
// opens in the other.
package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Format is that of every item that this release writes. Package migrate knows the earlier ones.
const Format = 3

// MaxChanges is the most that one Write takes.
const MaxChanges = 100

// ErrChanged means that a write's condition failed, and nothing was written.
var ErrChanged = errors.New("an item changed since it was read")

// Key names an item. Items in one partition are ordered by Sort, byte by byte.
type Key struct{ Partition, Sort string }

func (k Key) String() string { return k.Partition + " " + k.Sort }

// These items are about the table as a whole.
var (
	// SettingsKey holds the operator's settings.
	SettingsKey = Key{"SETTINGS", "KEPT"}
	// SecretKey holds the bytes that seed the dailies of pyramid serve. No export has it.
	SecretKey = Key{"SETTINGS", "SECRET"}
	// ImportKey holds the last [Import].
	ImportKey = Key{"SETTINGS", "IMPORT"}
)

// Import is what a table remembers of a file that was imported into it.
type Import struct {
	// Digest identifies the file.
	Digest string `json:"digest"`
	// Unfinished means that the table holds only a part of it.
	Unfinished bool `json:"unfinished,omitempty"`
	// Related means that the table had held the file's items before, so that any it lacked had been deleted.
	Related bool `json:"related,omitempty"`
	// HadNoPlayers is of the table before the import.
	HadNoPlayers bool `json:"hadNoPlayers,omitempty"`
}

// ErrImporting is the error for using a table whose [Import] is unfinished.
var ErrImporting = errors.New("an import is under way or was cut off, so the data is not whole: to finish it, run the same pyramid admin import again")

// Item is a stored JSON document, a counter, or a set of counters.
type Item struct {
	Key
	// Format is 0 for an item that is not there.
	Format int
	// Revision is random, and new with each Put. Counters have none.
	Revision string
	Data     []byte
	Count    int64
	// Counts are counters by number.
	Counts map[int]int64
	// Expires, in Unix seconds, allows the store to drop the item some time
	// later. Readers must check the time themselves. 0 means never.
	Expires int64
}

// Exists reports whether the item was found.
func (i Item) Exists() bool { return i.Format != 0 }

// CheckFormat refuses an item from a later release, rather than misread it.
func (i Item) CheckFormat() error {
	if i.Format > Format {
		return fmt.Errorf("item %s has format %d, and this release reads up to %d: upgrade", i.Key, i.Format, Format)
	}
	return nil
}

// Range selects items of one partition whose sort keys start with Prefix.
type Range struct {
	Partition, Prefix string
	// After, a sort key with that prefix, starts the range just past it.
	After    string
	Backward bool
	// Limit is the most items wanted; 0 means all.
	Limit int
	// MayLag allows a cheaper read that can miss the last second's writes.
	MayLag bool
}

// Op is a kind of change.
type Op int

const (
	// Put writes the item if its stored revision is Was.
	Put Op = iota
	// Overwrite writes the item whatever is there.
	Overwrite
	// Delete removes the item if its stored revision is Was.
	Delete
	// Check writes nothing, and requires that the stored revision is Was.
	Check
	// Erase removes the item whatever it holds.
	Erase
	// Add adds Count to a counter, or Counts to a set of them. Each starts from 0.
	Add
)

// Change is one part of a write.
type Change struct {
	Op Op
	Item
	// Was is the revision that was read, or "" for an item that must be absent.
	Was string
	// Below, if not 0, requires of an Add that the counter is under this value.
	Below int64
}

// Table is the storage. It is safe for concurrent use.
type Table interface {
	// Get reads items in the keys' order, absent ones too. A key may be repeated.
	Get(ctx context.Context, keys ...Key) ([]Item, error)
	// GetLagging is a cheaper Get that can miss the last second's writes.
	GetLagging(ctx context.Context, keys ...Key) ([]Item, error)
	// Query reads a range in order.
	Query(ctx context.Context, selected Range) ([]Item, error)
	// Write makes changes to distinct keys: durably, and all or none.
	Write(ctx context.Context, changes ...Change) error
	// Each visits every item, for an operator's export. No route calls it.
	Each(ctx context.Context, visit func(Item) error) error
	// Health returns a lasting fault that the table knows of, such as a full
	// disk. While there is none it costs nothing.
	Health(ctx context.Context) error
}

// Counting adds to a counter.
func Counting(key Key, delta int64) Change {
	return Change{Op: Add, Item: Item{Key: key, Format: Format, Count: delta}}
}

// CountingIn adds to one of a set of counters.
func CountingIn(key Key, counter int, delta int64) Change {
	return Change{Op: Add, Item: Item{Key: key, Format: Format, Counts: map[int]int64{counter: delta}}}
}

// Erasing removes an item whatever it holds.
func Erasing(key Key) Change { return Change{Op: Erase, Item: Item{Key: key}} }

// Expiring marks the changed item as of no use after the given instant.
func (c Change) Expiring(at time.Time) Change {
	c.Expires = at.Unix() + 1
	return c
}
