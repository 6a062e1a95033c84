package server_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func frozen(version, name string) string {
	return filepath.Join("..", "..", "testdata", "stored", "server-"+version, name)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func (m managed) path(names ...string) string {
	return filepath.Join(append([]string{m.flags[1]}, names...)...)
}

// oldFolder is a data folder as an earlier release left it.
func oldFolder(t *testing.T, version string) managed {
	folder := managedFolder(t)
	packed := bytes.NewReader(must(os.ReadFile(frozen(version, "pyramid.db.gz"))))
	write(t, folder.path(datafolder.TableFile), must(io.ReadAll(must(gzip.NewReader(packed)))))
	write(t, folder.path("secret"), []byte(apitest.Secret+"\n"))
	return folder
}

// filesIn gives a hash of each file below a folder, by its path.
func filesIn(t *testing.T, dir string) map[string][32]byte {
	files := map[string][32]byte{}
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = sha256.Sum256(must(os.ReadFile(path)))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func wantMissing(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Stat(path); err == nil {
		t.Errorf("%s was made", path)
	}
}

// usedFolder is the data folder of a stopped server that has a player, and the backup of a later day.
func usedFolder(t *testing.T) (_ managed, ibis apitest.Client) {
	folder := managedFolder(t)
	server := startServer(t, folder.flags...)
	ibis = server.NewPlayer("Ibis")
	server.kill()
	serveUntilBackedUp(t, folder, "2026-12-26")
	return folder, ibis
}

func serveUntilBackedUp(t *testing.T, folder managed, date string) {
	server := startServer(t, append(folder.flags, "--now", date+"T09:00:00Z")...)
	for err := os.ErrNotExist; err != nil; time.Sleep(5 * time.Millisecond) {
		server.Get("/health").Want(200)
		_, err = os.Stat(folder.path("backups", "auto-"+date+".jsonl"))
	}
	server.stop(t)
}

func TestLookingChangesNothingAndNorDoesFailing(t *testing.T) {
	t.Parallel()
	used, _ := usedFolder(t)
	for _, folder := range []managed{used, oldFolder(t, "1"), oldFolder(t, "2.2")} {
		before := filesIn(t, folder.path())
		for command, status := range map[string]int{
			"stats": 0, "reports": 0, "suspects": 0, "settings": 0, "export -": 0, "backup -": 0,
			"strike nothing": 2, "hide-name nobody": 2, "recount 2026-02-30": 2, "set first-date never": 2, "import -": 2, "migrate --contact none": 2,
		} {
			folder.admin("", strings.Fields(command)...).Expect(t, status)
			if !maps.Equal(before, filesIn(t, folder.path())) {
				t.Fatalf("%s changed %s", command, folder.path())
			}
		}
	}
}

func TestADamagedTableIsNamedByEveryCommandAndLeftAsItIs(t *testing.T) {
	t.Parallel()
	used, _ := usedFolder(t)
	for _, folder := range []managed{used, oldFolder(t, "2.2")} {
		path := folder.path(datafolder.TableFile)
		for _, size := range []int64{9000, 100, 0} {
			if err := os.Truncate(path, size); err != nil {
				t.Fatal(err)
			}
			before := filesIn(t, folder.path())
			for _, args := range [][]string{serveArgs(t), {"admin", "export", "-"}, {"admin", "import", "-"}} {
				got := clitest.Run(t, "", append(args, folder.flags...)...)
				if got.Expect(t, 2, path+" is damaged"); strings.Count(got.Stderr, "\n") != 1 || !maps.Equal(before, filesIn(t, folder.path())) {
					t.Errorf("want one line, and no change: %s", got.Stderr)
				}
			}
		}
	}
}

func TestAFolderThatHasLostItsTableIsRefusedUntilItIsRestored(t *testing.T) {
	t.Parallel()
	folder, ibis := usedFolder(t)
	server := startServer(t, folder.flags...)
	server.NewPlayer("Left in the log")
	server.kill()
	old := oldFolder(t, "2.2")
	// An earlier release that was given its secret left no file of it.
	given := oldFolder(t, "2.2")
	if err := errors.Join(os.Remove(given.path("secret")), os.Mkdir(given.path("control"), 0o700)); err != nil {
		t.Fatal(err)
	}
	for _, lost := range []managed{folder, old, given} {
		if err := os.Remove(lost.path(datafolder.TableFile)); err != nil {
			t.Fatal(err)
		}
		lost.admin("not an export", "import", "-").Expect(t, 2, "nothing was imported")
		clitest.Run(t, "", serveArgs(t, lost.flags...)...).Expect(t, 2, "pyramid.db is missing", "pyramid admin import ", "To start afresh")
	}
	latest := folder.path("backups", "auto-2026-12-26.jsonl")
	folder.admin("", "stats").Expect(t, 2, "import "+latest)
	folder.admin("", "import", latest).Expect(t, 0)
	ibis.Via(startServer(t, folder.flags...).Client).Get("/me").Want(200, "name", "Ibis")

	// An export has no secret, and the old folder still has its own.
	old.admin("", "import", frozen("2.2", "export.jsonl")).Expect(t, 0)
	startupNotes(t, old.flags...)
	old.admin("", "backup", "-").Expect(t, 0, base64.StdEncoding.EncodeToString([]byte(apitest.Secret)))
}

func TestAnOldFolderIsBackedUpAsItWasAndThenUpgraded(t *testing.T) {
	t.Parallel()
	folder := oldFolder(t, "2.2")
	before := filesIn(t, folder.path())
	clitest.Run(t, "", serveArgs(t, append(folder.flags, "--first-date", "2026-02-02")...)...).Expect(t, 2, "first-date is 2026-01-01")
	if !maps.Equal(before, filesIn(t, folder.path())) {
		t.Error("a refused start changed the folder")
	}
	// What an upgrade that was killed leaves.
	draft := folder.path(".pyramid.db.1.draft")
	write(t, draft, []byte("SQLite"))

	server, backup := startServer(t, folder.flags...), folder.path("backups", "auto-2026-12-25-before-upgrade.jsonl")
	server.Get(boardPath).Want(200, "players", "3")
	if server.stop(t); !strings.Contains(server.stderr.String(), backup) || strings.Contains(startupNotes(t, folder.flags...), "upgraded") {
		t.Errorf("the notes: %s", server.stderr)
	}
	if !bytes.Equal(must(os.ReadFile(backup)), must(os.ReadFile(frozen("2.2", "backup.jsonl")))) {
		t.Error("the backup is not the one that the last release made of this folder")
	}
	wantMissing(t, draft)
}

func TestAnOldFolderOpensWholeWithItsOlderHeaderTorn(t *testing.T) {
	t.Parallel()
	const pageSize, transactionAt = 4096, 64
	for _, version := range []string{"1", "2", "2.2"} {
		folder := oldFolder(t, version)
		want, content := folder.admin("", "stats").Stdout, must(os.ReadFile(folder.path(datafolder.TableFile)))
		older := content[:pageSize]
		if binary.NativeEndian.Uint64(content[pageSize+transactionAt:]) < binary.NativeEndian.Uint64(older[transactionAt:]) {
			older = content[pageSize:][:pageSize]
		}
		clear(older[:512])
		write(t, folder.path(datafolder.TableFile), content)
		folder.admin("", "migrate").Expect(t, 0, "upgraded")
		folder.admin("", "stats").Expect(t, 0, want)
		items := func(path string) int { return bytes.Count(must(os.ReadFile(path)), []byte("\n")) }
		if got, want := items(folder.path("backups", "auto-2026-12-25-before-upgrade.jsonl")), items(frozen(version, "export.jsonl")); got != want {
			t.Errorf("%s: %d items were read, of %d", version, got, want)
		}
	}
}

func TestAnOldFolderIsNotUpgradedInUseOrWithABlankSecret(t *testing.T) {
	t.Parallel()
	folder := oldFolder(t, "2.2")
	earlier := must(bbolt.Open(folder.path(datafolder.TableFile), 0o600, nil))
	folder.admin("", "migrate").Expect(t, 2, "in use by an earlier release")
	earlier.Close()
	for _, blank := range []string{"", "\n", "\x00\x00\x00"} {
		write(t, folder.path("secret"), []byte(blank))
		clitest.Run(t, "", serveArgs(t, folder.flags...)...).Expect(t, 2, folder.path("secret")+" is damaged")
	}
	write(t, folder.path("secret"), []byte("AB\x00\xff"))
	folder.admin("", "backup", "-").Expect(t, 0, `"secret":"QUIA/w=="`)
}

func TestATableOfAnotherFormat(t *testing.T) {
	t.Parallel()
	folder, _ := usedFolder(t)
	mark := func(format int) {
		table := must(sqlite.Open(t.Context(), folder.path(datafolder.TableFile)))
		change := store.NewRecord(migrate.MarkKey, "").Overwrite()
		change.Format = format
		if err := errors.Join(table.Write(t.Context(), change), table.Close()); err != nil {
			t.Fatal(err)
		}
	}
	mark(store.Format - 1)
	startupNotes(t, folder.flags...)
	managedFolder(t).admin("", "import", folder.path("backups", "auto-2026-12-25-before-upgrade.jsonl")).Expect(t, 0)
	mark(store.Format + 1)
	clitest.Run(t, "", serveArgs(t, folder.flags...)...).Expect(t, 2, "upgrade, or restore a backup")
}

func TestTheLatestDailyBackupsAreKept(t *testing.T) {
	t.Parallel()
	dir, table := t.TempDir(), storetest.Local(t)
	now := time.Date(2026, 12, 1, 9, 0, 0, 0, time.UTC)
	folder := datafolder.Folder{Dir: dir, Now: func() time.Time { return now }}
	for range 60 {
		if err := folder.BackUpDaily(t.Context(), table); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(dir, "backups", "mine.jsonl"), nil)
		now = now.Add(12 * time.Hour)
	}
	var names []string
	for _, entry := range must(os.ReadDir(filepath.Join(dir, "backups"))) {
		if names = append(names, entry.Name()); must(entry.Info()).Mode().Perm() != 0o600 {
			t.Errorf("others can read %s", entry.Name())
		}
	}
	if len(names) != datafolder.KeptBackups+1 || names[0] != "auto-2026-12-24.jsonl" || names[len(names)-1] != "mine.jsonl" {
		t.Errorf("it keeps %v", names)
	}
}
