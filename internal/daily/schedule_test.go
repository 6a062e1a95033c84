package daily_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
)

func TestOneBadDateStopsNoOther(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		w.Get("/daily/2026-12-22").Want(200)
		w.write(store.NewRecord(store.Key{Partition: "DEAL#" + today, Sort: "DEAL"}, "no deal").Save())
		w.Clock.Set(afterTheClose)
		prepared, err := w.Services.Daily.Prepare(t.Context())
		if fmt.Sprint(prepared) != "[2026-12-26 2026-12-27 2026-12-28 2026-12-29]" || !strings.Contains(fmt.Sprint(err), today) {
			t.Errorf("prepared %v: %v", prepared, err)
		}
		sealed, err := w.Services.Daily.Seal(t.Context())
		if fmt.Sprint(sealed) != "[2026-12-22]" || !strings.Contains(fmt.Sprint(err), today) {
			t.Errorf("sealed %v: %v", sealed, err)
		}
	})
}
