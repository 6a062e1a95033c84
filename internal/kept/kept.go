// Package kept holds the operator's settings that must not drift. They are in the
// table, so that they outlast a forgotten flag and travel with an export.
package kept

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Setting names a kept setting, as its flag does.
type Setting string

// The settings.
const (
	// FirstDate is the date of daily number 1.
	FirstDate Setting = "first-date"
	// WeekFrom is the first date whose daily has its weekday's grade, or [Off].
	WeekFrom Setting = "week-from"
)

// Off is the value of a setting that applies from no date.
const Off = "off"

// definitions give each setting's value where none is kept, and what a change does.
var definitions = map[Setting]struct{ usual, effect string }{
	FirstDate: {calendar.DefaultFirst.String(), "Every daily gets a new number, and any before the first date cannot be reached. No result is removed."},
	WeekFrom:  {Off, "Dailies already dealt stay as they are, and those still to be dealt follow it."},
}

// Values are some of the settings, each as it is typed.
type Values map[Setting]string

// Date reads a setting, or its usual value if it is not among these.
func (v Values) Date(setting Setting) (calendar.Date, error) {
	text := cmp.Or(v[setting], definitions[setting].usual)
	if text == Off && definitions[setting].usual == Off {
		return calendar.Never, nil
	}
	date, err := calendar.Parse(text)
	if err != nil {
		// Not wrapped: a bad setting must not pass for a client's mistake.
		return 0, fmt.Errorf("%s: %s", setting, err.Error())
	}
	return date, nil
}

// Check refuses a value that cannot be read.
func (v Values) Check() error {
	for setting := range definitions {
		if _, err := v.Date(setting); err != nil {
			return err
		}
	}
	return nil
}

// with returns every setting: as it is given, else as it is here, else as usual.
func (v Values) with(given Values) Values {
	all := Values{}
	// A later release may have added settings.
	maps.Copy(all, v)
	for setting, definition := range definitions {
		all[setting] = cmp.Or(given[setting], v[setting], definition.usual)
	}
	return all
}

// changesTo says in words which of these values differ in later ones, and what that does.
func (v Values) changesTo(later Values) (sentences []string) {
	for _, setting := range slices.Sorted(maps.Keys(definitions)) {
		if was, is := v[setting], later[setting]; was != "" && was != is {
			sentences = append(sentences, fmt.Sprintf("The kept %s was %s, and is now %s. %s", setting, was, is, definitions[setting].effect))
		}
	}
	return sentences
}

// storedSettings is the item under [store.SettingsKey].
type storedSettings struct {
	Values Values `json:"values"`
	// StackWeek is the stack's parameter when it was last applied; see [Stack].
	StackWeek string `json:"stackWeek,omitempty"`
}

// Kinds lists the one item that this package keeps.
func Kinds() store.Kinds {
	check := func(record store.Record[storedSettings]) error { return record.Value.Values.Check() }
	return store.Kinds{store.Documents(store.SettingsKey.Partition, store.SettingsKey.Sort, check)}
}

func load(ctx context.Context, table store.Table) (store.Record[storedSettings], error) {
	return store.Load[storedSettings](ctx, table, store.SettingsKey)
}

// Load returns the settings that are kept.
func Load(ctx context.Context, table store.Table) (Values, error) {
	record, err := load(ctx, table)
	return record.Value.Values, err
}

// Replace keeps the given settings, and the usual value of any that has none yet.
// It returns them all, and says in words which were replaced.
func Replace(ctx context.Context, table store.Table, given Values) (all Values, changes []string, err error) {
	return update(ctx, table, func(stored storedSettings) storedSettings {
		stored.Values = stored.Values.with(given)
		return stored
	})
}

func update(ctx context.Context, table store.Table, edit func(storedSettings) storedSettings) (all Values, changes []string, err error) {
	err = store.Retry(ctx, func() error {
		record, err := load(ctx, table)
		if err != nil {
			return err
		}
		was := record.Value
		record.Value = edit(was)
		all, changes = record.Value.Values, was.Values.changesTo(record.Value.Values)
		if maps.Equal(was.Values, all) && was.StackWeek == record.Value.StackWeek {
			return nil
		}
		return table.Write(ctx, record.Save())
	})
	return all, changes, err
}
