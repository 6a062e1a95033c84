// Package sqlite keeps the table in one SQLite file, for the local server.
// Several processes may use the file at once.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

const schema = `
CREATE TABLE items (
	pk TEXT NOT NULL, sk TEXT NOT NULL, v INTEGER NOT NULL, rev TEXT NOT NULL, n INTEGER NOT NULL, counts BLOB, exp INTEGER NOT NULL, doc BLOB,
	PRIMARY KEY (pk, sk)
) STRICT, WITHOUT ROWID;
CREATE INDEX expiry ON items (exp) WHERE exp != 0;`

const (
	// readers is how many connections read at once. Each, like the writer, caches up to 2 MB.
	readers = 6
	// pageBytes is SQLite's own default.
	pageBytes = 4096
)

// Table is a [store.Table] in a file.
type Table struct {
	path            string
	writer, readers *sql.DB
	statements
	writes chan pendingWrite
	closed chan struct{}
	// damage is set once the file has been found damaged.
	damage atomic.Pointer[error]
	// commitFailed stays set until [Table.Health] has seen that there is room.
	commitFailed atomic.Bool
}

// Open opens a file that [Table.SaveAs] made. A write to it is on disk when it returns.
func Open(ctx context.Context, path string) (*Table, error) {
	// With the log, reading never waits for writing. The limit gives its space back after a burst.
	const options = "mode=rw&_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=synchronous(FULL)&_pragma=journal_size_limit(8388608)"
	t := &Table{path: path, writer: connect(path, options, 1), readers: connect(path, options, readers)}
	// This comes first, so that a file which holds no table is left as it is.
	_, err := t.writer.ExecContext(ctx, "SELECT 1 FROM items LIMIT 1; PRAGMA journal_mode = WAL")
	if codeOf(err) == codes.SQLITE_ERROR {
		err = t.damaged("it holds no table")
	}
	return t.start(ctx, err)
}

// Scratch opens an empty table that lasts until it is closed or the process ends.
// Once it outgrows its cache it is in a temporary file with no name.
func Scratch(ctx context.Context) (*Table, error) {
	db := connect("", "", 1)
	t := &Table{writer: db, readers: db}
	_, err := db.ExecContext(ctx, schema)
	return t.start(ctx, err)
}

func connect(path, options string, connections int) *sql.DB {
	name := ""
	if path != "" {
		name = "file:" + (&url.URL{Path: filepath.ToSlash(filepath.Clean(path))}).EscapedPath() + "?" + options
	}
	db, _ := sql.Open("sqlite", name) // This fails only for a driver that is not linked.
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func (t *Table) start(ctx context.Context, err error) (*Table, error) {
	if err == nil {
		err = t.prepare(ctx)
	}
	if err != nil {
		return nil, errors.Join(t.explain(err), t.readers.Close(), t.writer.Close())
	}
	t.writes, t.closed = make(chan pendingWrite), make(chan struct{})
	go t.commitWrites(context.WithoutCancel(ctx))
	return t, nil
}

// Close waits for a commit under way. Call it once.
func (t *Table) Close() error {
	close(t.closed)
	return errors.Join(t.readers.Close(), t.writer.Close())
}

// SaveAs copies the table into an empty file. The caller flushes that to the disk.
func (t *Table) SaveAs(ctx context.Context, path string) error {
	_, err := t.writer.ExecContext(context.WithoutCancel(ctx), "VACUUM INTO ?", path)
	return t.explain(err)
}

// Check reads the whole file, and refuses one that is damaged.
func (t *Table) Check(ctx context.Context) error {
	// SQLite fills a page that is cut short with zeros. That is right only if the log has the page.
	file, fileErr := os.Stat(t.path)
	if log, logErr := os.Stat(t.path + "-wal"); fileErr == nil && logErr == nil && log.Size() == 0 && file.Size()%pageBytes != 0 {
		return t.damaged("it is cut short")
	}
	var verdict string
	if err := t.readers.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return t.explain(err)
	}
	return t.damaged(verdict[strings.LastIndexByte(verdict, '\n')+1:])
}

// ErrLocked means that another process holds a [Lock].
var ErrLocked = errors.New("it is in use by another pyramid")

// Lock holds a file until it is released or the process ends, on every system that SQLite knows.
func Lock(ctx context.Context, path string) (release func() error, _ error) {
	db := connect(path, "_pragma=busy_timeout(1000)&_pragma=journal_mode(OFF)", 1)
	_, err := db.ExecContext(ctx, "BEGIN EXCLUSIVE")
	if codeOf(err) == codes.SQLITE_BUSY {
		err = ErrLocked
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db.Close, nil
}

func codeOf(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & 0xff
	}
	return codes.SQLITE_OK
}

// explain names the file in an error of SQLite's.
func (t *Table) explain(err error) error {
	switch codeOf(err) {
	case codes.SQLITE_OK:
		return err
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return t.damaged(err.Error())
	}
	if t.path == "" {
		return fmt.Errorf("a temporary file: %w", err)
	}
	return fmt.Errorf("%s: %w", t.path, err)
}

func (t *Table) damaged(how string) error {
	err := fmt.Errorf("%s is damaged (%s): move it away, and restore a backup with pyramid admin import", t.path, how)
	t.damage.Store(&err)
	return err
}
