package sqlite_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	itemCount = 300
	pageSize  = 4096
)

func numbered(n int) store.Key { return store.Key{Partition: fmt.Sprintf("P#%04d", n), Sort: "DOC"} }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// filledFile makes a table that has branch pages, and items longer than a page.
func filledFile(t *testing.T) (path string, content []byte) {
	table := storetest.Local(t)
	for n := range itemCount {
		length := 100
		if n%100 == 0 {
			length = 10_000
		}
		check(t, table.Write(t.Context(), store.NewRecord(numbered(n), strings.Repeat("x", length)).Save().Expiring(time.Unix(100, 0))))
	}
	path = filepath.Join(t.TempDir(), "a name with ?, # and 100%.db")
	check(t, table.SaveAs(t.Context(), path))
	check(t, open(t, path).Close())
	content, err := os.ReadFile(path)
	check(t, err)
	return path, content
}

func open(t *testing.T, path string) *sqlite.Table {
	t.Helper()
	table, err := sqlite.Open(t.Context(), path)
	check(t, err)
	return table
}

// refuses wants a file refused and left as it is, or else every item still there.
func refuses(t *testing.T, what, path string, content []byte) bool {
	t.Helper()
	check(t, os.WriteFile(path, content, 0o600))
	table, err := sqlite.Open(t.Context(), path)
	found := 0
	if err == nil {
		if err = table.Check(t.Context()); err == nil {
			err = table.Each(t.Context(), func(store.Item) error { found++; return nil })
		}
		check(t, table.Close())
	}
	switch after, _ := os.ReadFile(path); {
	case err == nil && found != itemCount:
		t.Errorf("%s: it opened with %d items of %d", what, found, itemCount)
	case err == nil:
	case !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), "\n"):
		t.Errorf("%s: got %q, want one line that names the file", what, err)
	case !bytes.Equal(after, content):
		t.Errorf("%s: the refused file was changed", what)
	}
	return err != nil
}

func TestAFileCutShortIsRefused(t *testing.T) {
	path, content := filledFile(t)
	for _, size := range []int{0, 1, pageSize, 4 * pageSize, len(content) / 2, len(content) - 1} {
		if !refuses(t, fmt.Sprint("cut to ", size), path, content[:size]) {
			t.Errorf("cut to %d bytes, it opened", size)
		}
	}
	if refuses(t, "whole", path, content) {
		t.Error("the whole file was refused")
	}
}

func TestDamagedPagesAreNeverTakenForEmpty(t *testing.T) {
	path, content := filledFile(t)
	random := rand.New(rand.NewPCG(1, 2))
	refusals := 0
	for start := 0; start < len(content); start += pageSize {
		zeroed, scrambled := bytes.Clone(content), bytes.Clone(content)
		clear(zeroed[start:][:pageSize])
		scrambled[start+random.IntN(64)] ^= 1 << random.IntN(8)
		refuses(t, fmt.Sprint("a bit after byte ", start), path, scrambled)
		if refuses(t, fmt.Sprint("a page from byte ", start), path, zeroed) {
			refusals++
		}
	}
	if refusals == 0 {
		t.Error("no damage was found")
	}
}

func TestDamageUnderAnOpenTableShowsInItsHealth(t *testing.T) {
	path, content := filledFile(t)
	table := open(t, path)
	defer table.Close()
	clear(content[pageSize:])
	check(t, os.WriteFile(path, content, 0o600))
	_, readErr := table.Get(t.Context(), numbered(150))
	for _, err := range []error{readErr, table.Write(t.Context(), store.Erasing(numbered(150))), table.Health(t.Context())} {
		if err == nil || !strings.Contains(err.Error(), path+" is damaged") {
			t.Errorf("got %v", err)
		}
	}
}

func TestADeletedFileShowsInHealth(t *testing.T) {
	path, _ := filledFile(t)
	table := open(t, path)
	defer table.Close()
	check(t, errors.Join(table.Health(t.Context()), os.Remove(path)))
	if table.Health(t.Context()) == nil {
		t.Error("it is healthy")
	}
}

func TestAFullDiskShowsInHealthUntilThereIsRoom(t *testing.T) {
	path, content := filledFile(t)
	table := open(t, path)
	defer table.Close()
	check(t, errors.Join(table.LimitPages(len(content)/pageSize), table.Health(t.Context())))
	large := store.NewRecord(numbered(-1), strings.Repeat("x", 20_000)).Save()
	if table.Write(t.Context(), large) == nil || table.Health(t.Context()) == nil || table.Health(t.Context()) == nil {
		t.Error("the full disk did not show")
	}
	check(t, errors.Join(table.LimitPages(10_000), table.Health(t.Context()), table.Write(t.Context(), large)))
	if items := len(storetest.Dump(t, table)); items != itemCount+1 {
		t.Errorf("%d items are left", items)
	}
}

func TestEachSeesOneInstantWhileAnotherConnectionWrites(t *testing.T) {
	path, _ := filledFile(t)
	table, other := open(t, path), open(t, path)
	defer table.Close()
	defer other.Close()
	seen := 0
	check(t, table.Each(t.Context(), func(store.Item) error {
		if seen++; seen > 1 {
			return nil
		}
		return other.Sweep(t.Context(), time.Unix(200, 0))
	}))
	if left := len(storetest.Dump(t, table)); seen != itemCount || left != 0 {
		t.Errorf("it saw %d items, and the sweep left %d", seen, left)
	}
}

func TestALockHasOneHolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	release, err := sqlite.Lock(t.Context(), path)
	check(t, err)
	if _, err := sqlite.Lock(t.Context(), path); !errors.Is(err, sqlite.ErrLocked) {
		t.Errorf("a second got %v", err)
	}
	check(t, release())
	release, err = sqlite.Lock(t.Context(), path)
	check(t, err)
	check(t, release())
}
