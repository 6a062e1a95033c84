package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/pyramid-daily/pyramid/internal/store"
)

var (
	// ErrDiffers means that the table holds something else under one of the file's keys.
	ErrDiffers = errors.New("the table already holds a different item")
	// ErrPartial means that an import was cut off, or that items have been deleted since the export.
	ErrPartial = errors.New("the table holds some of this export and lacks the rest")
	// ErrCutOff means that the import failed while writing. After any other error, nothing was written.
	ErrCutOff = errors.New("the import was cut off")
)

// Report counts an import's items.
type Report struct{ New, Replaced, Same int }

// MayReplace says why a stored item must stay, if it must.
type MayReplace func(ctx context.Context, stored, incoming store.Item) error

// Import reads an export into a table. It goes through the whole file before it
// writes, checking each item against its kind, so a refusal changes nothing. With a
// nil mayReplace it overwrites nothing, and brings back nothing that the table has deleted.
func Import(ctx context.Context, table store.Table, source io.Reader, kinds store.Kinds, mayReplace MayReplace) (report Report, err error) {
	spool, err := os.CreateTemp("", "pyramid-import-")
	if err != nil {
		return report, err
	}
	// The copy holds players' data. Without a name it goes with the process,
	// however that ends. Windows removes only a closed file.
	if os.Remove(spool.Name()) != nil {
		defer os.Remove(spool.Name())
	}
	defer spool.Close()
	report, err = compare(ctx, table, io.TeeReader(source, spool), kinds, mayReplace)
	if err != nil {
		return report, err
	}
	// Replacements go first, so that if the import is cut off, the next one does
	// not find the file's results beside a deal that is still to be replaced.
	if report.Replaced > 0 {
		err = write(ctx, table, spool, func(stored, incoming store.Item) bool { return stored.Exists() && !same(stored, incoming) })
	}
	if err == nil {
		err = write(ctx, table, spool, func(stored, incoming store.Item) bool { return !same(stored, incoming) })
	}
	if err != nil {
		return report, fmt.Errorf("%w: %w", ErrCutOff, err)
	}
	return report, nil
}

// compare checks the whole file, and sets it against what the table holds.
func compare(ctx context.Context, table store.Table, source io.Reader, kinds store.Kinds, mayReplace MayReplace) (report Report, err error) {
	// Every server keeps settings, so the file's take their place whatever else is stored.
	var settings Report
	err = eachBatch(source, kinds, func(items []store.Item) error {
		stored, err := storedUnder(ctx, table, items)
		for i := 0; err == nil && i < len(items); i++ {
			switch isSettings := items[i].Key == store.SettingsKey; {
			case isSettings && same(stored[i], items[i]):
				settings.Same++
			case isSettings:
				settings.New++
			case !stored[i].Exists():
				report.New++
			case same(stored[i], items[i]):
				report.Same++
			case mayReplace == nil:
				err = fmt.Errorf("%w under %s", ErrDiffers, stored[i].Key)
			default:
				report.Replaced++
				err = mayReplace(ctx, stored[i], items[i])
			}
		}
		return err
	})
	if err == nil && mayReplace == nil && report.Same > 0 && report.New > 0 {
		err = ErrPartial
	}
	report.New, report.Same = report.New+settings.New, report.Same+settings.Same
	return report, err
}

func write(ctx context.Context, table store.Table, file io.ReadSeeker, wanted func(stored, incoming store.Item) bool) error {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return eachBatch(file, nil, func(items []store.Item) error {
		stored, err := storedUnder(ctx, table, items)
		if err != nil {
			return err
		}
		var changes []store.Change
		for i, item := range items {
			if wanted(stored[i], item) {
				changes = append(changes, store.Change{Op: store.Overwrite, Item: item})
			}
		}
		return table.Write(ctx, changes...)
	})
}

func storedUnder(ctx context.Context, table store.Table, items []store.Item) ([]store.Item, error) {
	keys := make([]store.Key, len(items))
	for i, item := range items {
		keys[i] = item.Key
	}
	return table.Get(ctx, keys...)
}
