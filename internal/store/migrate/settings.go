package migrate

import (
	"context"
	"errors"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Settings gives empty settings to a table that has dealt dailies and is from before
// there were any. Without them it would pass for a new table, whose dailies follow the week.
// [Run] starts with this.
func Settings(ctx context.Context, table store.Table) error {
	kept, err := store.Load[fields](ctx, table, store.SettingsKey)
	if err != nil || kept.Exists() {
		return err
	}
	found := errors.New("found an old deal")
	err = table.Each(ctx, func(item store.Item) error {
		if item.Format < 3 && strings.HasPrefix(item.Partition, "DEAL#") {
			return found
		}
		return nil
	})
	if errors.Is(err, found) {
		kept.Value = fields{"values": []byte("{}")}
		err = table.Write(ctx, kept.Save())
	}
	if errors.Is(err, store.ErrChanged) {
		return nil
	}
	return err
}

// valuesAlone drops the settings' note of a stack's parameter.
func valuesAlone(_ store.Key, settings fields) (fields, error) {
	delete(settings, "stackWeek")
	return settings, nil
}
