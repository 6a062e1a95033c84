// Package oldfolder reads a data folder of formats 1 and 2, which held the table
// in a bbolt file and the secret beside it. It is apart from package migrate so
// that no Lambda function links bbolt.
package oldfolder

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// What lay beside the table: the file that held the secret, and the folder of the socket for admin.
const SecretFile, ControlDir = "secret", "control"

// Holds reports whether a file is bbolt's. Either of its two headers will do, since a power cut can tear one.
func Holds(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	const magic, largestPage = 0xED0CDAED, 64 << 10
	start, _ := io.ReadAll(io.LimitReader(file, 2*largestPage))
	for page := 0; page+20 <= len(start) && !bytes.HasPrefix(start, []byte("SQLite")); page = max(2*page, 4096) {
		if binary.NativeEndian.Uint32(start[page+16:]) == magic {
			return true
		}
	}
	return false
}

// Secret returns a folder's secret, or "" if it has none.
func Secret(dir string) (string, error) {
	path := filepath.Join(dir, SecretFile)
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if content = bytes.TrimSpace(content); err == nil && len(bytes.Trim(content, "\x00")) == 0 {
		err = fmt.Errorf("%s is damaged (it is blank): restore it from a backup, or delete it to have a new secret made", path)
	}
	return string(content), err
}

// Copy writes a bbolt file's items, and the secret beside it, into a table. It changes neither file.
func Copy(ctx context.Context, path string, table store.Table) error {
	secret, err := Secret(filepath.Dir(path))
	if err != nil {
		return err
	}
	batch := store.Batch{Table: table}
	var writeErr error
	err = eachItem(path, func(item store.Item) bool {
		writeErr = batch.Add(ctx, store.Change{Op: store.Overwrite, Item: item})
		return writeErr == nil
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("the data folder %s is in use by an earlier release of pyramid: stop that one first", filepath.Dir(path))
	case err != nil:
		return fmt.Errorf("%s is damaged (%w): move it away, and restore a backup with pyramid admin import", path, err)
	case writeErr == nil && secret != "":
		writeErr = batch.Add(ctx, store.NewRecord(store.SecretKey, []byte(secret)).Overwrite())
	}
	return errors.Join(writeErr, batch.Flush(ctx))
}

func eachItem(path string, visit func(store.Item) bool) (err error) {
	// bbolt panics on a page that makes no sense, and reading past the file's end is a memory fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errors.New("a page cannot be read")
		}
	}()
	db, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: time.Second})
	if err != nil {
		return err
	}
	defer db.Close()
	return db.View(func(tx *bbolt.Tx) error {
		if info, err := os.Stat(path); err != nil || info.Size() < tx.Size() {
			return errors.New("it is cut short")
		}
		// A file starts at transaction 1. If there was no other, its server never made the table.
		if tx.ID() <= 1 {
			return nil
		}
		var last []byte
		cursor := tx.Bucket([]byte("items")).Cursor()
		for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
			item, isWhole := decode(key, value)
			if !isWhole || bytes.Compare(last, key) >= 0 {
				return fmt.Errorf("the item %.80q cannot be read", item.Key)
			}
			if last = key; !visit(item) {
				break
			}
		}
		return nil
	})
}

// decode reads an item. A key is the partition, a zero byte and the sort key. A value is the
// format, count, expiry and the revision's length as varints, then the revision and the data.
// An item with no revision has its set of counters there, as pairs of varints.
func decode(key, value []byte) (item store.Item, isWhole bool) {
	partition, sort, isWhole := bytes.Cut(key, []byte{0})
	item.Key = store.Key{Partition: string(partition), Sort: string(sort)}
	rest := bytes.NewBuffer(value)
	next := func() int64 {
		number, err := binary.ReadVarint(rest)
		isWhole = isWhole && err == nil
		return number
	}
	item.Format, item.Count, item.Expires = int(next()), next(), next()
	if length := next(); length > 0 {
		item.Revision, item.Data = string(rest.Next(int(length))), bytes.Clone(rest.Bytes())
		isWhole = isWhole && json.Valid(item.Data)
	} else if rest.Len() > 0 {
		for item.Counts = map[int]int64{}; rest.Len() > 0; {
			counter := int(next())
			item.Counts[counter] = next()
		}
	}
	return item, isWhole && (item.Format == 1 || item.Format == 2)
}
