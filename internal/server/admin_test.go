package server_test

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// managed is a table that a test and the admin command take turns with.
type managed struct {
	t     *testing.T
	flags []string
	// open lends the table to the test.
	open func(use func(store.Table))
}

func managedFolder(t *testing.T) managed { return folderAt(t, t.TempDir()) }

func folderAt(t *testing.T, dir string) managed {
	return managed{t, []string{"--data", dir}, func(use func(store.Table)) {
		err := datafolder.Folder{Dir: dir, Now: time.Now, Notes: io.Discard}.Use(t.Context(), datafolder.Fill, func(table store.Table) error {
			use(table)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}}
}

func managedDynamo(t *testing.T) managed {
	endpoint, name := storetest.DynamoEndpoint(t), storetest.TableName()
	return managed{t, []string{"--dynamodb-endpoint", endpoint, "--table", name}, func(use func(store.Table)) {
		table, err := dynamo.Open(t.Context(), name, endpoint)
		if err == nil {
			err = table.CreateIfMissing(t.Context())
		}
		if err != nil {
			t.Fatal(err)
		}
		use(table)
	}}
}

func (m managed) admin(stdin string, args ...string) clitest.Outcome {
	return clitest.Run(m.t, stdin, append(append([]string{"admin", "--now", apitest.StartTime}, m.flags...), args...)...)
}

func (m managed) serve(use func(apitest.Server)) {
	m.open(func(table store.Table) { use(apitest.NewServer(m.t, table)) })
}

// dump leaves out what a table notes of its own past.
func (m managed) dump() (items map[store.Key]store.Item) {
	m.open(func(table store.Table) { items = storetest.Dump(m.t, table) })
	maps.DeleteFunc(items, func(key store.Key, _ store.Item) bool { return key == store.ImportKey || key == migrate.MarkKey })
	return items
}

// playDay has Ibis win and Oryx give up.
func (m managed) playDay() (ibis, oryx apitest.Client) {
	m.serve(func(s apitest.Server) {
		ibis, oryx = s.NewPlayer("Ibis"), s.NewPlayer("Oryx <&>")
		ibis.Post(resultsPath, apitest.Object{"log": s.Win(today)}).Want(201)
		oryx.Post(resultsPath, givingUp).Want(201)
	})
	return ibis, oryx
}

func onBothStores(t *testing.T, test func(*testing.T, managed)) {
	t.Run("local", func(t *testing.T) { test(t, managedFolder(t)) })
	t.Run("dynamo", func(t *testing.T) { test(t, managedDynamo(t)) })
}

func TestHideNameAndStrike(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, oryx := m.playDay()
		m.admin("", "hide-name", oryx.ID).Expect(t, 0, "now hidden")
		m.admin("", "strike", today+"-"+ibis.ID).Expect(t, 0, "is struck")
		m.admin("", "strike", today+"-"+ibis.ID).Expect(t, 0)
		m.serve(func(s apitest.Server) {
			oryx.Via(s.Client).Do(http.MethodPatch, "/me", apitest.Object{"name": "Renamed"}).Want(200)
			s.Get(boardPath).Want(200, "players", "1", "entries.0.player.id", oryx.ID, "entries.0.player.name", "", "entries.0.rank", "1")
			ibis.Via(s.Client).Get("/me").Want(200, "streak", "0")
			ibis.Via(s.Client).Post(resultsPath, givingUp).Want(409, "result.ranked", "false")
		})
		m.admin("", "hide-name", "--undo", oryx.ID).Expect(t, 0, "now shown")
		m.serve(func(s apitest.Server) { s.Get(boardPath).Want(200, "entries.0.player.name", "Renamed") })

		m.admin("", "hide-name", "nobody").Expect(t, 2, `no player "nobody"`)
		m.admin("", "strike", "nothing").Expect(t, 2, `no result "nothing"`)
	})
}

func TestRecountRepairsADay(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, _ := m.playDay()
		m.admin("", "recount", today).Expect(t, 0, "replayed 2 results and made 0 repairs")
		result := m.dump()[store.Key{Partition: "PLAYER#" + ibis.ID, Sort: "RESULT#" + today}]
		result.Data = bytes.Replace(result.Data, []byte(`"log":"`), []byte(`"log":"D U `), 1)
		m.open(func(table store.Table) {
			stray := store.Key{Partition: "TALLY#" + today + "#0#0", Sort: "COUNTS"}
			if err := table.Write(t.Context(), store.Change{Op: store.Overwrite, Item: result}, store.CountingIn(stray, 40, 5)); err != nil {
				t.Fatal(err)
			}
		})
		m.admin("", "recount", today).Expect(t, 0, "struck "+today+"-"+ibis.ID, "from 5 to 0", "made 2 repairs")
		m.admin("", "strike", "--undo", today+"-"+ibis.ID).Expect(t, 2, "stays struck")
		m.serve(func(s apitest.Server) { s.Get(boardPath).Want(200, "players", "1", "entries.*.rank", "1") })
		m.admin("", "recount", "2026-12-01").Expect(t, 2, "no deal is stored")
	})
}

func TestAdminMakesNoDataFolderByMistake(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "typo")
	clitest.Run(t, "", "admin", "export", "-", "--data", dir).Expect(t, 2, "holds no data")
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestAdminNamesAMissingTable(t *testing.T) {
	t.Parallel()
	clitest.Run(t, "", "admin", "recount", today, "--now", apitest.StartTime, "--dynamodb-endpoint", storetest.DynamoEndpoint(t), "--table", "typo").
		Expect(t, 2, "cannot use the table typo")
}
