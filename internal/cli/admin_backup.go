package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/app"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/passkey"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
)

func (t adminTask) exportAll() error {
	export := t.exportToFile
	if t.argument == "-" {
		export = func() (int, error) { return backup.Export(t.Context(), t.table, t.OutOrStdout()) }
	}
	items, err := export()
	if err != nil {
		return fmt.Errorf("no export was made: %w", t.cause(err))
	}
	fmt.Fprintf(t.ErrOrStderr(), "Exported %s.\n", counted(items, "item"))
	return nil
}

// exportToFile never overwrites an earlier backup, and leaves no part of a failed one.
func (t adminTask) exportToFile() (items int, err error) {
	file, err := os.OpenFile(t.argument, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return 0, err
	}
	items, err = backup.Export(t.Context(), t.table, file)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return 0, errors.Join(err, os.Remove(t.argument))
	}
	return items, nil
}

// cause names the signal that stopped the task, if one did, in place of whatever that broke.
func (t adminTask) cause(err error) error { return cmp.Or(context.Cause(t.Context()), err) }

func (t adminTask) importAll(replace bool) error {
	file, err := openFile(t.Command, t.argument)
	if err != nil {
		return err
	}
	defer file.Close()
	var mayReplace backup.MayReplace
	deals := daily.Replacement{Service: t.Daily}
	if replace {
		mayReplace = deals.Allow
	}
	settings, err := kept.BeginImport(t.Context(), t.table)
	if err != nil {
		return err
	}
	kinds := slices.Concat(app.Kinds(), passkey.Kinds(), settings.Watch())
	report, err := backup.Import(t.Context(), t.table, decoding(interruptible(t.Context(), file)), kinds, mayReplace)
	if err != nil {
		return t.explainImport(err)
	}
	// This is short, and a second import would not know that it was still to do.
	ctx := context.WithoutCancel(t.Context())
	changes, err := settings.Finish(ctx)
	if err := errors.Join(err, deals.Finish(ctx)); err != nil {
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
