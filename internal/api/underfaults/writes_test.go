package underfaults_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/faults"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// quickFaults are those that cost a test no waiting. To the code, a time-out
// after a write is the same as a 500 after it.
var quickFaults = []faults.Kind{
	faults.Throttled, faults.Conflict, faults.ServerError, faults.ErrorAfterWrite,
	faults.LateWrite, faults.UnprocessedKeys, faults.ShortPage, faults.StaleRead,
}

const (
	rounds = 25
	// writeShare is low enough that a call all but never runs out of tries, so
	// that a request's first reply can be held to the healthy one.
	writeShare = 0.12
)

// underFaults plays a story some times over, each time with a write that is
// sure to lose its reply, and then among faults of every kind.
func underFaults(t *testing.T, story func(w world, arm func())) world {
	t.Helper()
	w := newWorld(t)
	story(w, func() { w.injector.Once(faults.ErrorAfterWrite) })
	wantFired(t, w.injector.Take(), faults.ErrorAfterWrite)
	w.injector.Inject(writeShare, quickFaults...)
	for range rounds - 1 {
		story(w, func() {})
	}
	w.injector.Heal()
	if w.injector.Take().Failed() == 0 {
		t.Error("no call failed")
	}
	return w
}

func wantItems(w world, sortPrefix string, want int) {
	w.t.Helper()
	found := 0
	for key := range storetest.Dump(w.t, w.table) {
		if strings.HasPrefix(key.Sort, sortPrefix) {
			found++
		}
	}
	if found != want {
		w.t.Errorf("%d %s items are stored, want %d", found, sortPrefix, want)
	}
}

func TestSigningUpMakesOnePlayer(t *testing.T) {
	w := underFaults(t, func(w world, arm func()) {
		arm()
		w.NewPlayer("Ibis").Get("/me").Want(http.StatusOK, "name", "Ibis")
	})
	wantItems(w, "PROFILE", rounds)
	wantItems(w, "DEVICE#", rounds)
}

func TestALinkCodeAddsOneDevice(t *testing.T) {
	w := underFaults(t, func(w world, arm func()) {
		ibis := w.NewPlayer("Ibis")
		arm()
		body := apitest.Object{"linkCode": ibis.Post("/me/link-codes", nil).Want(http.StatusCreated).Text("code")}
		statuses := make([]int, 3)
		inParallel(t, len(statuses), len(statuses), func(i int) {
			statuses[i] = w.From(fmt.Sprint(ibis.ID, i)).Post("/tokens", body).Status
		})
		if got := fmt.Sprint(statuses); strings.Count(got, "201") != 1 || strings.Count(got, "401") != 2 {
			t.Errorf("three devices with one code got %s", got)
		}
		ibis.Get("/me/devices").Want(http.StatusOK, "entries.#", "2")
	})
	wantItems(w, "GRANT", 0)
}

func TestOnlyTheLatestRecoveryKeyWorks(t *testing.T) {
	w := underFaults(t, func(w world, arm func()) {
		ibis := w.NewPlayer("Ibis")
		newKey := func() apitest.Object {
			arm()
			return apitest.Object{"recoveryKey": ibis.Post("/me/recovery-key", nil).Want(http.StatusCreated).Text("recoveryKey")}
		}
		replaced, latest := newKey(), newKey()
		w.Post("/tokens", replaced).Refused(http.StatusUnauthorized, "unauthorized")
		w.Post("/tokens", latest).Want(http.StatusCreated, "id", ibis.ID)
	})
	wantItems(w, "GRANT", rounds)
	wantItems(w, "DEVICE#", 2*rounds)
}

func TestACheckpointIsNotStaleAgainstItself(t *testing.T) {
	const path = "/me/checkpoints/free"
	underFaults(t, func(w world, arm func()) {
		ibis := w.NewPlayer("Ibis")
		save := func(header, value, log string) apitest.Reply {
			arm()
			return ibis.With(header, value).Do(http.MethodPut, path, apitest.Object{"deal": 1, "log": log})
		}
		first := save("If-None-Match", "*", "D").Want(http.StatusCreated).Header.Get("ETag")
		second := save("If-Match", first, "D D").Want(http.StatusOK).Header.Get("ETag")
		save("If-Match", first, "D U").Want(http.StatusPreconditionFailed, "checkpoint.etag", second)
		ibis.Get(path).Want(http.StatusOK, "log", "D D", "etag", second)
	})
}

func TestALeagueSeatsEachMemberOnce(t *testing.T) {
	w := underFaults(t, func(w world, arm func()) {
		owner, members := w.NewPlayer("Ibis"), []apitest.Client{w.NewPlayer("Oryx"), w.NewPlayer("Oryx")}
		arm()
		path := "/leagues/" + owner.Post("/leagues", apitest.Object{"name": "Breakfast"}).Want(http.StatusCreated).Text("id")
		arm()
		invite := apitest.Object{"inviteCode": owner.Post(path+"/invite-code", nil).Want(http.StatusCreated).Text("inviteCode")}
		arm()
		inParallel(t, 4, 4, func(i int) { members[i%2].Post("/leagues/join", invite) })
		owner.Get(path).Want(http.StatusOK, "members.*.name", "Ibis Oryx Oryx")
		arm()
		members[0].Delete(path + "/members/" + members[0].ID).Want(http.StatusNoContent)
		members[1].Get("/leagues").Want(http.StatusOK, "entries.*.memberCount", "2")
		arm()
		owner.Delete(path).Want(http.StatusNoContent)
	})
	wantItems(w, "INVITE", 0)
}

var quickChallenge = apitest.Object{"deal": 1, "goal": "score:5"}

func TestAChallengeIsMadeOnce(t *testing.T) {
	w := underFaults(t, func(w world, arm func()) {
		ibis := w.NewPlayer("Ibis")
		// The first write counts towards the limit. If its reply is lost, the request is refused.
		arm()
		id := post(ibis, "/challenges", quickChallenge).Want(http.StatusCreated).Text("id")
		ibis.Get("/me/challenges").Want(http.StatusOK, "entries.*.id", id)
	})
	wantItems(w, "CUSTOM", rounds)
}

func TestAMergeMovesEachResultOnce(t *testing.T) {
	var days []crowd.Day
	random := rand.New(rand.NewPCG(1, 2))
	w := underFaults(t, func(w world, arm func()) {
		if days == nil {
			days = []crowd.Day{crowd.Fetch(w.Client, "2026-12-24"), crowd.Fetch(w.Client, today), crowd.FetchChallenge(w.Client, cardHunt), newChallenge(w.NewPlayer("Maker"))}
		}
		ibis, guest := w.NewPlayer("Ibis"), w.NewPlayer("Guest")
		for _, day := range days {
			guest.Post(day.ResultsPath(), day.Play(random)).Want(http.StatusCreated)
		}
		guest.Post("/leagues", apitest.Object{"name": "Supper"}).Want(http.StatusCreated)
		arm()
		inParallel(t, 2, 2, func(int) { ibis.Post("/me/merge", apitest.Object{"token": guest.Token}) })
		ibis.Get("/me/results").Want(http.StatusOK, "entries.*.ranked", "true true")
		ibis.Get("/leagues").Want(http.StatusOK, "entries.*.ownerId", ibis.ID)
		guest.Get("/me/calendar").Want(http.StatusOK, "entries.#", "0")
	})
	w.settle()
	for _, day := range days {
		w.Get(day.Path+"/leaderboard").Want(http.StatusOK,
			"players", fmt.Sprint(rounds), "entries.*.player.name", strings.TrimSpace(strings.Repeat("Ibis ", rounds)))
	}
}

func TestDeletionLeavesOnlyRankedResults(t *testing.T) {
	w := underFaults(t, func(w world, arm func()) {
		ibis := w.NewPlayer("Ibis")
		ibis.Post("/daily/"+today+"/results", apitest.Object{"log": "D", "resign": true}).Want(http.StatusCreated)
		ibis.With("If-None-Match", "*").Do(http.MethodPut, "/me/checkpoints/free", apitest.Object{"deal": 1, "log": "D"}).Want(http.StatusCreated)
		ibis.Post("/leagues", apitest.Object{"name": "Supper"}).Want(http.StatusCreated)
		ibis.Post("/me/recovery-key", nil).Want(http.StatusCreated)
		ibis.Post("/challenges", quickChallenge).Want(http.StatusCreated)
		arm()
		ibis.Delete("/me").Want(http.StatusNoContent)
		ibis.Get("/me").Refused(http.StatusUnauthorized, "unauthorized")
	})
	wantItems(w, "RESULT#", rounds)
	for _, gone := range []string{"PROFILE", "DEVICE#", "MONTH#", "CHECKPOINT#", "LEAGUE", "INVITE", "GRANT", "LISTED#"} {
		wantItems(w, gone, 0)
	}
}

func TestASealHoldsTheLastResults(t *testing.T) {
	w := newWorld(t)
	const players, board = 30, "/daily/" + today + "/leaderboard"
	for range players {
		w.NewPlayer("Ibis").Post("/daily/"+today+"/results", apitest.Object{"log": "D", "resign": true}).Want(http.StatusCreated)
	}
	w.Clock.Set("2026-12-26T13:00:00Z")
	w.injector.Inject(1, faults.StaleRead)
	w.Get(board).Want(http.StatusOK)
	for i, share := range []float64{1, writeShare} {
		w.injector.Inject(share, [][]faults.Kind{{faults.StaleRead}, quickFaults}[i]...)
		if sealed, err := w.Services.Boards.SealClosed(t.Context()); err != nil || len(sealed) != 1 {
			t.Fatalf("sealed %v: %v", sealed, err)
		}
		w.Clock.Advance(1e10)
		w.Get(board+"?limit=1").Want(http.StatusOK, "players", fmt.Sprint(players))
		if err := w.table.Write(t.Context(), store.Erasing(store.Key{Partition: "SEAL#" + today, Sort: "COUNTS"})); err != nil {
			t.Fatal(err)
		}
	}
	wantFired(t, w.injector.Take(), faults.StaleRead)
}

// An addition with no condition has nothing else to stop it.
func TestALoneAdditionIsNeverMadeTwice(t *testing.T) {
	w := newWorld(t)
	key := store.Key{Partition: "P", Sort: "n"}
	for i, kind := range []faults.Kind{faults.ErrorAfterWrite, faults.TimeoutAfterWrite, faults.Throttled, faults.Conflict} {
		w.injector.Once(kind)
		err := w.table.Write(t.Context(), store.Counting(key, 1))
		if refusedOutright := kind == faults.Throttled || kind == faults.Conflict; refusedOutright && err != nil {
			t.Errorf("%s: %v", kind, err)
		}
		if count := storetest.Dump(t, w.table)[key].Count; count != int64(i+1) {
			t.Fatalf("after a %s the count is %d, want %d", kind, count, i+1)
		}
	}
}
