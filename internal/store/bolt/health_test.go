package bolt_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestAFullDiskShowsInHealthUntilThereIsRoom(t *testing.T) {
	table := storetest.Bolt(t)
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
	s.NewPlayer("Ibis")
}
