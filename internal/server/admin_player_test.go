package server_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

func TestAPlayerIsFoundShownExportedAndDeleted(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, oryx := m.playDay()
		portal := m.addPortal()
		var zoe, twin, user apitest.Client
		var club string
		m.serve(func(s apitest.Server) {
			zoe, twin, user = s.NewPlayer("Zoë Ibis"), s.NewPlayer("Oryx <&>"), portal.at(s.Client).SignIn("user-7")
			// A made-up name may be "Amber Ibis 15", which the search would rightly find too.
			user.Do(http.MethodPatch, "/me", apitest.Object{"name": "Seven"}).Want(200)
			club = ibis.Via(s.Client).Post("/leagues", apitest.Object{"name": "Club"}).Want(201).Text("id")
			ibis.Via(s.Client).Post("/daily/2026-12-24/results", givingUp).Want(201)
			ibis.Via(s.Client).Post("/challenges/bonus-"+today+"/results", givingUp).Want(201)
		})
		m.admin("", "player", "find", "IBIS").Expect(t, 0, ibis.ID+`  2026-12-25  -      "Ibis"`, zoe.ID)
		for text, id := range map[string]string{"zoe": zoe.ID, oryx.ID: oryx.ID, "user-7": user.ID} {
			if got := m.admin("", "player", "find", text, "--json").Stdout; strings.Count(got, `"createdAt"`) != 1 || !strings.Contains(got, id) {
				t.Errorf("%s finds %s", text, got)
			}
		}
		m.admin("", "player", "find", " ").Expect(t, 0, "No player has")
		m.admin("", "player", "show", "ibis").Expect(t, 0, ibis.ID, "dailies        2\n", "bonuses        1\n", "latest result  "+today+"-"+ibis.ID, club+` "Club"`)
		m.admin("", "player", "show", user.ID, "--json").Expect(t, 0, `"host":{"id":"`+portal.ID+`","sub":"user-7"}`, `"devices":0`)
		m.admin("", "player", "export", "user-7").Expect(t, 0, user.ID)
		m.admin("", "player", "export", "Oryx <&>").Expect(t, 2, "does not name exactly one player")
		m.admin("", "player", "export", "Zo").Expect(t, 2, "does not name exactly one player")
		m.admin("", "player", "show", "nobody").Expect(t, 2, `no player "nobody"`)

		var exported struct{ Results []struct{ Log string } }
		if err := json.Unmarshal([]byte(m.admin("", "player", "export", oryx.ID).Stdout), &exported); err != nil || len(exported.Results) != 1 {
			t.Error(exported, err)
		}

		m.admin("", "player", "delete", "Ibis").Expect(t, 2, "only an id will do")
		m.admin("", "player", "delete", ibis.ID).Expect(t, 0, `"Ibis", is deleted`)
		m.admin("", "player", "delete", ibis.ID).Expect(t, 2, "there is no player")
		m.admin("", "league", "list").Expect(t, 0, "There is no league")
		m.serve(func(s apitest.Server) {
			ibis.Via(s.Client).Get("/me").Refused(401, "unauthorized")
			twin.Via(s.Client).Get("/me").Want(200)
			s.Get(boardPath).Want(200, "entries.0.player.name", "")
		})
	})
}

func TestALeagueIsListedAndClosed(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, oryx := m.playDay()
		var rude, kept, invite string
		m.serve(func(s apitest.Server) {
			made := ibis.Via(s.Client).Post("/leagues", apitest.Object{"name": "Rude"}).Want(201)
			rude, invite = made.Text("id"), made.Text("inviteCode")
			oryx.Via(s.Client).Post("/leagues/join", apitest.Object{"inviteCode": invite}).Want(200)
			kept = oryx.Via(s.Client).Post("/leagues", apitest.Object{"name": "Kept"}).Want(201).Text("id")
		})
		m.admin("", "league", "list").Expect(t, 0, rude+"  2026-12-25  2        "+ibis.ID+`  "Rude"`, kept)
		m.admin("", "league", "close", "Rude").Expect(t, 2, "no league with the id")
		m.admin("", "league", "close", rude).Expect(t, 0, `"Rude", is closed. It had 2 members`)
		m.admin("", "league", "list", "--json").Expect(t, 0, `[{"id":"`+kept+`","name":"Kept","ownerId":"`+oryx.ID+`","memberCount":1,"createdAt":"`+apitest.StartTime+`"}]`)
		m.serve(func(s apitest.Server) {
			oryx.Via(s.Client).Get("/leagues").Want(200, "entries.*.id", kept)
			s.Post("/leagues/preview", apitest.Object{"inviteCode": invite}).Want(404)
			s.Get(boardPath).Want(200, "players", "2")
		})
	})
}

func TestStatsHaveEveryDayAndCountTheBonusChallengesAndEachHost(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		ibis, _ := m.playDay()
		portal, idle := m.addPortal(), m.host("add", "Idle", "--origin", "https://idle.example")
		m.serve(func(s apitest.Server) {
			user := portal.at(s.Client).SignIn("user-7")
			user.Post(resultsPath, givingUp).Want(201)
			user.Post("/challenges/bonus-"+today+"/results", givingUp).Want(201)
			user.Post("/challenges/bonus-2026-12-23/results", givingUp).Want(201, "ranked", "false")
			friends := user.Post("/challenges", apitest.Object{"deal": 1, "goal": "score:10"}).Want(201).Text("id")
			for _, friend := range []apitest.Client{user, ibis.Via(s.Client)} {
				friend.Post("/challenges/"+friends+"/results", givingUp).Want(201)
			}
		})
		m.admin("", "set", "first-date", "2026-12-23").Expect(t, 0)
		const want = `DATE FINISHERS WON NEW BACK NEXT DAY BACK NEXT WEEK BONUS CHALLENGES "Idle" "Portal" ` +
			"2026-12-23 0 0% 0 0 - 0 0 0 0 2026-12-24 0 0% 0 0 - 0 0 0 0 2026-12-25 3 33% 3 - - 1 2 0 1"
		if got := strings.Join(strings.Fields(m.admin("", "stats").Stdout), " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		m.admin("", "host", "remove", portal.ID).Expect(t, 0)
		m.admin("", "stats").Expect(t, 0, portal.ID)
		m.admin("", "stats", "--json").Expect(t, 0, `"bonus":1,"challenges":2,"hosts":{`, `"`+portal.ID+`":1`, `"`+idle.ID+`":0`)
	})
}
