package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// recorded is a deployed server whose DynamoDB calls are noted.
type recorded struct {
	apitest.Server
	table    store.Table
	recorder *storetest.Recorder
}

func newRecorded(t *testing.T) recorded {
	recorder := storetest.Record(t, storetest.DynamoEndpoint(t))
	table := storetest.Dynamo(t, recorder.URL)
	return recorded{apitest.NewServer(t, table, apitest.AsDeployed), table, recorder}
}

// callsOf names the DynamoDB calls that some work makes.
func (r recorded) callsOf(work func()) (operations []string) {
	r.recorder.Take()
	work()
	for _, call := range r.recorder.Take() {
		operations = append(operations, call.Operation)
	}
	return operations
}

func TestAWarmUploadMakesThreeCalls(t *testing.T) {
	s := newRecorded(t)
	win := s.Win(today)
	upload := func(name string, player apitest.Client) {
		t.Helper()
		s.Get(boardPath).Want(200)
		calls := s.callsOf(func() { player.Post(resultsPath, overPar(win, 2)).Want(201) })
		if want := []string{"BatchGetItem", "BatchGetItem", "TransactWriteItems"}; !slices.Equal(calls, want) {
			t.Errorf("%s: %v", name, calls)
		}
	}
	for i, player := range newPlayers(s.Server, 10) {
		upload(fmt.Sprint("player ", i+1), player)
	}

	sociable := s.NewPlayer("Sociable")
	for range 20 {
		newLeague(sociable)
	}
	upload("in 20 leagues", sociable)

	// Counters are all that an upload reads of other players, so they stand in for a crowd.
	for shard := range challenge.DefaultShards {
		key := store.Key{Partition: fmt.Sprint("TALLY#", today, "#", shard, "#3"), Sort: "COUNTS"}
		if err := s.table.Write(t.Context(), store.CountingIn(key, 55, 100_000/challenge.DefaultShards)); err != nil {
			t.Fatal(err)
		}
	}
	s.Clock.Advance(leaderboard.DynamoLag)
	last := s.NewPlayer("Last")
	upload("after 100,000 players", last)
	last.Get("/me/results/"+today).Want(200, "rank", "100001")
}

func TestASmallChallengeDoesNotPayForShards(t *testing.T) {
	s := newRecorded(t)
	ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
	league, _ := newLeague(ibis, oryx)
	// An event's requests also read the league.
	for leagueID, more := range map[string]int{"": 0, strings.TrimPrefix(league, "/leagues/"): 1} {
		_, path := newChallenge(ibis, object{"deal": 1, "league": leagueID})
		ibis.Post(path+"/results", givingUp).Want(201)
		// The token, the player's result, the counters and the write.
		upload := s.callsOf(func() { oryx.Post(path+"/results", givingUp).Want(201, "players", "2") })
		// The token, the entries, the counters and the names.
		board := s.callsOf(func() { oryx.Get(path+"/leaderboard").Want(200, "entries.#", "2") })
		if len(upload) != 4+more || len(board) != 4+more {
			t.Errorf("an upload calls %v, and a board %v", upload, board)
		}
	}
	for key := range storetest.Dump(t, s.table) {
		if strings.HasPrefix(key.Partition, "TALLY#") && !strings.HasSuffix(key.Partition, "#0#0") {
			t.Errorf("%s is a second item of counters", key)
		}
	}
}

func TestLeagueTablesTakeAFewCallsAtAnySize(t *testing.T) {
	s := newRecorded(t)
	players := newPlayers(s.Server, 100)
	path, _ := newLeague(players[0], players[1:]...)
	// The token, the league, the names, then the results, or the summaries of each month.
	for table, want := range map[string]int{todayPath: 4, "/standings/" + today: 4, "/standings/2026-12-01": 5} {
		if calls := s.callsOf(func() { players[9].Get(path + table).Want(200) }); len(calls) != want {
			t.Errorf("%s: %v", table, calls)
		}
	}
}

func TestNoRouteScans(t *testing.T) {
	s := newRecorded(t)
	if calls := s.callsOf(func() { apitest.Tour(t, s.Handler, apitest.PublicURL) }); len(calls) == 0 || slices.Contains(calls, "Scan") {
		t.Error(calls)
	}
}

func TestRanksLagBrieflyButCountTheirOwnPlayer(t *testing.T) {
	here := newRecorded(t)
	there := apitest.NewServer(t, here.table, apitest.AsDeployed)
	here.Get(todayPath).Want(200)
	here.Get(boardPath).Want(200, "players", "0")
	there.NewPlayer("Ibis").Post(resultsPath, overPar(there.Win(today), 0)).Want(201, "rank", "1", "players", "1")
	oryx := here.NewPlayer("Oryx")
	oryx.Post(resultsPath, givingUp).Want(201, "rank", "1", "players", "1")
	here.Get(boardPath).Want(200, "players", "2", "entries.*.rank", "1 2")

	here.Clock.Advance(leaderboard.DynamoLag + time.Millisecond)
	oryx.Get("/me/results/"+today).Want(200, "rank", "2", "players", "2")
}

func TestSealsRankAHistoryInOneRead(t *testing.T) {
	s := newRecorded(t)
	ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
	const days = 6
	var best string
	for date := calendar.DefaultFirst; date < calendar.DefaultFirst+days; date++ {
		winOn(s.Server, ibis, date.String(), 2)
		best = winOn(s.Server, oryx, date.String(), 0).Text("id")
	}
	s.Clock.Set(apitest.StartTime)
	for _, want := range []int{days, 0} {
		if sealed := s.SealForADay(); len(sealed) != want {
			t.Fatal(sealed)
		}
	}
	calls := s.callsOf(func() { ibis.Get("/me/results").Want(200, "entries.*.rank", "2 2 2 2 2 2") })
	if got := strings.Join(calls, " "); got != "BatchGetItem Query BatchGetItem" {
		t.Error(got)
	}

	if err := s.Services.Boards.SetStruck(t.Context(), best, true); err != nil {
		t.Fatal(err)
	}
	s.Clock.Advance(time.Minute)
	ibis.Get("/me/results").Want(200, "entries.*.rank", "1 2 2 2 2 2")
}
