package storetest

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Interruptible is a table on which a test can stage a race, by running other
// work while a chosen write is held up.
type Interruptible struct {
	store.Table
	next atomic.Pointer[interruption]
}

type interruption struct {
	keyPrefix string
	work      func()
}

// BeforeWrite runs work once, just before the next write to an item whose
// partition or sort key starts with keyPrefix.
func (t *Interruptible) BeforeWrite(keyPrefix string, work func()) {
	t.next.Store(&interruption{keyPrefix, work})
}

// Interrupted reports whether that work has run.
func (t *Interruptible) Interrupted() bool { return t.next.Load() == nil }

// Write implements [store.Table].
func (t *Interruptible) Write(ctx context.Context, changes ...store.Change) error {
	next := t.next.Load()
	if next != nil && slices.ContainsFunc(changes, next.matches) && t.next.CompareAndSwap(next, nil) {
		next.work()
	}
	return t.Table.Write(ctx, changes...)
}

func (i *interruption) matches(change store.Change) bool {
	return strings.HasPrefix(change.Partition, i.keyPrefix) || strings.HasPrefix(change.Sort, i.keyPrefix)
}
