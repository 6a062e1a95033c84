package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

func (t task) export() error {
	items, err := t.writeFile(backup.WithoutSecret)
	if err != nil {
		return fmt.Errorf("no export was made: %w", t.cause(err))
	}
	t.note("Exported %s.", terminal.Counted(items, "item"))
	return nil
}

func (t task) backUp() error {
	if t.flags.usesDynamo() {
		return errors.New("DynamoDB cannot be read as it stands at one instant: use its point-in-time recovery, or pyramid admin export")
	}
	items, err := t.writeFile(backup.WithSecret)
	if err != nil {
		return fmt.Errorf("no backup was made: %w", t.cause(err))
	}
	secret := " and the secret"
	if t.chosen.Secret == "" {
		secret = ", but no secret, as the folder has none yet"
	}
	t.note("Backed up %s%s. To restore them, import the file into an empty data folder.", terminal.Counted(items, "item"), secret)
	return nil
}

// writeFile never overwrites an earlier file, and gives this one its name only once it is whole.
func (t task) writeFile(secrecy backup.Secrecy) (items int, err error) {
	path := t.args[0]
	if path == "-" {
		return backup.Export(t.Context(), t.table, secrecy, t.OutOrStdout())
	}
	isFree := func() error {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s exists already", path)
		}
		return nil
	}
	if err := isFree(); err != nil {
		return 0, err
	}
	err = datafolder.WriteWhole(path, func(draft *os.File) error {
		items, err = backup.Export(t.Context(), t.table, secrecy, draft)
		return cmp.Or(err, isFree())
	})
	return items, err
}

// cause names the signal that stopped the task, if one did, in place of whatever that broke.
func (t task) cause(err error) error { return cmp.Or(context.Cause(t.Context()), err) }
