package settings

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

type storedSettings struct {
	Values Values `json:"values"`
}

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{store.Documents(store.SettingsKey.Partition, store.SettingsKey.Sort, func(record store.Record[storedSettings]) error {
		_, err := record.Value.Values.Parse()
		return err
	})}
}

// Kept returns the values that a table holds.
func Kept(ctx context.Context, table store.Table) (Values, error) {
	record, err := store.Load[storedSettings](ctx, table, store.SettingsKey)
	return record.Value.Values, err
}

// Edit changes a table's values, and says in words which it replaced.
func Edit(ctx context.Context, table store.Table, edit func(kept Values) (Values, error)) (changes []string, err error) {
	err = store.Retry(ctx, func() error {
		record, err := store.Load[storedSettings](ctx, table, store.SettingsKey)
		if err != nil {
			return err
		}
		was := record.Value.Values
		next, err := edit(was)
		if err != nil {
			return err
		}
		if _, err := next.Parse(); err != nil {
			return err
		}
		if changes = was.ChangesTo(next); record.Exists() && maps.Equal(was, next) {
			return nil
		}
		record.Value.Values = next
		return table.Write(ctx, record.Save())
	})
	return changes, err
}

// Keep stores what was given as flags, if [Values.Allow] does. The settings that shape
// the dailies are stored even if they are as usual, so that no later flag can change them.
func Keep(ctx context.Context, table store.Table, flags Values) (changes []string, err error) {
	return Edit(ctx, table, func(kept Values) (Values, error) {
		all := kept.With(flags)
		return all.With(Values{FirstDate: all.InForce()[FirstDate], WeekFrom: all.InForce()[WeekFrom]}), kept.Allow(flags)
	})
}

// Load returns a table's settings. It fails while the table is not fit to serve.
func Load(ctx context.Context, table store.Table) (Settings, error) { return LoadWith(ctx, table, nil) }

// LoadWith is [Load] as it would be after [Keep], and stores nothing.
func LoadWith(ctx context.Context, table store.Table, flags Values) (Settings, error) {
	loaded, _, err := load(ctx, table, flags)
	return loaded, err
}

// load also returns a text that changes with the settings, and with each import.
func load(ctx context.Context, table store.Table, flags Values) (_ Settings, version string, _ error) {
	items, err := table.Get(ctx, store.SettingsKey, store.SecretKey, store.ImportKey)
	if err != nil {
		return Settings{}, "", err
	}
	kept, keptErr := store.Decode[storedSettings](items[0])
	secret, secretErr := store.Decode[[]byte](items[1])
	last, importErr := store.Decode[store.Import](items[2])
	loaded, err := kept.Value.Values.With(flags).Parse()
	loaded.Secret = string(secret.Value)
	if last.Value.Unfinished {
		err = store.ErrImporting
	}
	return loaded, kept.Revision + " " + secret.Revision + " " + last.Revision, cmp.Or(keptErr, secretErr, importErr, err, kept.Value.Values.Allow(flags))
}

// How long a server goes by the settings that it has read. On DynamoDB, looking again is a call that a player waits for.
const (
	LocalAge  = 10 * time.Millisecond
	DynamoAge = time.Minute
)

// Follow returns a function that gives what build makes of a table's settings. It
// looks at them again once they are maxAge old, and builds anew if they have changed
// or there has been an import, since services keep the deals that they have read.
// With an error it gives what was last built.
func Follow[T any](table store.Table, maxAge time.Duration, build func(Settings) (T, error)) func(context.Context) (T, error) {
	var (
		mutex   sync.Mutex
		built   T
		version string
		readAt  time.Time
	)
	return func(ctx context.Context) (T, error) {
		mutex.Lock()
		defer mutex.Unlock()
		if version != "" && time.Since(readAt) < maxAge {
			return built, nil
		}
		began := time.Now()
		loaded, latest, err := load(ctx, table, nil)
		if err != nil {
			return built, err
		}
		if latest != version {
			next, err := build(loaded)
			if err != nil {
				return built, err
			}
			built, version = next, latest
		}
		readAt = began
		return built, nil
	}
}

// flagsKey names the flags that the server last started with.
var flagsKey = store.Key{Partition: store.SettingsKey.Partition, Sort: "FLAGS"}

// AtStart passes keep the flags of a server's start, but for those that it also had last time: a unit file
// repeats its flags, and must not undo a later change. It says in words which were overruled so.
func AtStart(ctx context.Context, table store.Table, flags Values, keep func(Values) error) (notes []string, err error) {
	kept, last, err := store.LoadPair[storedSettings, Values](ctx, table, store.SettingsKey, flagsKey)
	if err != nil {
		return nil, err
	}
	fresh, inForce := maps.Clone(flags), kept.Value.Values.InForce()
	for _, setting := range All {
		name := setting.Name
		was, had := last.Value[name]
		if given, has := flags[name]; had && has && given == was && setting.Effect == "" && flags.InForce()[name] != inForce[name] {
			delete(fresh, name)
			notes = append(notes, fmt.Sprintf("--%s is as at the last start, so the setting keeps its later value, %q. To change it, use pyramid admin set.", name, inForce.Shown(name)))
		}
	}
	if err := keep(fresh); err != nil || maps.Equal(last.Value, flags) {
		return notes, err
	}
	last.Value = flags
	return notes, table.Write(ctx, last.Overwrite())
}
