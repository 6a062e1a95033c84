package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

const week = 7 * 24 * time.Hour

// newChallenge makes one, and returns its id and its path.
func newChallenge(maker apitest.Client, body object) (id, path string) {
	id = maker.Post("/challenges", body).Want(201).Text("id")
	return id, "/challenges/" + id
}

func resigning(log string) object { return object{"log": log, "resign": true} }

func TestFriendsPlayTheSameCardsAndThenWatchEachOther(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis, oryx, stranger := s.NewPlayer("Ibis"), s.NewPlayer("Oryx"), s.NewPlayer("Lynx")
		id, path := newChallenge(ibis, object{"deal": 1, "name": " Beat my 68 "})
		deal := s.Get("/deals/1").Want(200, "winnable", "true")
		s.Get(path).Want(200, "kind", "friends", "name", "Beat my 68", "deal", "1", "deck.*", deal.Text("deck.*"), "par", deal.Text("par"),
			"goal", "clear", "createdBy.name", "Ibis", "opensAt", apitest.StartTime, "closesAt", "2027-01-01T09:00:00Z", "date", today)
		win := s.WinOf(id)
		sent := ibis.Post(path+"/results", object{"log": "D U " + win, "assisted": true}).Want(201, "challenge", id, "medal", "bronze", "date", today)

		for _, early := range []apitest.Client{s.Client, oryx} {
			early.Get(path+"/games").Refused(403, "not_closed")
		}
		oryx.Post(path+"/results", object{"log": "D"}).Refused(422, "not_finished")
		oryx.Post(path+"/results", object{"log": win}).Want(201, "rank", "1", "players", "2")
		oryx.Post(path+"/results", resigning("D")).Want(409, "code", "already_submitted", "result.challenge", id)
		games := oryx.Get(path+"/games").Want(200, "entries.*.log", win+" D U "+win, "entries.*.assisted", absent+" true", "entries.1.id", sent.Text("id"))
		if cache := games.Header.Get("Cache-Control"); cache != "no-store" {
			t.Errorf("games may be cached: %s", cache)
		}
		oryx.Get(path+"/solution").Refused(403, "not_closed")
		s.Get(path+"/leaderboard").Want(200, "challenge", id, "entries.*.player.name", "Oryx Ibis", "entries.0.log", absent)
		ibis.Get("/me/challenges").Want(200, "entries.*.id", id, "entries.0.players", "2", "entries.0.answeredBy.*.name", "Oryx", "entries.0.result.rank", "2", "entries.0.result.log", absent)
		oryx.Get("/me"+path+"/result").Want(200, "log", win)
		for _, released := range []string{"/me/results", "/me/calendar"} {
			oryx.Get(released).Want(200, "entries.#", "0")
		}
		oryx.Get("/me").Want(200, "streak", "0")

		shared := "/results/" + sent.Text("id")
		oryx.Get(shared).Want(200, "challenge", id, "log", absent)
		for _, outsider := range []apitest.Client{s.Client, stranger} {
			if body := outsider.Get(shared).Want(200, "moves", sent.Text("moves")).Body; strings.Contains(string(body), id) {
				t.Errorf("a result gives its challenge away: %s", body)
			}
		}
		s.Get(strings.Replace(shared, ibis.ID, oryx.ID, 1)).Refused(404, "not_found")
		s.Get(shared[:len(shared)-16]).Refused(404, "not_found")
		s.Get("/challenges/"+strings.Split(sent.Text("id"), "-")[1]).Refused(404, "not_found")

		s.Clock.Advance(week)
		stranger.Post(path+"/results", object{"log": win}).Want(201, "ranked", "false")
		s.Get(path+"/games?limit=1").Want(200, "entries.*.log", win, "players", "2")
		s.Get(path+"/solution").Want(200, "log", win)
	})
}

func TestThoseWhoGaveUpRankByWhatTheyLacked(t *testing.T) {
	s := local(t)
	for goal, lacking := range map[string]string{"cards:K": "0 2 3 4", "score:100": "0 90 95 100"} {
		id, path := newChallenge(s.NewPlayer("Ibis"), object{"deal": 1, "goal": goal, "rules": "three-pass"})
		win := s.WinOf(id)
		for _, log := range []string{"D", "Kc Kh", win, "Kc"} {
			s.NewPlayer("Oryx").Post(path+"/results", resigning(log)).Want(201, "goal", goal)
		}
		board := s.Get(path+"/leaderboard").Want(200, "entries.*.lacking", lacking, "entries.*.rank", "1 2 3 4", "entries.0.outcome", "won",
			"entries.0.medal", "perfect", "entries.1.points", "10", "distribution.1.lacking", strings.Fields(lacking)[1], "distribution.1.cardsLeft", absent)
		if board.Text("entries.0.cardsLeft") == "0" {
			t.Errorf("%s was won only by clearing the pyramid", goal)
		}
		if audit, err := s.Services.Boards.Recount(t.Context(), id); err != nil || audit.Results != 4 || len(audit.Repairs) > 0 {
			t.Errorf("a recount found %+v: %v", audit, err)
		}
		s.Post("/verify", object{"challenge": id, "log": win}).Want(200, "status", "won")
		s.Post("/verify", object{"challenge": id, "log": win, "rules": "classic"}).Refused(400, "bad_request")
	}
}

func TestABadChallengeIsRefusedWithItsCause(t *testing.T) {
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	for want, body := range map[string]object{
		`bad_request: exactly one`:         {"deal": 1, "random": true},
		`bad_request: "random": true`:      {"random": false},
		`bad_request: 50000`:               {"deal": 50_001},
		`bad_deck: 52`:                     {"deck": "Ac 2c"},
		`bad_request: needs a rank`:        {"deal": 1, "goal": "cards:1"},
		`bad_request: from 5 to 1290`:      {"deal": 1, "goal": "score:1295"},
		`bad_request: three-pass`:          {"deal": 1, "rules": "easy"},
		`bad_name: 24`:                     {"deal": 1, "name": strings.Repeat("a", 25)},
		`bad_request: with its zone`:       {"deal": 1, "opensAt": "2026-12-26 18:00"},
		`bad_request: must be after`:       {"deal": 1, "opensAt": "2026-12-27T00:00:00Z", "closesAt": "2026-12-27T01:00:00+01:00"},
		`bad_request: closed already`:      {"deal": 1, "opensAt": "2026-12-01T00:00:00Z"},
		`bad_request: at most 31 days`:     {"deal": 1, "closesAt": "2027-01-25T09:00:01Z"},
		`bad_request: at most a year`:      {"deal": 1, "opensAt": "9999-12-31T00:00:00Z"},
		`not_found: no such league`:        {"deal": 1, "league": "0123456789abcdef"},
		`unwinnable: under the one-pass`:   {"deal": 4, "rules": "one-pass"},
		`unwinnable: choose an easier one`: {"random": true, "rules": "one-pass", "goal": "score:1290"},
	} {
		// About one random deal in a thousand does reach the hardest goal.
		cryptotest.SetGlobalRandom(t, 2)
		code, words, _ := strings.Cut(want, ": ")
		if reply := ibis.Post("/challenges", body); reply.Text("code") != code || !strings.Contains(reply.Text("detail"), words) {
			t.Errorf("%v: %s, want %s", body, reply.Body, want)
		}
	}
	ibis.Get("/me/challenges").Want(200, "entries.#", "0")
	ibis.Post("/challenges", object{"deal": 1, "closesAt": "2027-01-25T09:00:00Z"}).Want(201)
}

func TestFiftyChallengesADayAreListedNewestFirst(t *testing.T) {
	s := local(t)
	ibis, quick := s.NewPlayer("Ibis"), object{"deal": 1, "goal": "score:5"}
	ibis.Post("/challenges", object{"deal": 4, "rules": "one-pass"}).Refused(422, "unwinnable")
	var made []string
	for range 50 {
		id, _ := newChallenge(ibis, quick)
		made = append([]string{id}, made...)
	}
	ibis.Post("/challenges", quick).Refused(429, "rate_limited")
	first := ibis.Get("/me/challenges?limit=30").Want(200, "entries.*.id", strings.Join(made[:30], " "))
	ibis.Get("/me/challenges?cursor="+first.Text("next")).Want(200, "entries.*.id", strings.Join(made[30:], " "), "next", absent)
	s.Clock.Advance(24 * time.Hour)
	newChallenge(ibis, quick)
	page := ibis.Get("/me/export").Want(200, "challenges.#", "50")
	ibis.Get("/me/export?cursor="+page.Text("next")).Want(200, "challenges.*.id", made[49], "next", absent)
}

func TestNoReplyHoldsTheCardsOfAChallengeThatIsNotOpen(t *testing.T) {
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	league, _ := newLeague(ibis)
	made := ibis.Post("/challenges", object{"deal": 617, "league": strings.TrimPrefix(league, "/leagues/"), "opensAt": "2026-12-25T10:00:00Z"})
	id := made.Want(201, "kind", "event", "deck", absent, "deal", absent).Text("id")
	for path, list := range map[string]string{"/me/challenges": "entries", league + "/challenges": "entries", "/me/export": "challenges"} {
		ibis.Get(path).Want(200, list+".0.id", id, list+".0.deck", absent, list+".0.deal", absent)
	}
	for _, reply := range eachUseOf(ibis, id) {
		reply.Refused(404, "not_open")
	}
	s.Clock.Advance(time.Hour)
	ibis.Get("/challenges/"+id).Want(200, "deal", "617", "deck.#", "52")
}

func TestANewChallengeIsOpenOnASlowerClockToo(t *testing.T) {
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	_, path := newChallenge(ibis, object{"deal": 1})
	s.Clock.Advance(-time.Minute)
	ibis.Post(path+"/results", givingUp).Want(201, "ranked", "true")
}

// eachUseOf calls every route that takes a challenge's id.
func eachUseOf(caller apitest.Client, id string) []apitest.Reply {
	game, path := object{"challenge": id, "log": "R"}, "/challenges/"+id
	replies := []apitest.Reply{caller.Get(path), caller.Get(path + "/leaderboard"), caller.Get(path + "/games"), caller.Get(path + "/solution"), caller.Post("/verify", game)}
	if caller.ID != "" {
		replies = append(replies, caller.Post(path+"/results", game), caller.Get("/me"+path+"/result"),
			makeCheckpoint(caller, id, game), makeCheckpoint(caller, "free-goal", game))
	}
	return replies
}

func TestAnEventIsItsLeaguesAlone(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		owner, member, outsider := s.NewPlayer("Ibis"), s.NewPlayer("Oryx"), s.NewPlayer("Lynx")
		league, _ := newLeague(owner, member)
		plan := object{"random": true, "goal": "cards:7", "league": strings.TrimPrefix(league, "/leagues/")}
		member.Post("/challenges", plan).Refused(403, "forbidden")
		id, path := newChallenge(owner, plan)
		result := "/results/" + member.Post(path+"/results", resigning("D")).Want(201).Text("id")
		member.Get(path+"/games").Refused(403, "not_closed")
		makeCheckpoint(member, id, object{"challenge": id, "log": "D"}).Want(201)
		member.Get(league+"/challenges").Want(200, "entries.*.id", id, "entries.0.deal", absent, "entries.0.result.rank", "1")
		owner.Get(league+"/challenges").Want(200, "entries.0.answeredBy.*.name", "Oryx", "entries.0.result", absent)

		s.Clock.Advance(week)
		for _, reply := range append(eachUseOf(member, id)[:4], member.Get(result)) {
			if cache := reply.Want(200).Header.Get("Cache-Control"); cache != "no-store" {
				t.Errorf("an event may be cached: %s", cache)
			}
		}
		otherLeague, _ := newLeague(outsider)
		owner.Delete(league + "/members/" + member.ID).Want(204)
		for _, caller := range []apitest.Client{s.Client, outsider, member, readKey(s, outsider, otherLeague), s.With("Authorization", "Bearer wrong")} {
			for _, reply := range append(eachUseOf(caller, id), caller.Get(result)) {
				reply.Refused(404, "not_found")
			}
		}
		member.Get(league+"/challenges").Refused(404, "not_found")
		member.Get("/me/challenges").Want(200, "entries.#", "0")
		member.Get("/me/export").Want(200, "challenges.0.result.log", "D")
		member.Get("/me/checkpoints/"+id).Want(200, "log", "D")
	})
}

// readKey makes a league's read key, and returns a client that sends it.
func readKey(s apitest.Server, owner apitest.Client, league string) apitest.Client {
	return s.With("Authorization", "Bearer "+owner.Post(league+"/read-key", nil).Want(201).Text("readKey"))
}

func TestAReadKeyReadsOneLeagueAndDoesNothingElse(t *testing.T) {
	s := local(t)
	o, member := newOwner(s), s.NewPlayer("Oryx")
	league := "/leagues/" + o.league
	member.Post("/leagues/join", object{"inviteCode": o.invite}).Want(200)
	member.Post(league+"/read-key", nil).Refused(403, "forbidden")
	_, event := newChallenge(o.Client, object{"deal": 1, "league": o.league})
	replaced, bot := readKey(s, o.Client, league), readKey(s, o.Client, league)
	o.Get(league).Want(200, "memberCount", "2", "hasReadKey", "true")

	bot.Get(league+"/daily/today").Want(200, "name", "Breakfast", "entries.*.player.name", "Ibis", "yetToPlay.*.name", "Oryx")
	for _, path := range []string{league + "/daily/today", league + "/standings/today", league + "/challenges", event, event + "/leaderboard"} {
		reply, preflight := bot.Get(path).Want(200), s.Do(http.MethodOptions, path, nil).Want(204).Header
		if strings.Contains(string(reply.Body), o.invite) || reply.Header.Get("Access-Control-Allow-Origin") != "*" || !strings.Contains(preflight.Get("Access-Control-Allow-Headers"), "Authorization") {
			t.Errorf("%s: %v %v %s", path, preflight, reply.Header, reply.Body)
		}
		if strings.HasPrefix(path, league) {
			replaced.Get(path).Refused(401, "unauthorized")
			s.Get(path).Refused(401, "unauthorized")
		}
	}
	other, _ := newLeague(o.Client)
	bot.Get(other+"/daily/today").Refused(404, "not_found")
	o.Delete(league).Want(204)
	bot.Get(league+"/daily/today").Refused(401, "unauthorized")
}

func TestAChallengesDailyIsTheDaily(t *testing.T) {
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	s.Get("/challenges/daily-359").Want(200, "id", "daily-"+today, "name", "Daily 359", "deck.*", s.Get(todayPath).Text("deck.*"))
	sent := ibis.Post("/challenges/daily-"+today+"/results", object{"log": s.Win(today)}).Want(201)
	if again := ibis.Post(resultsPath, object{"log": s.Win(today)}).Want(200); string(again.Body) != string(sent.Body) {
		t.Errorf("%s and %s differ", sent.Body, again.Body)
	}
	ibis.Get("/me").Want(200, "streak", "1")
	ibis.Get("/challenges/daily-today/games").Refused(403, "not_closed")
	makeCheckpoint(ibis, "daily-today", object{"challenge": "daily-today", "log": "D"}).Want(201, "slot", today, "date", today)
	for _, id := range []string{"daily-2026-12-26", "bonus-2026-12-26"} {
		for _, reply := range eachUseOf(ibis, id) {
			reply.Refused(404, "not_open")
		}
	}
	for _, alias := range []string{"daily-" + today, "359", "today"} {
		s.Get("/results/"+alias+"-"+ibis.ID).Refused(404, "not_found")
	}
}

func TestAPageOfTheLongestGamesFitsAReply(t *testing.T) {
	s := local(t)
	_, path := newChallenge(s.NewPlayer("Ibis"), object{"deal": 1})
	// 50 kB: a king, taken and taken back 10,000 times.
	const players = 10
	for range players {
		s.NewPlayer("Oryx").Post(path+"/results", resigning(strings.Repeat("Kc U ", 10_000))).Want(201)
	}
	s.Clock.Advance(week)
	first := s.Get(path+"/games?limit=100").Want(200, "entries.#", "8")
	s.Get(path+"/games?limit=100&cursor="+first.Text("next")).Want(200, "entries.#", fmt.Sprint(players-8), "next", absent)
}

func TestNumberedDeals(t *testing.T) {
	s := local(t)
	s.Get("/deals/1?goal=score:10").Want(200, "deal", "1", "winnable", "true", "par", "2")
	s.Get("/deals/4?rules=one-pass").Want(200, "winnable", "false", "par", "0")
	s.Get("/deals/1?goal=win").Refused(400, "bad_request")
	for _, n := range []string{"0", "50001", "one"} {
		s.Get("/deals/"+n).Refused(404, "not_found")
	}
}
