package api_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var head = store.Range{Partition: "HEAD#" + today, Prefix: "ENTRY#"}

// crowdedDay has more results than the head holds. It returns their ids, best first.
func crowdedDay(t *testing.T, table store.Table) (s apitest.Server, ranked []string) {
	s = apitest.NewServer(t, table)
	win := s.Win(today)
	// Most tie, and the best come last.
	for _, wave := range []struct{ players, over int }{{330, 4}, {20, 6}, {5, 2}} {
		var ids []string
		for _, player := range newPlayers(s, wave.players) {
			ids = append(ids, player.Post(resultsPath, overPar(win, wave.over)).Want(201).Text("id"))
		}
		if wave.over == 2 {
			ranked = slices.Concat(ids, ranked)
		} else {
			ranked = slices.Concat(ranked, ids)
		}
	}
	return s, ranked
}

func wantBoard(t *testing.T, s apitest.Server, want []string) {
	t.Helper()
	var got []string
	for query := "?limit=100"; ; {
		page := s.Get(boardPath + query).Want(200)
		got = append(got, strings.Fields(page.Text("entries.*.id"))...)
		if len(got) >= len(want) || page.Text("next") == "" {
			break
		}
		query = "?limit=100&cursor=" + page.Text("next")
	}
	if !slices.Equal(got, want) {
		t.Errorf("the board lists %d results out of order, or not these %d", len(got), len(want))
	}
}

func TestTheHeadHoldsOnlyThoseWhoLed(t *testing.T) {
	table := storetest.Bolt(t)
	s, ranked := crowdedDay(t, table)
	wantBoard(t, s, ranked)
	if copies, err := table.Query(t.Context(), head); err != nil || len(copies) != 205 {
		t.Errorf("%d copies, want the first 200 and the 5 who beat them: %v", len(copies), err)
	}
}

func TestTheFirstPageOutlastsItsLeaders(t *testing.T) {
	s, ranked := crowdedDay(t, storetest.Bolt(t))
	for _, id := range ranked[:150] {
		if err := s.Services.Daily.Strike(t.Context(), id); err != nil {
			t.Fatal(err)
		}
	}
	wantBoard(t, s, ranked[150:])
}

func TestARecountMendsTheHead(t *testing.T) {
	table := storetest.Bolt(t)
	s, ranked := crowdedDay(t, table)
	copies, err := table.Query(t.Context(), head)
	if err != nil {
		t.Fatal(err)
	}
	stray := store.Change{Op: store.Overwrite, Item: copies[0]}
	stray.Sort = "ENTRY#00001#0000000000000000#0123456789abcdef"
	if err := table.Write(t.Context(), stray, store.Erasing(copies[7].Key)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []int{2, 0} {
		if audit, err := s.Services.Daily.Recount(t.Context(), calendar.Of(s.Clock.Now())); err != nil || len(audit.Repairs) != want {
			t.Errorf("%+v, %v; want %d repairs", audit, err, want)
		}
	}
	wantBoard(t, s, ranked)
}

func TestTheFirstPageFollowsAChangedResult(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s := apitest.NewServer(t, table)
		guest, heir := s.NewPlayer("Guest"), s.NewPlayer("Heir")
		guest.Post(resultsPath, givingUp).Want(201)
		guest.Post(resultsPath, overPar(s.Win(today), 0)).Want(200)
		s.Get(boardPath).Want(200, "entries.*.solvedLater", "true")
		heir.Post("/me/merge", apitest.Object{"token": guest.Token}).Want(200)
		s.Get(boardPath).Want(200, "players", "1", "entries.*.player.name", "Heir")
	})
}
