package cli_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/bolt"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// managed is a table that a test and the admin command take turns with.
type managed struct {
	t     *testing.T
	flags []string
	// open lends the table to the test.
	open func(use func(store.Table))
}

func managedBolt(t *testing.T) managed {
	dir := t.TempDir()
	return managed{t, []string{"--data", dir}, func(use func(store.Table)) {
		table, err := bolt.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		defer table.Close()
		use(table)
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

func (m managed) admin(stdin string, args ...string) outcome {
	return run(m.t, stdin, append(append([]string{"admin", "--now", apitest.StartTime}, m.flags...), args...)...)
}

func (m managed) serve(use func(apitest.Server)) {
	m.open(func(table store.Table) { use(apitest.NewServer(m.t, table)) })
}

func (m managed) dump() (items map[store.Key]store.Item) {
	m.open(func(table store.Table) { items = storetest.Dump(m.t, table) })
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
	t.Run("bolt", func(t *testing.T) { test(t, managedBolt(t)) })
	t.Run("dynamo", func(t *testing.T) { test(t, managedDynamo(t)) })
}

func TestHideNameAndStrike(t *testing.T) {
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, oryx := m.playDay()
		m.admin("", "hide-name", oryx.ID).expect(t, 0, "now hidden")
		m.admin("", "strike", today+"-"+ibis.ID).expect(t, 0, "is struck")
		m.admin("", "strike", today+"-"+ibis.ID).expect(t, 0)
		m.serve(func(s apitest.Server) {
			oryx.Via(s.Client).Do(http.MethodPatch, "/me", apitest.Object{"name": "Renamed"}).Want(200)
			s.Get(boardPath).Want(200, "players", "1", "entries.0.player.id", oryx.ID, "entries.0.player.name", "", "entries.0.rank", "1")
			ibis.Via(s.Client).Get("/me").Want(200, "streak", "0")
			ibis.Via(s.Client).Post(resultsPath, givingUp).Want(409, "result.ranked", "false")
		})
		m.admin("", "hide-name", "--undo", oryx.ID).expect(t, 0, "now shown")
		m.serve(func(s apitest.Server) { s.Get(boardPath).Want(200, "entries.0.player.name", "Renamed") })

		m.admin("", "hide-name", "nobody").expect(t, 2, `no player "nobody"`)
		m.admin("", "strike", "nothing").expect(t, 2, `no result "nothing"`)
	})
}

func TestRecountRepairsADay(t *testing.T) {
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, _ := m.playDay()
		m.admin("", "recount", today).expect(t, 0, "replayed 2 results and made 0 repairs")
		result := m.dump()[store.Key{Partition: "PLAYER#" + ibis.ID, Sort: "RESULT#" + today}]
		result.Data = bytes.Replace(result.Data, []byte(`"log":"`), []byte(`"log":"D U `), 1)
		m.open(func(table store.Table) {
			stray := store.Key{Partition: "TALLY#" + today + "#0#0", Sort: "COUNTS"}
			if err := table.Write(t.Context(), store.Change{Op: store.Overwrite, Item: result}, store.CountingIn(stray, 40, 5)); err != nil {
				t.Fatal(err)
			}
		})
		m.admin("", "recount", today).expect(t, 0, "struck "+today+"-"+ibis.ID, "from 5 to 0", "made 2 repairs")
		m.admin("", "strike", "--undo", today+"-"+ibis.ID).expect(t, 2, "stays struck")
		m.serve(func(s apitest.Server) { s.Get(boardPath).Want(200, "players", "1", "entries.*.rank", "1") })
		m.admin("", "recount", "2026-12-01").expect(t, 2, "no deal is stored")
	})
}

func TestAnExportMovesAServerToDynamoDBAndBack(t *testing.T) {
	local, remote, back := managedBolt(t), managedDynamo(t), managedBolt(t)
	ibis, _ := local.playDay()
	file := filepath.Join(t.TempDir(), "backup.jsonl")
	local.admin("", "export", file).expect(t, 0, "Exported")
	local.admin("", "export", file).expect(t, 2, "exists")
	remote.admin("", "import", file).expect(t, 0, "0 already there")
	remote.admin("", "import", file).expect(t, 0, "0 new, 0 replaced")
	back.admin(remote.admin("", "export", "-").stdout, "import", "-").expect(t, 0)
	if !reflect.DeepEqual(local.dump(), back.dump()) {
		t.Error("the items changed on the way")
	}

	remote.serve(func(s apitest.Server) {
		ibis.Via(s.Client).Get("/me/results/"+today).Want(200, "rank", "1", "players", "2")
		ibis.Via(s.Client).Do(http.MethodPatch, "/me", apitest.Object{"name": "Renamed"}).Want(200)
	})
	remote.admin("", "import", file).expect(t, 2, "nothing was imported", "--replace")
	remote.admin("", "import", "--replace", file).expect(t, 0, "0 new, 1 replaced")
}

func TestAnImportBringsBackNoDeletedAccountUnasked(t *testing.T) {
	onBothStores(t, func(t *testing.T, m managed) {
		var ibis apitest.Client
		m.serve(func(s apitest.Server) {
			ibis = s.NewPlayer("Ibis")
			s.NewPlayer("Oryx")
		})
		export := m.admin("", "export", "-").stdout
		m.serve(func(s apitest.Server) { ibis.Via(s.Client).Do(http.MethodDelete, "/me", nil).Want(204) })

		m.admin(export, "import", "-").expect(t, 2, "nothing was imported", "brings back accounts")
		m.serve(func(s apitest.Server) { ibis.Via(s.Client).Get("/me").Refused(401, "unauthorized") })
		m.admin(export, "import", "--replace", "-").expect(t, 0)
		m.serve(func(s apitest.Server) { ibis.Via(s.Client).Get("/me").Want(200) })
	})
}

func TestAnImportReplacesADealOnlyUntilItIsPlayed(t *testing.T) {
	source := managedBolt(t)
	source.playDay()
	export := source.admin("", "export", "-").stdout
	for name, differently := range map[string]func(*wiring.Settings){
		"another deck": func(s *wiring.Settings) { s.Secret = "another" },
		"other shards": func(s *wiring.Settings) { s.Shards = 16 },
	} {
		t.Run(name, func(t *testing.T) {
			dealt, played := managedDynamo(t), managedDynamo(t)
			dealt.open(func(table store.Table) { apitest.NewServer(t, table, differently).Get("/daily/today").Want(200) })
			played.open(func(table store.Table) {
				apitest.NewServer(t, table, differently).NewPlayer("Lynx").Post(resultsPath, givingUp).Want(201)
			})
			dealt.admin(export, "import", "--replace", "-").expect(t, 0, "1 replaced")
			dealt.admin("", "recount", today).expect(t, 0, "replayed 2 results and made 0 repairs")

			before := played.dump()
			played.admin(export, "import", "--replace", "-").expect(t, 2, "has results for "+today, name)
			if !reflect.DeepEqual(before, played.dump()) {
				t.Error("the refused import wrote something")
			}
		})
	}
}

func TestABadImportChangesNothing(t *testing.T) {
	source, target := managedBolt(t), managedBolt(t)
	source.playDay()
	export := source.admin("", "export", "-").stdout
	lines := strings.SplitAfter(export, "\n")
	for want, text := range map[string]string{
		"cut short":         strings.Join(lines[:len(lines)-2], ""),
		"should hold":       lines[0] + strings.Join(lines[2:], ""),
		"line 4: not valid": strings.Join(lines[:3], "") + "{\n" + strings.Join(lines[3:], ""),
		"not a file from":   `{"deal": 1, "log": ""}`,
		"has format 2":      strings.Replace(export, `"pyramidExport":1`, `"pyramidExport":2`, 1),
		"numbered from 0":   strings.Replace(export, `"counts":{"`, `"counts":{"-`, 1),
		"is empty":          "",
		"line 2: longer":    lines[0] + strings.Repeat("x", 2<<20),
		"has format 9":      strings.Replace(export, `"v":1`, `"v":9`, 1),
	} {
		target.admin(text, "import", "-").expect(t, 2, want)
	}
	if items := target.dump(); len(items) > 0 {
		t.Errorf("%d items were written", len(items))
	}
}

func TestAnImportRefusesWhatTheServerCouldNotRead(t *testing.T) {
	source, target := managedBolt(t), managedBolt(t)
	ibis, _ := source.playDay()
	source.serve(func(s apitest.Server) {
		ibis.Via(s.Client).Post("/leagues", apitest.Object{"name": "Breakfast"}).Want(201)
	})
	export := source.admin("", "export", "-").stdout
	for _, damage := range []struct{ pattern, replacement, want string }{
		{`("name":"Ibis","createdAt":")[^"]*`, "${1}2026-01-01 00:00:00Z", "PROFILE is damaged"},
		{`DEVICE#\w+`, "DEVICE#1", "no hash of a token"},
		{`MONTH#2026-12`, "MONTH#2026-13", "names no month"},
		{`RESULT#2026-12-25`, "RESULT#25.12.2026", "names no date"},
		{`ENTRY#\d+`, "ENTRY#best", "no place on a board"},
		{`"shards":\d+`, `"shards":0`, "1 to 100 shards"},
		{`"shard":\d+`, `"shard":-1`, "no board has that shard"},
		{`"deck":\[.*?\],`, "", "it has no deck"},
		{`"date":"2026-12-25"`, `"date":"2026-12-24"`, "not that of its key"},
		{`"members":\[(".*?")`, `"members":[$1,$1`, "a member twice"},
		{`"members":\[".*?"`, `"members":[`, "owner is not a member"},
		{`"name":"Ibis`, `"name":"` + strings.Repeat("i", 400<<10), "too large"},
	} {
		pattern := regexp.MustCompile(damage.pattern)
		line := 1 + strings.Count(export[:pattern.FindStringIndex(export)[0]], "\n")
		target.admin(pattern.ReplaceAllString(export, damage.replacement), "import", "-").
			expect(t, 2, fmt.Sprintf("line %d: ", line), damage.want, "nothing was imported")
	}
	if items := target.dump(); len(items) > 0 {
		t.Errorf("%d items were written", len(items))
	}
}

func TestAdminMakesNoDataFolderByMistake(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "typo")
	run(t, "", "admin", "export", "-", "--data", dir).expect(t, 2, "holds no data")
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestAnImportOutweighsTheSealOfAnUnplayedDate(t *testing.T) {
	source, target := managedBolt(t), managedDynamo(t)
	source.playDay()
	closed := func(table store.Table) apitest.Server {
		s := apitest.NewServer(t, table, apitest.AsDeployed)
		s.Clock.Set("2026-12-26T13:00:00Z")
		return s
	}
	target.open(func(table store.Table) {
		s := closed(table)
		s.Get("/daily/" + today).Want(200)
		if sealed := s.SealForADay(); len(sealed) != 1 {
			t.Fatalf("sealed %v", sealed)
		}
	})
	target.admin(source.admin("", "export", "-").stdout, "import", "--replace", "-").expect(t, 0)
	target.open(func(table store.Table) { closed(table).Get(boardPath+"?limit=1").Want(200, "players", "2") })
}

func TestAdminNamesAMissingTable(t *testing.T) {
	run(t, "", "admin", "recount", today, "--now", apitest.StartTime, "--dynamodb-endpoint", storetest.DynamoEndpoint(t), "--table", "typo").
		expect(t, 2, "cannot use the table typo")
}
