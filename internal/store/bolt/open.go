package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// lockWait is how long to wait for another process to let the file go.
const lockWait = time.Second

// Open opens the table in a folder, making both if they are missing. Only one
// process can have it open. A damaged file is refused, and left as it is.
func Open(dir string) (*Table, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot use %s as the data folder: %w", dir, err)
	}
	path := filepath.Join(dir, FileName)
	if err := checkFile(path); err != nil {
		return nil, err
	}
	// The list of free pages is rebuilt on opening, which spares every commit a write.
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, NoFreelistSync: true, FreelistType: bbolt.FreelistMapType})
	if err != nil {
		return nil, explainOpening(path, err)
	}
	if err := db.Update(createBuckets); err != nil {
		return nil, errors.Join(explainOpening(path, err), db.Close())
	}
	table := &Table{db: db, writes: make(chan pendingWrite), closed: make(chan struct{})}
	go table.commitWrites()
	return table, nil
}

func createBuckets(tx *bbolt.Tx) error {
	_, itemsErr := tx.CreateBucketIfNotExists(itemsBucket)
	_, expiryErr := tx.CreateBucketIfNotExists(expiryBucket)
	return errors.Join(itemsErr, expiryErr)
}

func explainOpening(path string, err error) error {
	if errors.Is(err, bolterrors.ErrTimeout) {
		return fmt.Errorf("the data folder %s is in use by another pyramid: stop that one first", filepath.Dir(path))
	}
	return fmt.Errorf("cannot open the data in %s: %w", filepath.Dir(path), err)
}

// checkFile reads the whole of a file, if there is one, and writes nothing.
func checkFile(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return explainOpening(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		return damaged(path, "it is empty")
	}
	db, err := bbolt.Open(path, 0, &bbolt.Options{Timeout: lockWait, ReadOnly: true})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return explainOpening(path, err)
	}
	if err != nil {
		return damaged(path, "its header cannot be read: "+err.Error())
	}
	defer db.Close()
	if err := survive(func() error { return db.View(func(tx *bbolt.Tx) error { return checkPages(tx, file) }) }); err != nil {
		return damaged(path, err.Error())
	}
	return nil
}

func checkPages(tx *bbolt.Tx, file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return fmt.Errorf("it is cut short, at %d bytes of %d", info.Size(), tx.Size())
	}
	pageSize := tx.DB().Info().PageSize
	check := fileCheck{file: file, pageSize: pageSize, visited: make([]bool, tx.Size()/int64(pageSize))}
	// bbolt starts a file at transaction 1. If there has been no other, the first
	// run was stopped before it made the table.
	if err := check.headers(); err != nil || tx.ID() <= 1 {
		return err
	}
	return check.root(uint64(tx.Cursor().Bucket().Root()))
}
