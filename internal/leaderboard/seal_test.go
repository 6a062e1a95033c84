package leaderboard_test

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
		sealed, err := w.Services.Boards.SealClosed(t.Context())
		if fmt.Sprint(sealed) != "[2026-12-22]" || !strings.Contains(fmt.Sprint(err), today) {
			t.Errorf("sealed %v: %v", sealed, err)
		}
	})
}
