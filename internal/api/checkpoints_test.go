package api_test

import (
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const freePath = "/me/checkpoints/free"

func makeCheckpoint(player apitest.Client, slot string, game object) apitest.Reply {
	return player.With("If-None-Match", "*").Do(http.MethodPut, "/me/checkpoints/"+slot, game)
}

func replaceCheckpoint(player apitest.Client, etag, log string) apitest.Reply {
	return player.With("If-Match", etag).Do(http.MethodPut, freePath, object{"deal": 1, "log": log})
}

func TestACheckpointResumesWithItsWholeHistory(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		phone := s.NewPlayer("Ibis")
		laptop := secondDevice(s, phone)
		laptop.Get(freePath).Refused(404, "not_found")
		longest := strings.TrimSpace(strings.Repeat(strings.Repeat("D ", 24)+"R ", 800))
		game := object{"deal": 1, "rules": "parent-pair", "log": strings.ToLower(longest), "elapsedMs": 61_000, "assisted": true}
		saved := makeCheckpoint(phone, "free", game).Want(201)
		loaded := laptop.Get(freePath).Want(200, "deal", "1", "rules", "parent-pair", "log", longest, "moves", "20000", "elapsedMs", "61000", "assisted", "true")
		if etag := loaded.Header.Get("ETag"); etag == "" || etag != saved.Header.Get("ETag") {
			t.Errorf("loaded with the ETag %s, saved with %s", etag, saved.Header.Get("ETag"))
		}
		makeCheckpoint(phone, today, object{"date": today, "log": "D"}).Want(201, "date", today, "deck", absent)
		deck := s.Get(todayPath).Text("deck.*")
		makeCheckpoint(phone, "2026-12-24", object{"deck": deck, "log": "D"}).Want(201, "deck.*", deck)
	})
}

func TestNoSaveOverwritesOneThatItHasNotSeen(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		ibis := s.NewPlayer("Ibis")
		replaceCheckpoint(ibis, `"gone"`, "D").Want(412, "code", "stale_checkpoint", "checkpoint", absent)
		first := makeCheckpoint(ibis, "free", object{"deal": 1, "log": "D"}).Want(201).Header.Get("ETag")
		second := replaceCheckpoint(ibis, "W/"+first, "D D").Want(200).Header.Get("ETag")
		second = replaceCheckpoint(ibis, strings.TrimSuffix(second, `"`)+`-gzip"`, "D D").Want(200).Header.Get("ETag")
		before := storetest.Dump(t, table)

		replaceCheckpoint(ibis, first, "Kc").Want(412, "code", "stale_checkpoint", "checkpoint.log", "D D", "checkpoint.etag", second)
		replaceCheckpoint(ibis, "not a tag", "Kc").Refused(412, "stale_checkpoint")
		makeCheckpoint(ibis, "free", object{"deal": 2, "log": ""}).Want(412, "checkpoint.log", "D D")
		replaceCheckpoint(ibis, "", "Kc").Refused(428, "precondition_required")
		replaceCheckpoint(ibis, second, "D R").Want(422, "code", "illegal_move", "illegalAt", "2")
		for _, slot := range []string{"a.b", "a%23b", "%C3%A9", strings.Repeat("a", 65)} {
			makeCheckpoint(ibis, slot, object{"deal": 1, "log": ""}).Refused(400, "bad_request")
		}
		wantUnchanged(t, table, before)

		makeCheckpoint(ibis, today, object{"date": "2026-12-24", "log": ""}).Refused(400, "bad_request")
		race := func(i int) apitest.Reply { return replaceCheckpoint(ibis, second, strings.Repeat("D ", i)) }
		if got := atOnce(8, race); !maps.Equal(got, map[int]int{200: 1, 412: 7}) {
			t.Errorf("eight saves on one ETag: %v", got)
		}
	})
}

func TestASaveWithNoConditionFillsAnEmptySlot(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		save := func(int) apitest.Reply { return ibis.Do(http.MethodPut, freePath, object{"deal": 1, "log": "D"}) }
		if got := atOnce(4, save); !maps.Equal(got, map[int]int{201: 1, 428: 3}) {
			t.Error(got)
		}
		save(0).Want(428, "code", "precondition_required", "checkpoint.etag", ibis.Get(freePath).Text("etag"))
	})
}

func TestAnotherDeviceListsTheGamesInProgressAndLearnsOfAnEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		phone := s.NewPlayer("Ibis")
		laptop := secondDevice(s, phone)
		id, _ := newChallenge(phone, object{"deal": 1, "goal": "score:10"})
		makeCheckpoint(phone, "daily-357", object{"date": "357", "log": "D"}).Want(201, "slot", "2026-12-23")
		makeCheckpoint(phone, "bonus-today", object{"challenge": "bonus-" + today, "log": "D"}).Want(201, "slot", "bonus-"+today)
		makeCheckpoint(phone, "bonus-359", object{"challenge": id, "log": "D"}).Refused(400, "bad_request")
		makeCheckpoint(phone, "Game_1", object{"deal": 1, "goal": "cards:K", "log": "Kc"}).Want(201, "goal", "cards:K", "ended", "false")
		makeCheckpoint(phone, "daily-standup", object{"challenge": id, "log": "Kc"}).Want(201, "challenge", id, "deck", absent)
		makeCheckpoint(phone, id, object{"challenge": id, "log": "Kc Kh"}).Want(201, "status", "won", "ended", "true")
		etag := makeCheckpoint(phone, "free", object{"deal": 2, "log": "D"}).Want(201).Text("etag")
		first := laptop.Get("/me/checkpoints?limit=3").Want(200, "entries.*.slot", "2026-12-23 Game_1 bonus-"+today, "entries.1.log", "Kc")
		rest := "/me/checkpoints?cursor=" + first.Text("next")
		laptop.Get(rest).Want(200, "entries.*.slot", "daily-standup free", "next", absent)

		phone.With("If-Match", etag).Do(http.MethodPut, freePath, object{"deal": 2, "log": "D D", "ended": true}).Want(200)
		laptop.Get(rest).Want(200, "entries.*.slot", "daily-standup")
		laptop.Get(freePath).Want(200, "ended", "true", "log", "D D")
		s.NewPlayer("Oryx").Get("/me/checkpoints").Want(200, "entries.#", "0")
	})
}
