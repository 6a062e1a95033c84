package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// secretFileName is the file in the data folder that holds the dailies' seed.
const secretFileName = "secret"

// keptSecret reads the data folder's secret, or makes one if there is none. That
// is right on a first run, but beside older data it may be a loss, so it is noted.
func keptSecret(ctx context.Context, dir string, table store.Table, notes io.Writer) (string, error) {
	secret, err := readSecret(dir, notes)
	if !errors.Is(err, fs.ErrNotExist) {
		return secret, err
	}
	path := filepath.Join(dir, secretFileName)
	if holdsItems(ctx, table) {
		fmt.Fprintf(notes, "%s is missing, so a new secret is made. Dailies already dealt stay as they are; later ones will differ unless you put the old secret back.\n", path)
	}
	secret = rand.Text() + rand.Text()
	return secret, writeWhole(path, secret+"\n")
}

func readSecret(dir string, notes io.Writer) (string, error) {
	path := filepath.Join(dir, secretFileName)
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	secret := strings.TrimSpace(string(content))
	if strings.Trim(secret, "\x00") == "" {
		return "", fmt.Errorf("%s is damaged (it is blank): restore it from a backup, or delete it to have a new secret made", path)
	}
	// An operator may have filled the file with random bytes, so it is still used.
	if !utf8.ValidString(secret) || strings.Contains(secret, "\x00") {
		fmt.Fprintf(notes, "%s is not text, and may be damaged. It is used as it is.\n", path)
	}
	return secret, nil
}

func holdsItems(ctx context.Context, table store.Table) bool {
	found := errors.New("found an item")
	return errors.Is(table.Each(ctx, func(store.Item) error { return found }), found)
}

// writeWhole makes a private file that is whole or absent, even after a power cut.
func writeWhole(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(text)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
