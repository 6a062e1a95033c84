package lambda

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestPrepareReportsMissingDeals(t *testing.T) {
	table := storetest.Local(t)
	working := apitest.NewServer(t, table)
	failing := apitest.NewServer(t, table, func(settings *wiring.Settings) { settings.Secret = "" })
	for _, run := range []struct {
		server       apitest.Server
		at           string
		missing      int
		sealed       string
		wantsAnError bool
	}{
		{failing, "2026-12-25T00:10:00Z", 3, "[]", true},
		{working, "2025-06-01T00:10:00Z", 0, "[]", false},
		{working, "2026-12-25T00:10:00Z", 0, "[]", false},
		{failing, "2026-12-26T00:10:00Z", 0, "[2026-12-24]", true},
		{failing, "2026-12-27T00:10:00Z", 1, "[2026-12-25]", true},
	} {
		var logged bytes.Buffer
		run.server.Clock.Set(run.at)
		done, err := prepare(t.Context(), run.server.Services, slog.New(slog.NewJSONHandler(&logged, nil)))
		if done.DealsMissing != run.missing || fmt.Sprint(done.Sealed) != run.sealed || (err != nil) != run.wantsAnError {
			t.Errorf("at %s: %+v, %v", run.at, done, err)
		}
		// infra/monitoring.yaml makes its metric from this field.
		if want := fmt.Sprintf(`"dealsMissing":%d`, run.missing); !strings.Contains(logged.String(), want) {
			t.Errorf("at %s the log lacks %s: %s", run.at, want, &logged)
		}
	}
}

func TestADamagedDealLeavesTheEarlierOnesPrepared(t *testing.T) {
	table := storetest.Local(t)
	damaged := store.NewRecord(store.Key{Partition: "DEAL#2026-12-28", Sort: "DEAL"}, "no deal")
	if err := table.Write(t.Context(), damaged.Save()); err != nil {
		t.Fatal(err)
	}
	done, err := prepare(t.Context(), apitest.NewServer(t, table).Services, apitest.Quiet)
	if len(done.Prepared) != 4 || done.DealsMissing != 0 || err == nil {
		t.Errorf("%+v, %v", done, err)
	}
}
