package leaderboard_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// slowTable takes one second over each call. On the clock of package synctest,
// which moves only when everything waits, a request's seconds are its rounds.
type slowTable struct{ store.Table }

func (s slowTable) Get(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	waitIf(len(keys) > 0)
	return s.Table.Get(ctx, keys...)
}

func (s slowTable) GetLagging(ctx context.Context, keys ...store.Key) ([]store.Item, error) {
	return s.Get(ctx, keys...)
}

func (s slowTable) Query(ctx context.Context, selected store.Range) ([]store.Item, error) {
	waitIf(true)
	return s.Table.Query(ctx, selected)
}

func (s slowTable) Write(ctx context.Context, changes ...store.Change) error {
	waitIf(len(changes) > 0)
	return s.Table.Write(ctx, changes...)
}

func waitIf(called bool) {
	if called {
		time.Sleep(time.Second)
	}
}

// addCrowd stores the entries and counters of players who have since been deleted.
func (w world) addCrowd(c challenge.Challenge, players int) {
	random := rand.New(rand.NewPCG(1, 1))
	var entries []store.Change
	counted := map[[2]int]int64{}
	for i := range players {
		shard, moves := random.IntN(c.Shards), 54+random.IntN(40)
		key := store.Key{Partition: fmt.Sprint("BOARD#", c.ID, "#", shard), Sort: fmt.Sprintf("ENTRY#%05d#%016d#%016d", moves, i, i)}
		entries = append(entries, store.NewRecord(key, object{"moves": moves}).Overwrite())
		counted[[2]int{shard, moves}]++
	}
	// The local store takes a write of any length, and is quickest in key order.
	slices.SortFunc(entries, func(a, b store.Change) int {
		return strings.Compare(a.Partition+"\x00"+a.Sort, b.Partition+"\x00"+b.Sort)
	})
	w.write(entries...)
	for moves := 54; moves < 94; moves++ {
		var counters []store.Change
		for shard := range c.Shards {
			lane := store.Key{Partition: fmt.Sprintf("TALLY#%s#%d#%d", c.ID, shard, moves%c.Lanes), Sort: "COUNTS"}
			counters = append(counters, store.CountingIn(lane, moves, counted[[2]int{shard, moves}]))
		}
		w.write(counters...)
	}
}

func TestRoundsOfCallsDoNotGrowWithTheCrowd(t *testing.T) {
	crowd := 10_000
	if fixtures.Long() {
		crowd = 100_000
	}
	for kind, crowds := range map[challenge.Kind][]int{challenge.Daily: {1000, crowd}, challenge.Bonus: {1000}, challenge.Friends: {1000}} {
		for _, players := range crowds {
			t.Run(fmt.Sprint(kind, "/", players), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) { countRounds(t, kind, players) })
			})
		}
	}
}

func countRounds(t *testing.T, kind challenge.Kind, players int) {
	w := newWorld(t, slowTable{storetest.Local(t)}).deployed()
	id, keptPageRounds := string(kind)+"-"+today, 1
	if kind == challenge.Friends {
		// Friends look at once, so their first page is not kept.
		id, keptPageRounds = w.NewPlayer("Maker").Post("/challenges", object{"deal": 1, "closesAt": "2026-12-26T12:00:00Z"}).Want(201).Text("id"), 2
	}
	resultsPath, boardPath, win := "/challenges/"+id+"/results", "/challenges/"+id+"/leaderboard", object{"log": w.WinOf(id)}
	w.addCrowd(must(w.Services.Challenges.Find(t.Context(), challenge.Reader{}, id, challenge.ItsDeck)), players)
	wantRounds := func(want int, name string, request func()) {
		t.Helper()
		began := time.Now()
		request()
		if got := int(time.Since(began) / time.Second); got != want {
			t.Errorf("%s took %d rounds, want %d", name, got, want)
		}
	}
	upload := func(name string) {
		t.Helper()
		ibis := w.NewPlayer("Ibis")
		wantRounds(3, name, func() { ibis.Post(resultsPath, win).Want(201) })
	}
	var next string
	page := func(instance world, query string) func() {
		return func() { next = instance.Get(boardPath+query).Want(200, "entries.#", "100").Text("next") }
	}
	const first = "?limit=100"

	upload("an upload that has to read the counters")
	upload("an upload")
	hosted := w.NewHost("Portal").SignIn("user")
	w.Clock.Advance(time.Minute)
	wantRounds(3, "an upload that has to read its host", func() { hosted.Post(resultsPath, win).Want(201) })
	w.Clock.Advance(time.Minute)
	wantRounds(2, "a first page", page(w, first))
	wantRounds(keptPageRounds, "a first page again", page(w, first))
	for range 8 {
		w.Clock.Advance(time.Minute)
		wantRounds(2, "a later page", page(w, first+"&cursor="+next))
	}
	wantRounds(3, "a new instance's later page", page(w.deployed(), first+"&cursor="+next))
	wantRounds(3, "a new instance's first page", page(w.deployed(), first))

	for _, state := range []string{"unsealed", "sealed"} {
		w.Clock.Set(afterTheClose)
		upload("a late upload, " + state)
		fresh := w.deployed()
		fresh.Clock.Set(afterTheClose)
		wantRounds(3, "a new instance's page, "+state, page(fresh, first))
		must(w.Services.Boards.SealClosed(t.Context()))
	}
}
