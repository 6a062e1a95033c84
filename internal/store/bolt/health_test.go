package bolt_test

import (
	"errors"
	"path/filepath"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/pyramid-daily/pyramid/internal/store/bolt"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

func TestAFullDiskShowsInHealthUntilThereIsRoom(t *testing.T) {
	dir := t.TempDir()
	table := mustOpen(t, dir)
	s := apitest.NewServer(t, table)
	table.LimitSize(128 << 10)
	s.Get("/health").Want(200)
	for players := 0; s.Post("/players", nil).Status == 201; players++ {
		if players > 10_000 {
			t.Fatal("the disk never filled")
		}
	}
	for range 2 {
		s.Get("/health").Refused(503, "unavailable")
	}
	table.LimitSize(0)
	s.Get("/health").Want(200, "status", "ok")
	ibis := s.NewPlayer("Ibis")

	if err := table.Close(); err != nil {
		t.Fatal(err)
	}
	table = mustOpen(t, dir)
	defer table.Close()
	ibis.Via(apitest.NewServer(t, table).Client).Get("/me").Want(200)
}

func TestAProbeThatWasLeftBehindIsNoDamage(t *testing.T) {
	dir := t.TempDir()
	mustOpen(t, dir).Close()
	db, err := bbolt.Open(filepath.Join(dir, bolt.FileName), 0o600, nil)
	if err != nil {
		t.Fatal(err)
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket([]byte("probe"))
		return err
	})
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	mustOpen(t, dir).Close()
}

func mustOpen(t *testing.T, dir string) *bolt.Table {
	t.Helper()
	table, err := bolt.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return table
}
