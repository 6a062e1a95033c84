package bolt_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/bolt"
)

const itemCount = 300

func numberedKey(n int) store.Key {
	return store.Key{Partition: fmt.Sprintf("P#%04d", n), Sort: "DOC"}
}

// filledFile makes a table that has branch pages, and items longer than a page.
func filledFile(t *testing.T) (path string, content []byte) {
	t.Helper()
	dir := t.TempDir()
	table, err := bolt.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	var changes []store.Change
	for n := range itemCount {
		length := 100
		if n%100 == 0 {
			length = 10_000
		}
		changes = append(changes, store.NewRecord(numberedKey(n), strings.Repeat("x", length)).Save().Expiring(time.Unix(100, 0)))
	}
	if err := table.Write(t.Context(), changes...); err != nil {
		t.Fatal(err)
	}
	if err := table.Close(); err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(dir, bolt.FileName)
	content, err = os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, bytes.TrimRight(content, "\x00")
}

// overwrite keeps the file, as damage under a running server does.
func overwrite(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantDamage(t *testing.T, what string, err error, path string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), path+" is damaged") || strings.Contains(err.Error(), "\n") {
		t.Errorf("%s: got %v, want one line that names the file", what, err)
	}
}

// openDamaged wants the file refused, or else every item still there.
func openDamaged(t *testing.T, what, path string, content []byte) (refused bool) {
	t.Helper()
	overwrite(t, path, content)
	table, err := bolt.Open(filepath.Dir(path))
	if err != nil {
		wantDamage(t, what, err, path)
		if after, _ := os.ReadFile(path); !bytes.Equal(after, content) {
			t.Errorf("%s: the refused file was changed", what)
		}
		return true
	}
	defer table.Close()
	found := 0
	if err := table.Each(t.Context(), func(store.Item) error { found++; return nil }); err != nil || found != itemCount {
		t.Errorf("%s: it opened with %d items of %d: %v", what, found, itemCount, err)
	}
	return false
}

func padded(content []byte) []byte {
	return slices.Concat(content, make([]byte, 2*os.Getpagesize()))
}

func TestAFileCutShortIsRefused(t *testing.T) {
	path, content := filledFile(t)
	for _, size := range []int{0, 1, 4096, 8192, 16384, len(content) / 2, len(content) - 1} {
		if !openDamaged(t, fmt.Sprint("cut to ", size), path, content[:size]) {
			t.Errorf("cut to %d bytes, it opened", size)
		}
	}
	if openDamaged(t, "whole", path, padded(content)) {
		t.Error("the whole file was refused")
	}
}

func TestZeroedBytesAreNeverTakenForEmpty(t *testing.T) {
	path, content := filledFile(t)
	refusals := 0
	for _, length := range []int{512, 4096, 64 << 10} {
		for start := 0; start < len(content); start += max(length/2, 2048) {
			damaged := padded(content)
			clear(damaged[start:min(start+length, len(damaged))])
			if openDamaged(t, fmt.Sprintf("%d bytes from %d", length, start), path, damaged) {
				refusals++
			}
		}
	}
	if refusals == 0 {
		t.Error("no damage was found")
	}
}

// Pages start with the numbers that lead to other pages and to items.
func TestScrambledPagesNeverCrash(t *testing.T) {
	path, content := filledFile(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		damaged := padded(content)
		at := random.IntN(len(content)/os.Getpagesize())*os.Getpagesize() + random.IntN(64)
		damaged[at] ^= 1 << random.IntN(8)
		openDamaged(t, fmt.Sprint("a bit of byte ", at), path, damaged)
	}
}

func TestDamageUnderAnOpenTableIsAnError(t *testing.T) {
	uses := map[string]func(*bolt.Table) error{
		"get": func(table *bolt.Table) error {
			_, err := table.Get(t.Context(), numberedKey(150))
			return err
		},
		"query": func(table *bolt.Table) error {
			_, err := table.Query(t.Context(), store.Range{Partition: numberedKey(150).Partition})
			return err
		},
		"each": func(table *bolt.Table) error {
			return table.Each(t.Context(), func(store.Item) error { return nil })
		},
		"write": func(table *bolt.Table) error { return table.Write(t.Context(), store.Erasing(numberedKey(150))) },
		"sweep": func(table *bolt.Table) error { return table.Sweep(time.Unix(200, 0)) },
	}
	_, content := filledFile(t)
	headers := content[:2*os.Getpagesize()]
	for damage, left := range map[string][]byte{
		"emptied": nil,
		"cut":     headers,
		"zeroed":  slices.Concat(headers, make([]byte, len(content))),
	} {
		for name, use := range uses {
			path := filepath.Join(t.TempDir(), bolt.FileName)
			overwrite(t, path, padded(content))
			table, err := bolt.Open(filepath.Dir(path))
			if err != nil {
				t.Fatal(err)
			}
			overwrite(t, path, left)
			wantDamage(t, damage+", "+name, use(table), path)
			wantDamage(t, damage+", "+name+" again", use(table), path)
			wantDamage(t, damage+", close", table.Close(), path)
		}
	}
}
