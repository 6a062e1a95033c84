package bolt

import (
	"errors"
	"fmt"
	"runtime/debug"

	"go.etcd.io/bbolt"
)

var errBadPage = errors.New("a page cannot be read")

func damaged(path, how string) error {
	return fmt.Errorf("%s is damaged (%s): restore it from a backup, or move it away to start with no data", path, how)
}

// survive turns a crash into errBadPage. bbolt panics on a page that makes no
// sense, and reading its map of a file that has shrunk is a memory fault.
func survive(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errBadPage
		}
	}()
	return work()
}

// transact runs a transaction that survives damage done since the file was
// opened. After any, the table refuses all work: bbolt's own state is in doubt,
// and a write could make the file worse.
//
// It does not use bbolt's Update, which on a panic goes through the whole file
// again in a goroutine where nothing can recover.
func (t *Table) transact(writable bool, work func(*bbolt.Tx) error) error {
	if damage := t.damage.Load(); damage != nil {
		return *damage
	}
	err := survive(func() error {
		tx, err := t.db.Begin(writable)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // After a commit there is nothing to roll back.
		if err := work(tx); err != nil || !writable {
			return err
		}
		return tx.Commit()
	})
	if errors.Is(err, errBadPage) {
		t.damage.Store(new(damaged(t.db.Path(), err.Error())))
		return *t.damage.Load()
	}
	if errors.Is(err, errBadItem) {
		return damaged(t.db.Path(), err.Error())
	}
	return err
}
