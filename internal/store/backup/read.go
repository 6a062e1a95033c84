package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/textfile"
)

const (
	maxLineBytes = 1 << 20
	// These two keep an item within what DynamoDB stores.
	maxKeyBytes      = 1024
	maxDocumentBytes = 396 << 10
)

// File is an export that has been read whole, migrated and checked.
type File struct {
	// Items holds what the file held, in today's shapes.
	Items store.Table
	// Secret is "" unless the file is a backup.
	Secret string
	digest string
}

// Read reads an export into an empty table, and checks each item against its kind.
func Read(ctx context.Context, source io.Reader, scratch store.Table, kinds store.Kinds) (File, error) {
	batch := store.Batch{Table: scratch}
	lineOf := map[store.Key]int{}
	file, err := eachItem(source, func(number int, item store.Item) error {
		if !travels(item.Key) {
			return nil
		}
		lineOf[item.Key] = number
		return batch.Add(ctx, store.Change{Op: store.Overwrite, Item: item})
	})
	if err == nil {
		err = batch.Flush(ctx)
	}
	if err != nil {
		return file, err
	}
	file.Items = migrate.Reading(scratch)
	// An item that stops the migration is met again below, where its line is known.
	_, unmigrated := migrate.Run(ctx, scratch)
	err = scratch.Each(ctx, func(stored store.Item) error {
		item, err := migrate.Current(ctx, scratch, stored)
		if err == nil {
			err = kinds.Check(item)
		}
		if err == nil || errors.Is(err, migrate.ErrPending) {
			return nil
		}
		return fmt.Errorf("line %d: %w", lineOf[stored.Key], err)
	})
	return file, cmp.Or(err, unmigrated)
}

func eachItem(source io.Reader, visit func(line int, item store.Item) error) (File, error) {
	lines := bufio.NewScanner(textfile.WithLF(textfile.NewReader(source)))
	lines.Buffer(nil, maxLineBytes)
	var file fileState
	digest := sha256.New()
	number := 1
	for ; lines.Scan(); number++ {
		// After a failed read, the scanner still hands over the part of a line that it has.
		if len(bytes.TrimSpace(lines.Bytes())) == 0 || lines.Err() != nil {
			continue
		}
		digest.Write(lines.Bytes())
		item, err := file.read(lines.Bytes())
		if err != nil {
			return File{}, fmt.Errorf("line %d: %w", number, err)
		}
		if item.Exists() {
			if err := visit(number, item); err != nil {
				return File{}, err
			}
		}
	}
	err := lines.Err()
	switch {
	case errors.Is(err, bufio.ErrTooLong):
		err = fmt.Errorf("line %d: longer than %d MiB, which no item is", number, maxLineBytes>>20)
	case err != nil:
	case !file.begun:
		err = errors.New("it is empty")
	case !file.ended:
		err = errors.New("the export is cut short: its last line, which counts the items, is missing")
	}
	return File{Secret: file.secret, digest: hex.EncodeToString(digest.Sum(nil))}, err
}

// fileState follows a file from its first line to its last.
type fileState struct {
	begun, ended bool
	items        int
	secret       string
}

// read checks a line, and returns its item if it holds one.
func (f *fileState) read(text []byte) (none store.Item, err error) {
	var l line
	switch err := json.Unmarshal(text, &l); {
	case !f.begun && (err != nil || l.Export == 0):
		return none, errors.New("this is not a file from pyramid admin export")
	case err != nil:
		return none, fmt.Errorf("not valid JSON: %w", err)
	case l.Export > format:
		return none, fmt.Errorf("the export has format %d, and this release reads up to %d: upgrade", l.Export, format)
	case !f.begun:
		f.begun, f.secret = true, string(l.Secret)
		return none, nil
	case f.ended:
		return none, errors.New("there is more after the export's last line")
	case l.Items != nil && *l.Items != f.items:
		return none, fmt.Errorf("the export should hold %d items, and holds %d", *l.Items, f.items)
	case l.Items != nil:
		f.ended = true
		return none, nil
	case l.Partition == "" || l.Sort == "" || l.Format < 1 || strings.ContainsRune(l.Partition, 0) || (l.Revision == "") != (l.Data == nil):
		return none, errors.New(`an item needs "pk", "sk" and "v", and "rev" with "doc"`)
	case l.Counts != nil && (l.Revision != "" || slices.ContainsFunc(slices.Collect(maps.Keys(l.Counts)), func(counter int) bool { return counter < 0 })):
		return none, errors.New(`"counts" are numbered from 0, and do not go with "doc"`)
	case len(l.Partition) > maxKeyBytes || len(l.Sort) > maxKeyBytes || len(l.Data) > maxDocumentBytes:
		return none, fmt.Errorf("the item is too large: a part of a key holds up to %d bytes, and a document %d KiB", maxKeyBytes, maxDocumentBytes>>10)
	}
	f.items++
	return l.item(), l.item().CheckFormat()
}
