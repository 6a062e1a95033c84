// Package datafolder looks after the folder that holds a local table: it tells a
// new folder from one that has lost its table, upgrades an old one, and makes backups.
package datafolder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/store/migrate/oldfolder"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
)

// What a folder holds.
const (
	TableFile  = "pyramid.db"
	BackupsDir = "backups"
	lockFile   = "lock"
)

// Folder is a data folder, which need not exist yet.
type Folder struct {
	Dir string
	Now func() time.Time
	// Notes is told of an upgrade.
	Notes io.Writer
}

// Access says what some work may do to a folder.
type Access int

const (
	// Look changes nothing, even in a folder that is due an upgrade.
	Look Access = iota
	// Change needs a table, and upgrades it first.
	Change
	// Begin is Change, but makes the table of a folder that has never been used.
	Begin
	// Fill is Change, but makes the table if it is missing.
	Fill
)

// Work is done on a folder's table. Where that is new or is being converted, nothing is kept unless the work succeeds.
type Work func(store.Table) error

func (f Folder) path(name string) string { return filepath.Join(f.Dir, name) }

func (f Folder) lacks(name string) bool {
	_, err := os.Lstat(f.path(name))
	return errors.Is(err, fs.ErrNotExist)
}

// Use does some work, whether or not the folder's server is running.
func (f Folder) Use(ctx context.Context, access Access, work Work) (err error) {
	if access == Begin && f.refuseLoss() == nil {
		access = Fill
	}
	if f.lacks(TableFile) && access != Fill {
		return cmp.Or(f.refuseLoss(), fmt.Errorf("%s holds no data: choose the server's folder with --data", f.Dir))
	}
	if access != Look && (f.lacks(TableFile) || oldfolder.Holds(f.path(TableFile))) {
		var unlock func(failure error) error
		if unlock, err = f.lock(ctx); err != nil {
			return err
		}
		defer func() { err = unlock(err) }()
	}
	if access == Fill && f.lacks(BackupsDir) && f.lacks(TableFile) {
		// Should this be killed, the folder must not pass for a new one.
		if err := os.Mkdir(f.path(BackupsDir), 0o700); err != nil {
			return err
		}
		defer func() {
			if err != nil {
				_ = os.Remove(f.path(BackupsDir))
			}
		}()
	}
	return f.use(ctx, access, work)
}

// Start readies a folder for its one server, with some work that settles what the server needs.
func (f Folder) Start(ctx context.Context, work Work) (_ *sqlite.Table, stop func() error, _ error) {
	unlock, err := f.lock(ctx)
	if err != nil {
		return nil, nil, err
	}
	if err := f.refuseLoss(); err != nil {
		return nil, nil, unlock(err)
	}
	if err := f.use(ctx, Fill, work); err != nil {
		return nil, nil, unlock(err)
	}
	if err := os.MkdirAll(f.path(BackupsDir), 0o700); err != nil {
		return nil, nil, unlock(err)
	}
	table, err := sqlite.Open(ctx, f.path(TableFile))
	if err != nil {
		return nil, nil, unlock(err)
	}
	return table, func() error { return errors.Join(table.Close(), unlock(nil)) }, nil
}

// refuseLoss fails for a folder that has been used and has no table.
func (f Folder) refuseLoss() error {
	traces := []string{BackupsDir, TableFile + "-wal", oldfolder.SecretFile, oldfolder.ControlDir}
	if !f.lacks(TableFile) || !slices.ContainsFunc(traces, func(name string) bool { return !f.lacks(name) }) {
		return nil
	}
	file := "FILE"
	if backups, _ := f.backups(); len(backups) > 0 {
		file = backups[len(backups)-1]
	}
	return fmt.Errorf("%s is missing, though the folder has been used. To restore it from a backup, or to finish an import, run: pyramid admin import %s --data %s\n"+
		"To start afresh, move the folder away or choose an empty one with --data", f.path(TableFile), file, f.Dir)
}

// lock keeps out another server, and whatever else would replace the table's file.
// After a failure, unlock removes what locking made.
func (f Folder) lock(ctx context.Context) (unlock func(failure error) error, _ error) {
	made := slices.DeleteFunc([]string{lockFile, "."}, func(name string) bool { return !f.lacks(name) })
	var release func() error
	err := os.MkdirAll(f.Dir, 0o700)
	if err == nil {
		release, err = sqlite.Lock(ctx, f.path(lockFile))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s as the data folder: %w", f.Dir, err)
	}
	return func(failure error) error {
		err := release()
		for i := 0; failure != nil && i < len(made); i++ {
			_ = os.Remove(f.path(made[i]))
		}
		return cmp.Or(failure, err)
	}, nil
}

func (f Folder) use(ctx context.Context, access Access, work Work) error {
	if f.lacks(TableFile) || oldfolder.Holds(f.path(TableFile)) {
		return f.build(ctx, access, work)
	}
	table, err := sqlite.Open(ctx, f.path(TableFile))
	if err != nil {
		return err
	}
	due, err := migrate.Due(ctx, table)
	if err = cmp.Or(err, table.Check(ctx)); err == nil && due && access != Look {
		err = f.upgrade(ctx, table)
	}
	if err == nil {
		err = work(table)
	}
	return cmp.Or(err, table.Close())
}

func (f Folder) upgrade(ctx context.Context, table store.Table) error {
	// One that is there already was made before a migration that was cut off.
	if name := f.upgradeBackup(); f.lacks(name) {
		if err := f.backUp(ctx, table, name); err != nil {
			return err
		}
	}
	_, err := migrate.Run(ctx, table)
	return f.noteUpgrade(err)
}

// build makes the table apart from the folder, empty or from an old release's, and puts it in place in one step.
func (f Folder) build(ctx context.Context, access Access, work Work) error {
	table, err := sqlite.Scratch(ctx)
	if err != nil {
		return err
	}
	defer table.Close()
	path, isOld := f.path(TableFile), !f.lacks(TableFile)
	if isOld {
		err = oldfolder.Copy(ctx, path, table)
	}
	if err == nil {
		_, err = migrate.Run(ctx, table)
	}
	if err == nil {
		err = work(table)
	}
	if err != nil || access == Look {
		return err
	}
	if isOld {
		if err := f.backUpOld(ctx); err != nil {
			return err
		}
	}
	// A lost table's log would be taken for the new one's.
	if err := errors.Join(os.RemoveAll(path+"-wal"), os.RemoveAll(path+"-shm")); err != nil {
		return err
	}
	err = WriteWhole(path, func(draft *os.File) error { return table.SaveAs(ctx, draft.Name()) })
	if isOld {
		return f.noteUpgrade(err)
	}
	return err
}

func (f Folder) noteUpgrade(err error) error {
	if err == nil {
		fmt.Fprintf(f.Notes, "The data has been upgraded to format %d. To go back a release, restore %s with that release.\n", store.Format, f.path(f.upgradeBackup()))
	}
	return err
}
