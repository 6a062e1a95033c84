package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/store/control"
)

func (t adminTask) exportAll() error {
	items, err := t.export("")
	if err != nil {
		return fmt.Errorf("no export was made: %w", t.cause(err))
	}
	t.note("Exported %s.", counted(items, "item"))
	return nil
}

func (t adminTask) backUp() error {
	if t.flags.usesDynamo() {
		return errors.New("DynamoDB cannot be read as it stands at one instant: use its point-in-time recovery, or pyramid admin export")
	}
	secret, err := t.secretInUse()
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	items, err := t.export(secret)
	switch {
	case err != nil:
		return fmt.Errorf("no backup was made: %w", t.cause(err))
	case secret == "":
		t.note("Backed up %s, but no secret: the folder has none. Keep your --secret with the backup.", counted(items, "item"))
	default:
		t.note("Backed up %s and the secret. To restore them, import the file into an empty data folder.", counted(items, "item"))
	}
	return nil
}

// secretInUse asks a running server, which may have been given --secret. It is "" if there is none.
func (t adminTask) secretInUse() (string, error) {
	if server, isRunning := t.table.(*control.Client); isRunning {
		return server.Secret(t.Context())
	}
	secret, err := readSecret(t.flags.dataDir, t.ErrOrStderr())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return secret, err
}

// export never overwrites an earlier file, and leaves no part of a failed one.
func (t adminTask) export(secret string) (items int, err error) {
	if t.argument == "-" {
		return backup.Export(t.Context(), t.table, secret, t.OutOrStdout())
	}
	file, err := os.OpenFile(t.argument, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return 0, err
	}
	items, err = backup.Export(t.Context(), t.table, secret, file)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return 0, errors.Join(err, os.Remove(t.argument))
	}
	return items, nil
}

// cause names the signal that stopped the task, if one did, in place of whatever that broke.
func (t adminTask) cause(err error) error { return cmp.Or(context.Cause(t.Context()), err) }
