package cli_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store/bolt"
)

// usedFolder is the data folder of a stopped server that has a player.
func usedFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	server := startServer(t, "--data", dir)
	server.NewPlayer("Ibis")
	server.kill()
	if strings.Contains(server.stderr.String(), "missing") {
		t.Errorf("a first run warns: %s", server.stderr)
	}
	return dir
}

// startupNotes is what a server says when it starts on a folder.
func startupNotes(t *testing.T, flags ...string) string {
	t.Helper()
	server := startServer(t, flags...)
	server.Get("/health").Want(200)
	server.kill()
	return server.stderr.String()
}

func TestADamagedTableIsNamedByEveryCommand(t *testing.T) {
	dir := usedFolder(t)
	path := filepath.Join(dir, bolt.FileName)
	for _, size := range []int64{12_000, 0} {
		if err := os.Truncate(path, size); err != nil {
			t.Fatal(err)
		}
		for _, args := range [][]string{serveArgs(t), {"admin", "export", "-"}, {"admin", "import", "-"}} {
			got := run(t, "", append(args, "--data", dir)...)
			got.expect(t, 2, path+" is damaged")
			if strings.Count(got.stderr, "\n") != 1 {
				t.Errorf("want one line: %s", got.stderr)
			}
		}
	}
}

func TestAMissingFileOfAUsedFolderIsMentionedOnce(t *testing.T) {
	for _, name := range []string{"secret", bolt.FileName} {
		dir := usedFolder(t)
		path := filepath.Join(dir, name)
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		if notes := startupNotes(t, "--data", dir); !strings.Contains(notes, path+" is missing") {
			t.Errorf("without %s: %s", name, notes)
		}
		if notes := startupNotes(t, "--data", dir); strings.Contains(notes, "missing") {
			t.Errorf("the next start: %s", notes)
		}
	}
}

func TestADamagedSecretIsNeverReplaced(t *testing.T) {
	dir := usedFolder(t)
	path := filepath.Join(dir, "secret")
	for content, isRefused := range map[string]bool{"": true, "\n": true, "\x00\x00\x00": true, "AB\x00\xff": false} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if isRefused {
			run(t, "", serveArgs(t, "--data", dir)...).expect(t, 2, path+" is damaged")
		} else if notes := startupNotes(t, "--data", dir); !strings.Contains(notes, path+" is not text") {
			t.Errorf("%q: %s", content, notes)
		}
		if after, _ := os.ReadFile(path); string(after) != content {
			t.Errorf("%q became %q", content, after)
		}
	}
}

func TestServeRemovesNothingOfTheOperatorsNamedControl(t *testing.T) {
	for _, name := range []string{"control", "control/notes.txt"} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("mine"), 0o600)); err != nil {
			t.Fatal(err)
		}
		notes := startupNotes(t, "--data", dir)
		if after, _ := os.ReadFile(path); string(after) != "mine" || !strings.Contains(notes, "only while this server is stopped") {
			t.Errorf("%s holds %q: %s", name, after, notes)
		}
	}
}

func TestARefusedImportDoesNotHideThatTheTableIsMissing(t *testing.T) {
	dir := usedFolder(t)
	if err := os.Remove(filepath.Join(dir, bolt.FileName)); err != nil {
		t.Fatal(err)
	}
	run(t, "not an export", "admin", "import", "-", "--data", dir).expect(t, 2, "nothing was imported")
	if notes := startupNotes(t, "--data", dir); !strings.Contains(notes, bolt.FileName+" is missing") {
		t.Errorf("the next start: %s", notes)
	}
}
