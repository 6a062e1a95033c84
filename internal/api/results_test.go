package api_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var givingUp = object{"log": "", "resign": true}

// overPar wastes moves, an even number of them, before a shortest win.
func overPar(win string, wasted int) object {
	return object{"log": strings.Repeat("D U ", wasted/2) + win}
}

// allButLast is a win without its last move, which leaves the apex.
func allButLast(win string) string { return win[:strings.LastIndexByte(win, ' ')] }

func TestTheServerWorksOutTheScore(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		upload := overPar(s.Win(today), 2)
		maps.Copy(upload, object{"moves": 1, "par": 1, "rank": 9, "ranked": false, "resign": true, "elapsedMs": 1234.6, "playedOn": "2026-12-24"})
		s.NewPlayer("Ibis").Post(resultsPath, upload).Want(201,
			"outcome", "won", "moves", "56", "par", "54", "cardsLeft", "0", "ranked", "true", "rank", "1", "players", "1",
			"elapsedMs", "1235", "playedOn", "2026-12-24", "solvedLater", "false", "date", today, "player.name", "Ibis")
	})
}

func TestARefusedUploadStoresNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		ibis, win := s.NewPlayer("Ibis"), s.Win(today)
		before := storetest.Dump(t, table)
		ibis.Post(resultsPath, object{"log": "D R", "resign": true}).Want(422, "code", "illegal_move", "illegalAt", "2")
		ibis.Post(resultsPath, object{"log": win + " U"}).Want(422, "code", "illegal_move", "illegalAt", "55")
		ibis.Post(resultsPath, object{"log": allButLast(win)}).Refused(422, "not_finished")
		ibis.Post(resultsPath, object{"log": "D zz"}).Refused(400, "bad_log")
		ibis.Post(resultsPath, object{"log": 7}).Refused(400, "bad_log")
		ibis.Post(resultsPath, object{"resign": true}).Refused(400, "bad_request")
		ibis.Post(resultsPath, object{"log": win, "elapsedMs": -1}).Refused(400, "bad_request")
		ibis.Post(resultsPath, object{"log": win, "resign": "yes"}).Refused(400, "bad_request")
		ibis.Post(resultsPath, object{"log": win, "playedOn": "Friday"}).Refused(400, "bad_date")
		ibis.Post(resultsPath, `{"log":`).Refused(400, "bad_request")
		ibis.Post(resultsPath, overPar(win, 20_000)).Refused(413, "too_large")
		wantUnchanged(t, table, before)
		ibis.Get("/me/results/"+today).Refused(404, "not_found")
		ibis.Post(resultsPath, object{"log": win}).Want(201)
	})
}

func TestTheFirstResultStands(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, win := s.NewPlayer("Ibis"), s.Win(today)
		first := ibis.Post(resultsPath, overPar(win, 2)).Want(201)
		typed := object{"log": strings.Fields(strings.ToLower("draw undo " + win)), "elapsedMs": 5}
		if again := ibis.Post(resultsPath, typed).Want(200); string(again.Body) != string(first.Body) {
			t.Errorf("sent again: %s\nfirst: %s", again.Body, first.Body)
		}
		for _, other := range []object{{"log": win}, givingUp} {
			ibis.Post(resultsPath, other).Want(409, "code", "already_submitted", "result.id", first.Text("id"), "result.moves", "56")
		}
		s.Get(boardPath).Want(200, "players", "1", "entries.*.moves", "56")
	})
}

func TestAWinAfterGivingUpCountsForTheStreakAlone(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		id := ibis.Post(resultsPath, givingUp).Want(201, "outcome", "resigned", "cardsLeft", "28").Text("id")
		ibis.Post(resultsPath, object{"log": "D", "resign": true}).Refused(409, "already_submitted")
		ibis.Get("/me").Want(200, "streak", "0")
		for range 2 {
			ibis.Post(resultsPath, object{"log": s.Win(today)}).Want(200, "id", id, "outcome", "resigned", "cardsLeft", "28", "solvedLater", "true")
		}
		ibis.Get("/me").Want(200, "streak", "1")
		s.Get(boardPath).Want(200, "players", "1", "entries.*.outcome", "resigned", "entries.*.solvedLater", "true")
	})
}

func TestUploadsSentTogetherCountOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		same, different, win := s.NewPlayer("Same"), s.NewPlayer("Different"), s.Win(today)
		if got := atOnce(12, func(int) apitest.Reply { return same.Post(resultsPath, overPar(win, 0)) }); !maps.Equal(got, map[int]int{201: 1, 200: 11}) {
			t.Errorf("one log: %v", got)
		}
		if got := atOnce(12, func(i int) apitest.Reply { return different.Post(resultsPath, overPar(win, 2+2*i)) }); !maps.Equal(got, map[int]int{201: 1, 409: 11}) {
			t.Errorf("twelve logs: %v", got)
		}
		s.Get(boardPath).Want(200, "players", "2", "entries.*.player.name", "Same Different", "distribution.*.count", "1 1")
	})
}

func TestRanksTiesAndPages(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		win := s.Win(today)
		s.Get(boardPath).Want(200, "players", "0", "entries.#", "0", "distribution.#", "0", "next", absent)
		early := s.NewPlayer("F")
		early.Post(resultsPath, givingUp).Want(201, "rank", "1")
		s.NewPlayer("B").Post(resultsPath, overPar(win, 2)).Want(201, "rank", "1", "players", "2", "beaten", "1")
		s.NewPlayer("E").Post(resultsPath, object{"log": allButLast(win), "resign": true}).Want(201, "rank", "2")
		s.NewPlayer("D").Post(resultsPath, overPar(win, 19_000)).Want(201, "rank", "2")
		s.NewPlayer("C").Post(resultsPath, overPar(win, 2)).Want(201, "rank", "1", "beaten", "3")
		s.NewPlayer("A").Post(resultsPath, overPar(win, 0)).Want(201, "rank", "1")
		// Resignations tie on the cards left, whatever their moves.
		s.NewPlayer("G").Post(resultsPath, object{"log": "D D", "resign": true}).Want(201, "rank", "6", "beaten", "0")

		early.Get("/me/results/"+today).Want(200, "rank", "6", "players", "7")
		s.Get(boardPath+"?limit=7").Want(200, "next", absent, "players", "7",
			"entries.*.player.name", "A B C D E F G", "entries.*.rank", "1 2 2 4 5 6 6",
			"distribution.*.count", "1 2 1 1 2", "distribution.1.moves", "56", "distribution.4.cardsLeft", "28")
		for limit := 1; limit <= 4; limit++ {
			if got := allPages(s.Client, fmt.Sprint(boardPath, "?limit=", limit), "entries.*.rank"); got != "1 2 2 4 5 6 6" {
				t.Errorf("in pages of %d: %s", limit, got)
			}
		}
	})
}

// allPages follows a list's cursors, and joins a field of every page. The path has a query.
func allPages(client apitest.Client, path, field string) string {
	var texts []string
	for cursor := ""; cursor != absent; {
		page := client.Get(path + "&cursor=" + cursor).Want(200)
		texts, cursor = append(texts, strings.Fields(page.Text(field))...), page.Text("next")
	}
	return strings.Join(texts, " ")
}

func TestPageSizesAndCursors(t *testing.T) {
	s := local(t)
	var names []string
	for i := range 130 {
		names = append(names, fmt.Sprint("P", i))
		s.NewPlayer(names[i]).Post(resultsPath, givingUp).Want(201)
	}
	if got := allPages(s.Client, boardPath+"?limit=17", "entries.*.player.name"); got != strings.Join(names, " ") {
		t.Errorf("a tie is not in order of arrival: %s", got)
	}
	cursor := s.Get(boardPath).Want(200, "entries.#", "50").Text("next")
	s.Get(boardPath+"?limit=101").Want(200, "entries.#", "100")
	s.Get(boardPath+"?limit=99999999999999999999").Want(200, "entries.#", "100")
	for _, query := range []string{"limit=0", "limit=-1", "limit=ten", "limit=", "cursor=x", "cursor=" + cursor[:len(cursor)-4]} {
		s.Get(boardPath+"?"+query).Refused(400, "bad_request")
	}
	s.Get("/daily/2026-12-24/leaderboard?cursor="+cursor).Refused(400, "bad_request")
	s.NewPlayer("Ibis").Get("/me/results?cursor="+cursor).Refused(400, "bad_request")
}

func TestOwnResultsComeNewestFirst(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		ibis.Get("/me/results").Want(200, "entries.#", "0")
		for _, date := range []string{"2026-12-24", "2026-11-30", today} {
			ibis.Post("/daily/"+date+"/results", givingUp).Want(201)
		}
		if got := allPages(ibis, "/me/results?limit=2", "entries.*.date"); got != "2026-12-25 2026-12-24 2026-11-30" {
			t.Error(got)
		}
	})
}

func TestUnknownResults(t *testing.T) {
	s := local(t)
	for _, id := range []string{"x", "-", today, today + "-", today + "-0000000000000000", "today-" + s.NewPlayer("Ibis").ID} {
		s.Get("/results/"+id).Refused(404, "not_found")
	}
}
