package api_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

// newLeague returns the league's path and the body that joins it.
func newLeague(owner apitest.Client, members ...apitest.Client) (path string, invite object) {
	league := owner.Post("/leagues", object{"name": "Breakfast"}).Want(201)
	invite = object{"inviteCode": league.Text("inviteCode")}
	for _, member := range members {
		member.Post("/leagues/join", invite).Want(200, "id", league.Text("id"))
	}
	return "/leagues/" + league.Text("id"), invite
}

func newPlayers(s apitest.Server, n int) (players []apitest.Client) {
	for i := range n {
		players = append(players, s.NewPlayer(fmt.Sprint("Player ", i)))
	}
	return players
}

func TestOnlyItsOwnerRenamesALeague(t *testing.T) {
	onBoth(t, func(_ *testing.T, s apitest.Server, _ store.Table) {
		ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
		path, invite := newLeague(ibis, oryx)
		ibis.Do("PATCH", path, object{"name": " Supper "}).Want(200, "name", "Supper")
		ibis.Do("PATCH", path, object{}).Refused(400, "bad_name")
		oryx.Do("PATCH", path, object{"name": "Mine"}).Refused(403, "forbidden")
		oryx.Get("/leagues").Want(200, "entries.*.name", "Supper")
		s.Post("/leagues/preview", invite).Want(200, "name", "Supper", "memberCount", "2")
	})
}

func TestLeagueMembership(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		ibis, oryx, lynx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx"), s.NewPlayer("Lynx")
		ibis.Post("/leagues", object{"name": " "}).Refused(400, "bad_name")
		path, invite := newLeague(ibis, oryx, lynx, oryx)
		lynx.Get(path).Want(200, "members.*.name", "Ibis Oryx Lynx")
		oryx.Delete(path).Refused(403, "forbidden")
		oryx.Delete(path+"/members/"+lynx.ID).Refused(403, "forbidden")
		oryx.Post(path+"/invite-code", nil).Refused(403, "forbidden")

		ibis.Delete(path + "/members/" + lynx.ID).Want(204)
		lynx.Get(path+todayPath).Want(404, "code", "not_found", "reason", "not_member")
		lynx.Get("/leagues").Want(200, "entries.#", "0")
		for _, returning := range []apitest.Client{lynx, s.NewPlayer("Lynx again")} {
			returning.Post("/leagues/join", invite).Refused(404, "not_found")
		}
		s.Post("/leagues/preview", object{"inviteCode": oryx.Get(path).Text("inviteCode")}).Want(200, "memberCount", "2")
		s.NewPlayer("Stranger").Get(path).Want(404, "reason", absent)

		ibis.Delete(path + "/members/" + ibis.ID).Want(204)
		oryx.Get(path).Want(200, "ownerId", oryx.ID, "memberCount", "1")
		oryx.Delete(path).Want(204)
		oryx.Get(path).Refused(404, "not_found")
		if left := countItems(t, table, "LEAGUE#") + countItems(t, table, "INVITE#"); left != 0 {
			t.Errorf("a closed league leaves %d items", left)
		}
	})
}

func TestTheLastSeatGoesToOnePlayer(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		players := newPlayers(s, 105)
		path, invite := newLeague(players[0], players[1:99]...)
		if got := atOnce(5, func(i int) apitest.Reply { return players[99+i].Post("/leagues/join", invite) }); !maps.Equal(got, map[int]int{200: 1, 409: 4}) {
			t.Error(got)
		}
		players[104].Post("/leagues/join", invite).Refused(409, "league_full").Want(409, "limit", "100")
		players[1].Post("/leagues/join", invite).Want(200, "memberCount", "100")
		players[0].Get(path+"/standings/"+today).Want(200, "month.entries.#", "100")
	})
}

func TestTwentyLeaguesAPlayer(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
		joined, _ := newLeague(oryx, ibis)
		_, invite := newLeague(oryx)
		create := func(int) apitest.Reply { return ibis.Post("/leagues", object{"name": "More"}) }
		if got := atOnce(22, create); !maps.Equal(got, map[int]int{201: 19, 409: 3}) {
			t.Error(got)
		}
		ibis.Post("/leagues/join", invite).Refused(409, "too_many_leagues").Want(409, "limit", "20")
		oryx.Delete(joined).Want(204)
		ibis.Post("/leagues/join", invite).Want(200)
	})
}

func TestLeagueTables(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, oryx, lynx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx"), s.NewPlayer("Lynx")
		path, _ := newLeague(lynx, oryx, ibis)
		// The week runs from Monday 30 November, across two months.
		const monday, tuesday, wednesday = "2026-11-30", "2026-12-01", "2026-12-02"
		winOn(s, ibis, monday, 2)
		winOn(s, oryx, monday, 100)
		winOn(s, ibis, tuesday, 4)
		oryx.Post("/daily/"+tuesday+"/results", givingUp).Want(201)
		winOn(s, s.NewPlayer("Outsider"), wednesday, 0)
		friend := winOn(s, oryx, wednesday, 6)
		winOn(s, ibis, wednesday, 6)
		lynx.Get(path+"/daily/"+wednesday).Want(200,
			"entries.*.player.name", "Oryx Ibis", "entries.*.rank", "1 1", "entries.0.players", "2", "entries.0.id", friend.Text("id"), "entries.0.log", absent)

		s.Clock.Set(apitest.StartTime)
		lynx.Post("/daily/"+wednesday+"/results", overPar(s.Win(wednesday), 0)).Want(201, "ranked", "false")
		lynx.Get(path+"/daily/"+wednesday).Want(200, "entries.#", "2")
		lynx.Get(path+"/standings/"+wednesday).Want(200,
			"week.from", monday, "week.entries.*.player.name", "Ibis Oryx Lynx", "week.entries.*.overPar", "12 71 120",
			"week.entries.*.points", "108 49 0", "week.entries.*.played", "3 3 0",
			"week.entries.*.won", "3 2 0", "week.entries.*.resigned", "0 1 0", "week.entries.*.missed", "0 0 3",
			"month.from", tuesday, "month.entries.*.overPar", "10 41 80", "month.entries.*.rank", "1 2 3")
	})
}

func TestStandingsStartWithTheFirstDatePlayed(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
		path, _ := newLeague(ibis, oryx)
		winOn(s, ibis, "2026-12-23", 2)
		winOn(s, oryx, "2026-12-25", 0)
		ibis.Get(path+"/standings/2026-12-25").Want(200,
			"week.from", "2026-12-23", "month.from", "2026-12-23", "month.entries.*.overPar", "80 82", "month.entries.*.missed", "2 2")
		ibis.Get(path+"/standings/2026-12-20").Want(200, "month.from", "2026-12-01", "month.entries.*.missed", "0 0")
	})
}

func TestANewLeagueHasMissedNothing(t *testing.T) {
	ibis := local(t).NewPlayer("Ibis")
	path, _ := newLeague(ibis)
	ibis.Get(path+"/standings/"+today).Want(200,
		"month.entries.0.missed", "0", "month.entries.0.overPar", "0", "month.played", "false", "week.entries.0.points", "0")
}

func TestComingAndGoingChangesNobodysPoints(t *testing.T) {
	s := local(t)
	const monday, tuesday, wednesday = "2026-12-21", "2026-12-22", "2026-12-23"
	s.Clock.Set(monday + "T09:00:00Z")
	ibis, weak, late := s.NewPlayer("Ibis"), s.NewPlayer("Weak"), s.NewPlayer("Late")
	path, invite := newLeague(ibis, weak)
	want := func(names, points, played string) {
		t.Helper()
		ibis.Get(path+"/standings/"+wednesday).Want(200, "week.entries.*.player.name", names, "week.entries.*.points", points, "week.entries.*.played", played)
	}
	weak.Post("/daily/"+monday+"/results", givingUp).Want(201)
	winOn(s, ibis, tuesday, 4)
	s.Clock.Set(wednesday + "T19:00:00Z")
	late.Post("/leagues/join", invite).Want(200)
	want("Ibis Weak Late", "36 5 0", "1 1 0")
	late.Get("/leagues").Want(200, "entries.0.joinedAt", wednesday+"T19:00:00Z")

	winOn(s, late, wednesday, 20)
	want("Ibis Late Weak", "36 20 5", "1 1 1")
	late.Delete(path + "/members/" + late.ID).Want(204)
	want("Ibis Weak", "36 5", "1 1")
	late.Post("/leagues/join", invite).Want(200)
	ibis.Delete(path + "/members/" + weak.ID).Want(204)
	want("Ibis Late", "36 20", "1 1")
}

func TestAReadKeyEndsWithItsMakerOrOnTheirWord(t *testing.T) {
	s := local(t)
	for name, end := range map[string]func(owner apitest.Client, path string) apitest.Reply{
		"turned off": func(owner apitest.Client, path string) apitest.Reply { return owner.Delete(path + "/read-key") },
		"left": func(owner apitest.Client, path string) apitest.Reply {
			return owner.Delete(path + "/members/" + owner.ID)
		},
		"deleted": func(owner apitest.Client, _ string) apitest.Reply { return owner.Delete("/me") },
	} {
		t.Log(name)
		owner, heir, other := s.NewPlayer("Ibis"), s.NewPlayer("Oryx"), s.NewPlayer("Lynx")
		path, _ := newLeague(owner, heir, other)
		bot := readKey(s, owner, path)
		heir.Delete(path+"/read-key").Refused(403, "forbidden")
		other.Delete(path + "/members/" + other.ID).Want(204)
		bot.Get(path + todayPath).Want(200)
		end(owner, path).Want(204)
		bot.Get(path+todayPath).Refused(401, "unauthorized")
		heir.Get(path).Want(200, "hasReadKey", absent)
	}
}

func TestADayShowsWhatItCountsInStandings(t *testing.T) {
	s := local(t)
	ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
	path, _ := newLeague(ibis, oryx)
	winOn(s, ibis, today, 40)
	oryx.Post(resultsPath, givingUp).Want(201)
	ibis.Get(path+"/standings/"+today).Want(200, "week.entries.*.overPar", "30 35")
	ibis.Get(path+todayPath).Want(200, "entries.*.leagueScore", "30 35", "entries.*.leaguePoints", "10 5")
}

func TestJoiningAndRenamingAreOneStep(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
		path, invite := newLeague(ibis)
		join := func(code any, name string) apitest.Reply {
			return oryx.Post("/leagues/join", object{"inviteCode": code, "name": name})
		}
		join("DEAD", "Lynx").Refused(404, "not_found")
		oryx.Get("/me").Want(200, "name", "Oryx")
		join(invite["inviteCode"], " ").Refused(400, "bad_name")
		ibis.Get(path).Want(200, "memberCount", "1")
		for _, name := range []string{"Lynx", "Manta"} {
			join(invite["inviteCode"], name).Want(200)
			ibis.Get(path).Want(200, "members.*.name", "Ibis "+name)
		}
	})
}

func TestAnInvitationNamesItsLeague(t *testing.T) {
	s := local(t)
	ibis, gone := s.NewPlayer("Ibis"), s.NewPlayer("Gone")
	path, invite := newLeague(ibis, gone)
	gone.Delete("/me").Want(204)
	for _, stranger := range []apitest.Client{s.Client, gone, s.NewPlayer("Oryx")} {
		stranger.Post("/leagues/preview", invite).Want(200, "name", "Breakfast", "memberCount", "1", "leagueId", absent)
	}
	ibis.Post("/leagues/preview", invite).Want(200, "leagueId", ibis.Get(path).Text("id"))
	ibis.Post(path+"/invite-code", nil).Want(201)
	ibis.Post("/leagues/preview", invite).Refused(404, "not_found")
	s.Post("/leagues/preview", nil).Refused(400, "bad_request")
}

func TestALeagueNameIsNotFiltered(t *testing.T) {
	ibis := local(t).NewPlayer("Ibis")
	for _, name := range []string{"Golf Balls", "Shit Players", "Admin"} {
		ibis.Post("/leagues", object{"name": name}).Want(201, "name", name)
	}
}

func TestOneCallGivesMyPlaceInEachLeague(t *testing.T) {
	s := newRecorded(t)
	ibis, oryx, lynx, idle := s.NewPlayer("Ibis"), s.NewPlayer("Oryx"), s.NewPlayer("Lynx"), s.NewPlayer("Idle")
	ibis.Get("/me/places/today").Want(200, "entries.#", "0")
	newLeague(ibis, oryx, lynx, idle)
	newLeague(lynx, ibis)
	oryx.Post(resultsPath, object{"log": s.Win(today)}).Want(201)
	lynx.Post(resultsPath, givingUp).Want(201)
	ibis.Get("/me/places/today").Want(200, "entries.*.players", "2 1", "entries.*.rank", absent+" "+absent)
	ibis.Post(resultsPath, givingUp).Want(201)
	calls := s.callsOf(func() {
		ibis.Get("/me/places/359").Want(200, "date", today, "entries.*.rank", "2 1", "entries.*.players", "3 2", "entries.*.memberCount", "4 2")
	})
	if len(calls) != 4 {
		t.Errorf("it took the calls %v", calls)
	}
}
