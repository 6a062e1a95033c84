package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// addKeptSettings settles the secret, the first date and the week, which are kept with the data.
func (f *serveFlags) addKeptSettings(ctx context.Context, settings *wiring.Settings, table store.Table, notes io.Writer) (err error) {
	given := kept.Values{kept.FirstDate: f.firstDate, kept.WeekFrom: f.weekFrom}
	if settings.Secret == "" {
		// Whoever has a secret or data may rely on the dailies that it gives without the week.
		if f.weekFrom == "" && isMissing(filepath.Join(f.dataDir, secretFileName)) && !holdsItems(ctx, table) {
			given[kept.WeekFrom] = cmp.Or(f.firstDate, calendar.DefaultFirst.String())
		}
		settings.Secret, err = keptSecret(ctx, f.dataDir, table, notes)
		if err != nil {
			return err
		}
	}
	settings.Calendar.First, err = keepSettings(ctx, table, given, notes)
	return err
}

// keepSettings stores the settings that were given, says what they replace, and
// returns the first date that then holds.
func keepSettings(ctx context.Context, table store.Table, given kept.Values, notes io.Writer) (first calendar.Date, err error) {
	all, changes, err := kept.Replace(ctx, table, given)
	if err != nil {
		return 0, err
	}
	for _, change := range changes {
		fmt.Fprintln(notes, change)
	}
	return all.Date(kept.FirstDate)
}

// firstDateOf is for an operator's task, which stores no setting unless it was given one.
func (f *storageFlags) firstDateOf(ctx context.Context, table store.Table, notes io.Writer) (calendar.Date, error) {
	if f.firstDate != "" {
		return keepSettings(ctx, table, kept.Values{kept.FirstDate: f.firstDate}, notes)
	}
	values, err := kept.Load(ctx, table)
	if err != nil {
		return 0, err
	}
	return values.Date(kept.FirstDate)
}
