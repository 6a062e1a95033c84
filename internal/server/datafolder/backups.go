package datafolder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/store/migrate/oldfolder"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
)

// KeptBackups is how many of its own backups a folder holds. It bounds how long they remember a deleted player.
const KeptBackups = 7

// ownBackup leaves out whatever an operator puts among them.
var ownBackup = regexp.MustCompile(`^auto-\d{4}-\d\d-\d\d(-before-upgrade)?\.jsonl$`)

func (f Folder) backupName(suffix string) string {
	return filepath.Join(BackupsDir, "auto-"+f.Now().UTC().Format(time.DateOnly)+suffix+".jsonl")
}

func (f Folder) upgradeBackup() string { return f.backupName("-before-upgrade") }

// backups lists the paths of the folder's own backups, oldest first.
func (f Folder) backups() (paths []string, _ error) {
	entries, err := os.ReadDir(f.path(BackupsDir))
	for _, entry := range entries {
		if ownBackup.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(f.path(BackupsDir), entry.Name()))
		}
	}
	return paths, err
}

// BackUpDaily makes the day's backup unless it is there, and then removes the oldest.
func (f Folder) BackUpDaily(ctx context.Context, table store.Table) error {
	name := f.backupName("")
	if !f.lacks(name) {
		return nil
	}
	if err := f.backUp(ctx, table, name); err != nil {
		return err
	}
	older, err := f.backups()
	// After a clock has been put right, the new one may not have the latest date.
	older = slices.DeleteFunc(older, func(path string) bool { return path == f.path(name) })
	for _, path := range older[:max(0, len(older)+1-KeptBackups)] {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// backUpOld backs up an old folder's items as they are, so that its own release can restore them.
func (f Folder) backUpOld(ctx context.Context) error {
	table, err := sqlite.Scratch(ctx)
	if err != nil {
		return err
	}
	defer table.Close()
	if err := oldfolder.Copy(ctx, f.path(TableFile), table); err != nil {
		return err
	}
	return f.backUp(ctx, table, f.upgradeBackup())
}

func (f Folder) backUp(ctx context.Context, table store.Table, name string) error {
	err := os.MkdirAll(f.path(BackupsDir), 0o700)
	if err == nil {
		// A draft of any date: the process that made it was killed.
		removeDrafts(f.path(BackupsDir), "auto-")
		err = WriteWhole(f.path(name), func(draft *os.File) error {
			_, err := backup.Export(ctx, table, backup.WithSecret, draft)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("cannot make the backup %s: %w", f.path(name), err)
	}
	return nil
}

const draftSuffix = ".draft"

// WriteWhole makes or replaces a private file, which is whole or as it was even after a power cut.
func WriteWhole(path string, fill func(draft *os.File) error) error {
	dir, name := filepath.Dir(path), filepath.Base(path)
	removeDrafts(dir, name+".")
	draft, err := os.CreateTemp(dir, "."+name+".*"+draftSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := cmp.Or(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	// This makes the new name durable, where the system can flush a folder.
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

// removeDrafts also removes the journal that SQLite may have left beside one.
func removeDrafts(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := strings.TrimSuffix(entry.Name(), "-journal"); strings.HasPrefix(name, "."+prefix) && strings.HasSuffix(name, draftSuffix) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
