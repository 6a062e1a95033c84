package backup

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	maxLineBytes = 1 << 20
	// These two keep an item within what DynamoDB stores.
	maxKeyBytes      = 1024
	maxDocumentBytes = 396 << 10
	// maxBatchBytes keeps a write under the 4 MB of a DynamoDB transaction.
	maxBatchBytes = 2 << 20
)

// PeekSecret returns the secret of a backup, or "" for any other file, and a reader of the whole file.
func PeekSecret(source io.Reader) (secret string, whole io.Reader) {
	var taken bytes.Buffer
	var first line
	// Whatever is wrong with the file, reading it whole reports.
	_ = json.NewDecoder(io.TeeReader(io.LimitReader(source, maxLineBytes), &taken)).Decode(&first)
	return string(first.Secret), io.MultiReader(&taken, source)
}

// eachBatch hands over the items in groups that one write can take.
func eachBatch(source io.Reader, kinds store.Kinds, visit func([]store.Item) error) error {
	var batch []store.Item
	size := 0
	err := eachItem(source, kinds, func(item store.Item) error {
		repeated := slices.ContainsFunc(batch, func(other store.Item) bool { return other.Key == item.Key })
		if len(batch) == store.MaxChanges || size > maxBatchBytes || repeated {
			if err := visit(batch); err != nil {
				return err
			}
			batch, size = nil, 0
		}
		batch, size = append(batch, item), size+len(item.Data)
		return nil
	})
	if err != nil {
		return err
	}
	return visit(batch)
}

func eachItem(source io.Reader, kinds store.Kinds, visit func(store.Item) error) error {
	lines := bufio.NewScanner(source)
	lines.Buffer(nil, maxLineBytes)
	file := fileState{kinds: kinds}
	number := 1
	for ; lines.Scan(); number++ {
		// After a failed read, the scanner still hands over the part of a line that it has.
		if len(bytes.TrimSpace(lines.Bytes())) == 0 || lines.Err() != nil {
			continue
		}
		item, err := file.read(lines.Bytes())
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		if item.Exists() {
			if err := visit(item); err != nil {
				return err
			}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("line %d: longer than %d MiB, which no item is", number, maxLineBytes>>20)
	case err != nil:
		return err
	case !file.begun:
		return errors.New("it is empty")
	case !file.ended:
		return errors.New("the export is cut short: its last line, which counts the items, is missing")
	}
	return nil
}

// fileState follows a file from its first line to its last.
type fileState struct {
	kinds        store.Kinds
	begun, ended bool
	items        int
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
		f.begun = true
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
	if l.Format < store.Format {
		return l.item(), nil
	}
	return l.item(), cmp.Or(l.item().CheckFormat(), f.kinds.Check(l.item()))
}
