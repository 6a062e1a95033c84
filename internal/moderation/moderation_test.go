package moderation_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type object = apitest.Object

const (
	results = "/daily/2026-12-25/results"
	board   = "/daily/2026-12-25/leaderboard"
)

var givingUp = object{"log": "", "resign": true}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func leagueOf(owner, friend apitest.Client) (path string) {
	league := owner.Post("/leagues", object{"name": "Breakfast"}).Want(201)
	friend.Post("/leagues/join", object{"inviteCode": league.Text("inviteCode")}).Want(200)
	return "/leagues/" + league.Text("id")
}

func wantNoRepairs(t *testing.T, s apitest.Server) {
	t.Helper()
	if audit := must(s.Services.Boards.Recount(t.Context(), "2026-12-25")); len(audit.Repairs) > 0 {
		t.Errorf("a recount made repairs: %q", audit.Repairs)
	}
}

func TestAnAnonymousPlayerIsNamedOnlyToFriends(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis, oryx := s.As(s.Post("/players", object{"name": "Ibis", "anonymous": true}).Want(201)), s.NewPlayer("Oryx")
	league := leagueOf(ibis, oryx)
	link := "/results/" + ibis.Post(results, givingUp).Want(201, "player.name", "Ibis", "rank", "1").Text("id")
	s.Get(board).Want(200, "players", "1", "entries.0.rank", "1", "entries.0.player.name", "")
	s.Get(link).Want(200, "player.name", "")
	oryx.Get(league+"/daily/today").Want(200, "entries.0.player.name", "Ibis")
	ibis.Get("/me/export").Want(200, "player.anonymous", "true")

	ibis.Do(http.MethodPatch, "/me", object{"name": "Sacred Ibis"}).Want(200, "anonymous", "true")
	ibis.Do(http.MethodPatch, "/me", object{"anonymous": false, "name": ""}).Refused(400, "bad_name")
	ibis.Do(http.MethodPatch, "/me", object{}).Refused(400, "bad_name")
	ibis.Get("/me").Want(200, "anonymous", "true")
	ibis.Do(http.MethodPatch, "/me", object{"anonymous": false}).Want(200, "anonymous", "false", "name", "Sacred Ibis")
	s.Get(link).Want(200, "player.name", "Sacred Ibis")
}

func TestAnUnlistedPlayerLeavesTheWorldsBoardsAndNoLeague(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s := apitest.NewServer(t, table)
		bot, oryx, guest := s.NewPlayer("Bot"), s.NewPlayer("Oryx"), s.NewPlayer("Guest")
		league := leagueOf(bot, oryx)
		bot.Post(results, object{"log": s.Win("today")}).Want(201)
		oryx.Post(results, givingUp).Want(201, "rank", "2")
		for _, want := range []int{1, 0} {
			if boards := must(s.Services.Moderation.SetUnlisted(t.Context(), bot.ID, true)); boards != want {
				t.Errorf("%d boards changed, want %d", boards, want)
			}
		}
		s.Get(board).Want(200, "players", "1", "entries.*.player.name", "Oryx", "entries.*.rank", "1")
		bot.Get("/me/results/today").Want(200, "unlisted", "true", "ranked", "true", "players", "1")
		bot.Get("/me").Want(200, "streak", "1")
		oryx.Get(league+"/daily/today").Want(200, "entries.*.player.name", "Bot Oryx", "entries.*.rank", "1 2")
		wantNoRepairs(t, s)

		// Neither a later upload nor a merge is a way back on.
		bot.Post("/daily/2026-12-24/results", givingUp).Want(201, "unlisted", "true")
		s.Get("/daily/2026-12-24/leaderboard").Want(200, "players", "0", "entries.#", "0")
		s.Clock.Advance(2 * time.Hour)
		guest.Post("/daily/2026-12-26/results", givingUp).Want(201, "rank", "1")
		bot.Post("/me/merge", object{"token": guest.Token}).Want(200, "done", "true")
		s.Get("/daily/2026-12-26/leaderboard").Want(200, "players", "0", "entries.#", "0")

		if boards := must(s.Services.Moderation.SetUnlisted(t.Context(), bot.ID, false)); boards != 3 {
			t.Errorf("the undo changed %d boards", boards)
		}
		s.Get(board).Want(200, "players", "2", "entries.*.player.name", "Bot Oryx")
		wantNoRepairs(t, s)
	})
}

func TestUndoingAStrikeLeavesNoTrace(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t), apitest.AsDeployed)
	ibis := s.NewPlayer("Ibis")
	ids := []string{
		ibis.Post(results, object{"log": s.Win("today")}).Want(201).Text("id"),
		ibis.Post("/daily/2026-12-24/results", givingUp).Want(201).Text("id"),
		ibis.Post("/daily/2026-12-23/results", object{"log": s.Win("2026-12-23"), "playedOn": "2026-12-23"}).Want(201).Text("id"),
		ibis.Post("/daily/2026-12-01/results", object{"log": s.Win("2026-12-01")}).Want(201).Text("id"),
	}
	ibis.Post("/daily/2026-12-24/results", object{"log": s.Win("2026-12-24")}).Want(200, "solvedLater", "true")
	s.Clock.Advance(48 * time.Hour)
	s.SealForADay()
	seen := func() (all string) {
		s.Clock.Advance(time.Minute)
		for _, path := range []string{board, "/me/results", "/me/calendar", "/me?today=2026-12-25"} {
			all += string(ibis.Get(path).Want(200).Body)
		}
		return all
	}
	before := seen()
	for _, id := range ids {
		for i, change := range []func() error{
			func() error { return s.Services.Boards.SetStruck(t.Context(), id, true) },
			func() error { return s.Services.Boards.SetStruck(t.Context(), id, false) },
		} {
			// Each is safe to repeat.
			if first, second := change(), change(); first != nil || second != nil {
				t.Fatal(first, second)
			}
			if isAsBefore := seen() == before; isAsBefore != (i == 1) {
				t.Errorf("%s, step %d: %s", id, i, cmp.Diff(before, seen()))
			}
		}
	}
	wantNoRepairs(t, s)
}

func TestReportsListWhatStillNeedsALook(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		s := apitest.NewServer(t, table)
		ibis, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Oryx")
		report := func(by apitest.Client, id string) apitest.Reply { return by.Post("/players/"+id+"/reports", nil) }
		rude := map[string]apitest.Client{}
		for _, name := range []string{"Once", "Twice", "Renamed", "Hidden", "Deleted", "Fine"} {
			rude[name] = s.NewPlayer(name)
			report(ibis, rude[name].ID).Want(204)
		}
		report(ibis, rude["Once"].ID).Want(204)
		report(oryx, rude["Twice"].ID).Want(204)
		report(ibis, ibis.ID).Refused(400, "bad_request")
		report(ibis, "nobody").Refused(404, "not_found")

		rude["Renamed"].Do(http.MethodPatch, "/me", object{"name": "Polite"}).Want(200)
		rude["Deleted"].Delete("/me").Want(204)
		report(ibis, rude["Deleted"].ID).Refused(404, "not_found")
		if err := s.Services.Moderation.SetHidden(t.Context(), rude["Hidden"].ID, true); err != nil {
			t.Fatal(err)
		}
		must(s.Services.Moderation.Dismiss(t.Context(), rude["Fine"].ID))
		now := s.Clock.Now()
		want := []moderation.Reported{
			{PlayerID: rude["Twice"].ID, Name: "Twice", Reports: 2, Latest: now},
			{PlayerID: rude["Once"].ID, Name: "Once", Reports: 1, Latest: now},
		}
		if diff := cmp.Diff(want, must(s.Services.Moderation.Reports(t.Context()))); diff != "" {
			t.Error(diff)
		}

		for range 19 {
			report(oryx, ibis.ID).Want(204)
		}
		report(oryx, ibis.ID).Refused(429, "rate_limited")
		s.Clock.Advance(30 * 24 * time.Hour)
		if left := must(s.Services.Moderation.Reports(t.Context())); len(left) > 0 {
			t.Errorf("after 30 days: %v", left)
		}
	})
}

// playDays has each player play on from the server's date: P is par, w another win, and r a resignation.
func playDays(s apitest.Server, days int, games map[string]string) map[string]apitest.Client {
	players := map[string]apitest.Client{}
	for name := range games {
		players[name] = s.NewPlayer(name)
	}
	for day := range days {
		s.Clock.Advance(time.Duration(min(day, 1)) * 24 * time.Hour)
		win := s.Win("today")
		for name, played := range games {
			body, plays := map[byte]object{'P': {"log": win}, 'w': {"log": "D U " + win}, 'r': givingUp}[played[day]]
			if plays {
				players[name].Post("/daily/today/results", body).Want(201)
			}
		}
	}
	return players
}

func TestSuspectsAreThoseBeyondBlindPlay(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	players := playDays(s, 14, map[string]string{
		"Convert":  "wrwwPPPPPPPPPP",
		"Careful":  "PPPPPPwPPPPPPP",
		"Lucky":    "wwwwwPPPPPPPPP",
		"Good":     "wPwwwPwwPwwrwP",
		"Unlisted": "PPPPPPPPPPPPPP",
	})
	must(s.Services.Moderation.SetUnlisted(t.Context(), players["Unlisted"].ID, true))
	want := []moderation.Suspect{
		// 4^14 / (1 + 14*3), and 4^10.
		{PlayerID: players["Careful"].ID, Name: "Careful", Run: moderation.Run{Results: 14, AtPar: 13, OneIn: 6_242_685}},
		{PlayerID: players["Convert"].ID, Name: "Convert", Run: moderation.Run{Results: 10, AtPar: 10, OneIn: 1_048_576}},
	}
	if diff := cmp.Diff(want, must(s.Services.Moderation.Suspects(t.Context(), moderation.DefaultOdds))); diff != "" {
		t.Error(diff)
	}
	s.Clock.Advance((moderation.RecentDays - 9) * 24 * time.Hour)
	if left := must(s.Services.Moderation.Suspects(t.Context(), moderation.DefaultOdds)); len(left) > 0 {
		t.Errorf("with nine recent results each: %v", left)
	}
}

func TestStatsCountFinishersAndWhoComesBack(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	if days := must(s.Services.Moderation.Stats(t.Context())); len(days) > 0 {
		t.Errorf("with no results: %v", days)
	}
	players := playDays(s, 9, map[string]string{
		"Daily":  "wwwwwwwww",
		"Weekly": "r......w.",
		"Once":   "w........",
		"Early":  ".r.....r.",
		"Newest": "........P",
	})
	players["Newest"].Post("/daily/2026-12-01/results", givingUp).Want(201, "ranked", "false")
	players["Once"].Delete("/me").Want(204)
	var got []string
	count := func(n *int) any {
		if n == nil {
			return "-"
		}
		return *n
	}
	for _, day := range must(s.Services.Moderation.Stats(t.Context())) {
		got = append(got, fmt.Sprintf("%s %d %.2f %d %v %v", day.Date, day.Finishers, day.WonShare, day.NewPlayers, count(day.BackNextDay), count(day.BackNextWeek)))
	}
	want := `2026-12-25 3 0.67 3 1 2
2026-12-26 2 0.50 1 0 0
2026-12-27 1 1.00 0 0 -
2026-12-28 1 1.00 0 0 -
2026-12-29 1 1.00 0 0 -
2026-12-30 1 1.00 0 0 -
2026-12-31 1 1.00 0 0 -
2027-01-01 3 0.67 0 0 -
2027-01-02 2 1.00 1 - -`
	if diff := cmp.Diff(want, strings.Join(got, "\n")); diff != "" {
		t.Error(diff)
	}
}

func TestAMergeCarriesBeingUnnamedOrUnlisted(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis, shy := s.NewPlayer("Ibis"), s.As(s.Post("/players", object{"anonymous": true}).Want(201))
	shy.Post(results, givingUp).Want(201)
	ibis.Post("/me/merge", object{"token": shy.Token}).Want(200, "done", "true")
	s.Get(board).Want(200, "entries.0.id", ibis.Get("/me/results/today").Text("id"), "entries.0.player.name", "")

	fresh, bot := s.NewPlayer("Fresh"), s.NewPlayer("Bot")
	must(s.Services.Moderation.SetUnlisted(t.Context(), bot.ID, true))
	fresh.Post("/me/merge", object{"token": bot.Token}).Want(200, "done", "true")
	fresh.Post(results, givingUp).Want(201, "unlisted", "true")
}

func TestAVisitorReportsANameWithoutBecomingAPlayer(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	rude := s.NewPlayer("Rude")
	path := "/players/" + rude.ID + "/reports"
	s.From("198.51.100.1:1").Post(path, nil).Want(204)
	for range 20 {
		s.From("198.51.100.2:1").Post(path, nil).Want(204)
	}
	s.From("198.51.100.2:1").Post(path, nil).Refused(429, "rate_limited")
	if listed := must(s.Services.Moderation.Reports(t.Context())); len(listed) != 1 || listed[0].Reports != 2 {
		t.Errorf("%+v", listed)
	}
	for key, item := range storetest.Dump(t, table) {
		if key.Sort == "PROFILE" && !strings.Contains(key.Partition, rude.ID) || strings.Contains(key.String()+string(item.Data), "198.51") {
			t.Errorf("%s is stored", key)
		}
	}
}

func TestAMarkFollowsThePersonInEitherDirection(t *testing.T) {
	for _, when := range []string{"before", "after", "after the guest is deleted"} {
		for _, onGuest := range []bool{true, false} {
			s := apitest.NewServer(t, storetest.Local(t))
			ibis, guest := s.NewPlayer("Ibis"), s.NewPlayer("Guest")
			friends := "/challenges/" + ibis.Post("/challenges", object{"deal": 1}).Want(201).Text("id")
			ibis.Post(friends+"/results", givingUp).Want(201)
			ibis.Post(results, givingUp).Want(201)
			guest.Post("/daily/2026-12-24/results", givingUp).Want(201)
			markAt := func(now string) {
				if id := map[bool]string{true: guest.ID, false: ibis.ID}[onGuest]; now == when {
					must(0, s.Services.Moderation.SetHidden(t.Context(), id, true))
					must(s.Services.Moderation.SetUnlisted(t.Context(), id, true))
				}
			}
			markAt("before")
			ibis.Post("/me/merge", object{"token": guest.Token}).Want(200, "done", "true")
			markAt("after")
			guest.Delete("/me").Want(204)
			markAt("after the guest is deleted")
			for _, path := range []string{board, "/daily/2026-12-24/leaderboard"} {
				s.Get(path).Want(200, "players", "0", "entries.#", "0")
			}
			s.Get(friends+"/leaderboard").Want(200, "entries.#", "1", "entries.0.player.name", "")
		}
	}
}

func TestAnUploadThatAnUnlistingOvertakesStaysOffTheBoard(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		slow := &storetest.Interruptible{Table: table}
		s := apitest.NewServer(t, slow)
		bot := s.NewPlayer("Bot")
		slow.BeforeWrite("RESULT#", func() { must(s.Services.Moderation.SetUnlisted(t.Context(), bot.ID, true)) })
		bot.Post(results, givingUp).Want(201, "unlisted", "true")
		s.Get(board).Want(200, "players", "0", "entries.#", "0")
	})
}

func TestANamelessRowCanBeUnlisted(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	gone, shy := s.NewPlayer("Gone"), s.As(s.Post("/players", object{"anonymous": true}).Want(201))
	shy.Post(results, givingUp).Want(201)
	gone.Post(results, givingUp).Want(201)
	gone.Delete("/me").Want(204)
	for id := range strings.FieldsSeq(s.Get(board).Want(200, "players", "2").Text("entries.*.player.id")) {
		if boards := must(s.Services.Moderation.SetUnlisted(t.Context(), id, true)); boards != 1 {
			t.Errorf("%s was on %d boards", id, boards)
		}
	}
	s.Get(board).Want(200, "players", "0", "entries.#", "0")
	wantNoRepairs(t, s)
	for _, id := range []string{"", "nobody", "0123456789abcdef", "2026-12-25-0123456789abcdef"} {
		if _, err := s.Services.Moderation.SetUnlisted(t.Context(), id, true); !problem.Is(err, problem.NotFound) {
			t.Errorf("%q: %v", id, err)
		}
	}
}
