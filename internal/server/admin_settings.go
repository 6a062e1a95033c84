package server

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

func checkName(name string) error {
	if names := slices.Sorted(maps.Keys(settings.Values{}.InForce())); !slices.Contains(names, name) {
		return fmt.Errorf("there is no setting %.40q: write one of %s", name, strings.Join(names, ", "))
	}
	return nil
}

func (t task) listSettings() error {
	kept, err := settings.Kept(t.Context(), t.table)
	if err := cmp.Or(err, kept.Allow(t.given)); err != nil {
		return err
	}
	values := kept.With(nil).InForce()
	if len(t.args) > 0 {
		if err := checkName(t.args[0]); err != nil {
			return err
		}
		values = settings.Values{t.args[0]: values[t.args[0]]}
	}
	switch {
	case t.flags.asJSON:
		return terminal.PrintJSON(t.OutOrStdout(), values)
	case len(t.args) > 0:
		t.say("%s", values[t.args[0]])
		return nil
	}
	rows := tabwriter.NewWriter(t.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, setting := range settings.All {
		fmt.Fprintf(rows, "%s\t%s\n", setting.Name, cmp.Or(values.Shown(setting.Name), "(none)"))
	}
	return rows.Flush()
}

func (t task) set() error {
	name := t.args[0]
	typed := settings.Values{name: t.args[1]}
	if err := readLogo(t.Command, typed); err != nil {
		return err
	}
	value := typed[name]
	parsed, err := typed.Parse()
	if err := cmp.Or(checkName(name), err, checkPasskeys(parsed)); err != nil {
		return err
	}
	if err := migrate.Settings(t.Context(), t.table); err != nil {
		return err
	}
	changes, err := settings.Edit(t.Context(), t.table, func(kept settings.Values) (settings.Values, error) {
		if value == "" {
			// What a new table would have.
			value = settings.Values(nil).With(settings.Values{settings.FirstDate: kept[settings.FirstDate], name: ""}).InForce()[name]
		}
		return kept.With(settings.Values{name: value}), nil
	})
	if err != nil {
		return err
	}
	if len(changes) == 0 {
		changes = []string{fmt.Sprintf("The setting %s is %q.", name, settings.Values{name: value}.Shown(name))}
		if name == settings.DailyRules {
			changes = append(changes, settings.LaterDailies)
		}
	}
	t.say("%s", strings.Join(changes, "\n"))
	return nil
}

func (t task) migrate() error {
	parsed, _ := t.given.Parse()
	if err := checkPasskeys(parsed); err != nil {
		return err
	}
	migrated, err := keepAndMigrate(t.Context(), t.table, t.given, t.OutOrStdout())
	if err != nil {
		return t.cause(err)
	}
	if migrated > 0 {
		t.say("Migrated %s.", terminal.Counted(migrated, "item"))
	}
	t.say("The data has format %d.", store.Format)
	return nil
}
