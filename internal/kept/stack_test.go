package kept_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAStacksWeekGivesWayToAnImportUntilItIsChanged(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		ctx := t.Context()
		wantWeek := func(stack kept.Stack, want string, changes int) {
			t.Helper()
			date := must(kept.Values{kept.WeekFrom: want}.Date(kept.WeekFrom))
			if unapplied := must(stack.Week(ctx, table)); unapplied != date {
				t.Errorf("%+v deals by %d, want %s", stack, unapplied, want)
			}
			if said := must(stack.Apply(ctx, table)); len(said) != changes || must(kept.Load(ctx, table))[kept.WeekFrom] != want {
				t.Errorf("%+v said %q, and keeps %v", stack, said, must(kept.Load(ctx, table)))
			}
		}
		first := kept.Stack{FirstDate: "2027-01-01", WeekFrom: "2027-01-01"}
		wantWeek(first, "2027-01-01", 0)

		arriving := must(kept.BeginImport(ctx, table))
		deal := store.NewRecord(store.Key{Partition: "DEAL#2026-01-01", Sort: "DEAL"}, struct{}{}).Save().Item
		if err := arriving.Watch().Check(deal); err != nil || len(must(arriving.Finish(ctx))) != 1 {
			t.Fatalf("the import changed nothing: %v", err)
		}
		wantWeek(first, kept.Off, 0)
		wantWeek(kept.Stack{FirstDate: "2026-01-01", WeekFrom: "2027-02-01"}, "2027-02-01", 2)
		wantWeek(kept.Stack{FirstDate: "2026-01-01"}, "2027-02-01", 0)
	})
}
