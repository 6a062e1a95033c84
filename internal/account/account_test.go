package account_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// watched shows each write to a function, which can fail it.
type watched struct {
	store.Table
	before func([]store.Change) error
}

func (w *watched) Write(ctx context.Context, changes ...store.Change) error {
	if w.before != nil {
		if err := w.before(changes); err != nil {
			return err
		}
	}
	return w.Table.Write(ctx, changes...)
}

// newPlayer makes a player with a league, and a late result and a checkpoint for each of some dates.
func newPlayer(t *testing.T, s apitest.Server, dates int) (apitest.Client, player.Session) {
	t.Helper()
	client := s.NewPlayer("Ibis")
	client.Post("/leagues", apitest.Object{"name": "Breakfast"}).Want(201)
	for i := range calendar.Date(dates) {
		date := (calendar.DefaultFirst + i).String()
		client.Post("/daily/"+date+"/results", apitest.Object{"log": "D", "resign": true}).Want(201)
		client.Do(http.MethodPut, "/me/checkpoints/"+date, apitest.Object{"deal": 1, "log": "D"}).Want(201)
	}
	session, err := s.Services.Players.Authenticate(t.Context(), client.Token)
	if err != nil {
		t.Fatal(err)
	}
	return client, session
}

func TestADeletionThatFailsAtAnyStepCanBeSentAgain(t *testing.T) {
	table := &watched{Table: storetest.Local(t)}
	s := apitest.NewServer(t, table)
	for failAt := 1; ; failAt++ {
		client, session := newPlayer(t, s, 1)
		writes := 0
		table.before = func([]store.Change) error {
			writes++
			if writes == failAt {
				return errors.New("no answer")
			}
			return nil
		}
		err := s.Services.Accounts.Delete(t.Context(), session)
		table.before = nil
		if (err != nil) != (writes >= failAt) {
			t.Fatalf("with write %d of %d failing: %v", failAt, writes, err)
		}
		if err != nil {
			client.Delete("/me").Want(204)
		}
		for key, item := range storetest.Dump(t, table) {
			if strings.Contains(key.String()+string(item.Data), session.ID) {
				t.Errorf("after write %d failed, %s is left", failAt, key)
			}
		}
		if err == nil {
			return
		}
	}
}

func TestAGuestDeletedDuringAMergeDoesNotSignTheCallerOut(t *testing.T) {
	table := &watched{Table: storetest.Local(t)}
	s := apitest.NewServer(t, table)
	_, caller := newPlayer(t, s, 0)
	guest, _ := newPlayer(t, s, 0)
	guest.Post("/daily/today/results", apitest.Object{"log": "D", "resign": true}).Want(201)
	table.before = func(changes []store.Change) error {
		if slices.ContainsFunc(changes, func(change store.Change) bool { return strings.HasPrefix(change.Sort, "RESULT#") }) {
			table.before = nil
			guest.Delete("/me").Want(204)
		}
		return nil
	}
	if _, err := s.Services.Accounts.Merge(t.Context(), caller, guest.Token); !problem.Is(err, problem.BadRequest) {
		t.Errorf("got %v", err)
	}
}

func TestAnExportGivesEveryGameOnce(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	// With 25 dates the games fill a page exactly, and with 26 they spill over.
	for dates, wantPages := range map[int]int{0: 1, 25: 1, 26: 2} {
		_, session := newPlayer(t, s, dates)
		games, count, pages := map[string]bool{}, 0, 0
		for after := ""; pages == 0 || after != ""; pages++ {
			page, err := s.Services.Accounts.Export(t.Context(), session, after)
			if err != nil || len(page.Leagues) != 1 || len(page.Devices) != 1 {
				t.Fatalf("%+v: %v", page, err)
			}
			for _, result := range page.Results {
				games[result.ID] = true
			}
			for _, saved := range page.Checkpoints {
				games[saved.Slot] = true
			}
			after, count = page.Next, count+len(page.Results)+len(page.Checkpoints)
		}
		if len(games) != 2*dates || count != 2*dates || pages != wantPages {
			t.Errorf("%d dates: %d games, %d different, on %d pages", dates, count, len(games), pages)
		}
	}
}
