package kept

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Import follows the settings through one import. A whole server brings its own,
// and one from before settings were kept brings its lack of a week: people may
// rely on the way that its dailies were dealt. A file of a few players brings nothing.
type Import struct {
	table                 store.Table
	before                storedSettings
	hasSettings, hasDeals bool
}

// BeginImport notes the settings as they are.
func BeginImport(ctx context.Context, table store.Table) (*Import, error) {
	record, err := load(ctx, table)
	return &Import{table: table, before: record.Value}, err
}

// Watch returns kinds that refuse nothing. By checking them, an import shows what its file holds.
func (i *Import) Watch() store.Kinds {
	return store.Kinds{
		store.Documents(store.SettingsKey.Partition, store.SettingsKey.Sort, func(store.Record[struct{}]) error {
			i.hasSettings = true
			return nil
		}),
		store.Documents("DEAL#", "", func(store.Record[struct{}]) error {
			i.hasDeals = true
			return nil
		}),
	}
}

// Finish follows an import that succeeded, and says in words what it replaced.
func (i *Import) Finish(ctx context.Context) (changes []string, err error) {
	var given Values
	switch {
	case i.hasSettings:
	case i.hasDeals && i.before.Values != nil:
		given = Values{WeekFrom: Off}
	default:
		return nil, nil
	}
	all, _, err := update(ctx, i.table, func(imported storedSettings) storedSettings {
		return storedSettings{imported.Values.with(given), i.before.StackWeek}
	})
	return i.before.Values.changesTo(all), err
}
