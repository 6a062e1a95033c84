package formats_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// The release of format 2 copied a board's best entries to a "head", and read first pages from there.
func TestAnOldBoardsHeadDoesNoHarm(t *testing.T) {
	const board = "/daily/today/leaderboard"
	head := store.Range{Partition: "HEAD#2026-12-25", Prefix: "ENTRY#"}
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		must(backup.Import(t.Context(), table, bytes.NewReader(must(os.ReadFile(filepath.Join(frozenDir(t, "2"), exportFile)))), allKinds, nil))
		stray := store.Change{Op: store.Overwrite, Item: must(table.Query(t.Context(), head))[0]}
		stray.Sort = "ENTRY#00001#0000000000000000#0123456789abcdef"
		if err := table.Write(t.Context(), stray); err != nil {
			t.Fatal(err)
		}
		s := apitest.NewServer(t, table)
		best := s.Get(board).Want(200, "entries.*.moves", "54 56 1").Text("entries.0.id")
		s.NewPlayer("Lynx").Post("/daily/today/results", apitest.Object{"log": s.Win("today")}).Want(201)
		if err := s.Services.Catalog.Strike(t.Context(), best); err != nil {
			t.Fatal(err)
		}
		copies := must(table.Query(t.Context(), head))
		if len(copies) != 3 || strings.HasPrefix(copies[1].Sort, "ENTRY#00054") {
			t.Errorf("going back would show the struck result, or the head has grown: %v", copies)
		}

		var export bytes.Buffer
		must(backup.Export(t.Context(), table, "", &export))
		for _, s := range []apitest.Server{s, apitest.NewServer(t, openExport(t, export.Bytes()))} {
			if audit := must(s.Services.Catalog.Recount(t.Context(), "today")); audit.Results != 3 || len(audit.Repairs) > 0 {
				t.Errorf("a recount found %+v", audit)
			}
			s.Get(board).Want(200, "players", "3", "entries.*.moves", "54 56 1", "entries.0.player.name", "Lynx")
		}
	})
}
