package server_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

func TestModerationAndABackupDuringUploadsLoseNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server, live := startServer(t, "--data", dir, "--signup-limit", "0"), folderAt(t, dir)
	bot := server.NewPlayer("Bot")
	botsResult := bot.Post(resultsPath, apitest.Object{"log": server.Win(today)}).Want(201).Text("id")

	var uploaded atomic.Int64
	var finished atomic.Bool
	var uploads sync.WaitGroup
	for range 4 {
		uploads.Go(func() {
			for more := true; more; more = !finished.Load() {
				server.NewPlayer("Ibis").Post(resultsPath, givingUp).Want(201)
				uploaded.Add(1)
			}
		})
	}
	for _, task := range [][]string{{"hide-name", bot.ID}, {"strike", botsResult}, {"unlist", bot.ID}, {"strike", "--undo", botsResult}, {"unlist", "--undo", bot.ID}} {
		live.admin("", task...).Expect(t, 0)
	}
	live.admin("", "recount", today).Expect(t, 0, "made 0 repairs")
	file, before := filepath.Join(t.TempDir(), "backup.jsonl"), uploaded.Load()
	live.admin("", "backup", file).Expect(t, 0, "and the secret")
	finished.Store(true)
	uploads.Wait()
	server.Get(boardPath).Want(200, "players", fmt.Sprint(uploaded.Load()+1), "entries.0.id", botsResult, "entries.0.player.name", "")

	copied := folderAt(t, t.TempDir())
	copied.admin("", "import", file).Expect(t, 0)
	copied.admin("", "recount", today).Expect(t, 0, "made 0 repairs")
	restored := startServer(t, copied.flags...)
	if players, _ := strconv.ParseInt(restored.Get(boardPath).Text("players"), 10, 64); players <= before {
		t.Errorf("the backup has %d results, and %d came before it", players, before+1)
	}
	// Neither has dealt the earlier date yet.
	for _, path := range []string{"/daily/" + today, "/daily/2026-12-10"} {
		restored.Get(path).Want(200, "deck.*", server.Get(path).Text("deck.*"))
	}
}

func TestARunningServerTakesUpAnImport(t *testing.T) {
	t.Parallel()
	from, to := folderAt(t, t.TempDir()), folderAt(t, t.TempDir())
	source := startServer(t, append(from.flags, "--secret", "given", "--first-date", "2026-12-01")...)
	source.NewPlayer("Ibis").Post(resultsPath, givingUp).Want(201)
	backup := from.admin("", "backup", "-").Stdout
	if strings.Contains(from.admin("", "export", "-").Stdout, `"secret"`) {
		t.Error("an export holds the secret")
	}

	target := startServer(t, to.flags...)
	target.Get("/daily/today").Want(200)
	to.admin(backup, "import", "-").Expect(t, 2, "another secret", "nothing was imported")
	to.admin(backup, "import", "--replace", "-").Expect(t, 0)
	for _, path := range []string{"/daily/today", "/daily/2026-12-10", boardPath} {
		if got, want := target.Get(path).Body, source.Get(path).Body; string(got) != string(want) {
			t.Errorf("%s gives %s, want %s", path, got, want)
		}
	}

	source.kill()
	from.admin("", "backup", "-").Expect(t, 0, "and the secret")
	remote := managedDynamo(t)
	remote.playDay()
	remote.admin("", "backup", "-").Expect(t, 2, "point-in-time recovery")
}

func TestAdminsLists(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, oryx := m.playDay()
		m.admin("", "reports").Expect(t, 0, "No name is waiting")
		m.serve(func(s apitest.Server) { ibis.Via(s.Client).Post("/players/"+oryx.ID+"/reports", nil).Want(204) })
		m.admin("", "reports").Expect(t, 0, oryx.ID+`  1        2026-12-25  "Oryx <&>"`)
		m.admin("", "reports", "--dismiss", oryx.ID, "--json").Expect(t, 0, "Dropped 1 report", "[]")

		m.admin("", "stats").Expect(t, 0, "2026-12-25  2          50%  2    -")
		m.admin("", "stats", "--json").Expect(t, 0, `[{"date":"2026-12-25","finishers":2,"won":1,"wonShare":0.5,"newPlayers":2,"backNextDay":null,`)
		m.admin("", "stats", today).Expect(t, 2, "write: pyramid admin stats")

		m.admin("", "suspects").Expect(t, 0, "rarer than 1 in 1,000,000")
		m.admin("", "suspects", "--odds", "4").Expect(t, 0, ibis.ID+`  1 of the last 1  1 in 4  "Ibis"`)
		m.admin("", "unlist", ibis.ID).Expect(t, 0, "changed 1 board")
		m.admin("", "unlist", "nobody").Expect(t, 2, `no player "nobody"`)
	})
}

func TestUnlistingPassesOverResultsFromBeforeTheFirstDate(t *testing.T) {
	t.Parallel()
	folder := folderAt(t, t.TempDir())
	server := startServer(t, folder.flags...)
	bot := server.NewPlayer("Bot")
	for _, date := range []string{"2026-12-10", today} {
		bot.Post("/daily/"+date+"/results", givingUp).Want(201)
	}
	folder.admin("", "set", "first-date", "2026-12-21").Expect(t, 0)
	folder.admin("", "unlist", bot.ID).Expect(t, 0, "changed 1 board")
	server.Get(boardPath).Want(200, "players", "0")
	folder.admin("", "recount", "today").Expect(t, 0, today+": replayed")
}
