package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/textfile"
)

func (t adminTask) importAll() error {
	file, err := openFile(t.Command, t.argument)
	if err != nil {
		return err
	}
	defer file.Close()
	secret, source := backup.PeekSecret(textfile.NewReader(interruptible(t.Context(), file)))
	restoreSecret, err := t.prepareSecret(secret)
	if err != nil {
		return err
	}
	var mayReplace backup.MayReplace
	if t.flags.replace {
		mayReplace = func(context.Context, store.Item, store.Item) error { return nil }
	}
	settings, err := kept.BeginImport(t.Context(), t.table)
	if err != nil {
		return err
	}
	kinds := slices.Concat(wiring.Kinds(), passkey.Kinds(), settings.Watch())
	report, err := backup.Import(t.Context(), t.table, source, kinds, mayReplace)
	if err != nil {
		return t.explainImport(err)
	}
	// This is short, and a second import would not know that it was still to do.
	ctx := context.WithoutCancel(t.Context())
	changes, err := settings.Finish(ctx)
	if err := errors.Join(err, restoreSecret(), reloadServer(ctx, t.table)); err != nil {
		return err
	}
	for _, change := range changes {
		t.say("%s", change)
	}
	t.say("Imported %s: %d new, %d replaced, %d already there.", counted(report.New+report.Replaced+report.Same, "item"), report.New, report.Replaced, report.Same)
	if report.Replaced > 0 {
		t.say("If the table had results that the file lacks, recount their dates.")
	}
	return nil
}

// prepareSecret refuses a backup's secret, or returns the step that restores it once the items are in.
func (t adminTask) prepareSecret(secret string) (restore func() error, err error) {
	nothing := func() error { return nil }
	if secret == "" {
		return nothing, nil
	}
	if t.flags.usesDynamo() {
		t.note("The backup's secret is not restored to DynamoDB. Dailies already dealt stay as they are; later ones will differ.")
		return nothing, nil
	}
	inUse, err := t.secretInUse()
	if err == nil && inUse != "" && inUse != secret {
		err = fmt.Errorf("%s has another secret than the backup's", t.flags.dataDir)
	}
	if err != nil && !t.flags.replace {
		return nil, fmt.Errorf("%w; nothing was imported. To overwrite the secret, add --replace", err)
	}
	return func() error { return writeWhole(filepath.Join(t.flags.dataDir, secretFileName), secret+"\n") }, nil
}

func (t adminTask) explainImport(err error) error {
	switch {
	case errors.Is(err, backup.ErrCutOff):
		return fmt.Errorf("%w; some items may have been written. To finish, import the file again with --replace", t.cause(err))
	case errors.Is(err, backup.ErrPartial):
		return fmt.Errorf("%w; nothing was imported. --replace finishes an import that was cut off, "+
			"but also brings back accounts and devices that were deleted after the export", err)
	case errors.Is(err, backup.ErrDiffers):
		return fmt.Errorf("%w; nothing was imported. To overwrite what is stored, add --replace", err)
	}
	return fmt.Errorf("%s: %w; nothing was imported", fileName(t.argument), t.cause(err))
}
