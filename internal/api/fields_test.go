package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestAMisspeltFieldIsRefusedAndNothingIsStored(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	ibis := s.NewPlayer("Ibis")
	s.Get(todayPath).Want(200)
	before := storetest.Dump(t, table)
	for _, test := range []struct{ method, path, body, wrong, nearest string }{
		{"POST", "/players", `{"anonymus": true}`, "anonymus", "anonymous"},
		{"POST", "/challenges", `{"deal": 1, "leagueId": "x"}`, "leagueId", "league"},
		{"POST", resultsPath, `{"log": "D", "resign": true, "asisted": true}`, "asisted", "assisted"},
		{"PUT", "/me/checkpoints/free", `{"deal": 1, "log": "D", "rule": "one-pass"}`, "rule", "rules"},
		{"PATCH", "/me", `{"name": "Oryx", "par": 1}`, "par", "name"},
		{"GET", "/deals/1?rule=one-pass", "", "rule", "rules"},
		{"DELETE", "/me", `{"dryRun": true}`, "dryRun", ""},
		{"DELETE", "/me?dryRun=true", "", "dryRun", ""},
		{"POST", "/verify?rules=one-pass", `{"deal": 1, "log": "D"}`, "rules", ""},
		{"POST", "/players?anonymous=true", "", "anonymous", ""},
		{"POST", "/challenges?league=x", `{"deal": 1}`, "league", ""},
		{"POST", "/players", `{"anonymous": true, "Anonymous": false}`, "anonymous", ""},
		{"PATCH", "/me?anonymous=true", `{"name": "Oryx"}`, "anonymous", ""},
		{"GET", "/deals/1?rules=classic&rules=one-pass", "", "rules", ""},
		{"GET", "/me?todai=2026-12-24", "", "todai", "today"},
		{"GET", "/me/export?curser=x", "", "curser", "cursor"},
		{"GET", todayPath + "/leaderboard?curser=x", "", "curser", "cursor"},
	} {
		detail := ibis.Do(test.method, test.path, test.body).Refused(400, "bad_request").Text("detail")
		if !strings.Contains(detail, `"`+test.wrong+`"`) || test.nearest != "" && !strings.Contains(detail, `"`+test.nearest+`"`) {
			t.Errorf("%s: %s", test.path, detail)
		}
	}
	s.Get("/deals/1?rules=one-pass;goal=cards:7").Refused(400, "bad_request")
	wantUnchanged(t, table, before)
}

func TestWhatAReplySaysOfAGameMayBeSentBack(t *testing.T) {
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	saved := makeCheckpoint(ibis, "free", object{"deal": 1, "log": "D"}).Want(201)
	ibis.With("If-Match", saved.Header.Get("ETag")).Do(http.MethodPut, "/me/checkpoints/free", string(saved.Body)).Want(200)
	ibis.Post(resultsPath, object{"log": s.Win(today)}).Want(201)
	ibis.Post(resultsPath, string(ibis.Get("/me/results/"+today).Body)).Want(200)
	solved := `{"deal": 1, "winnable": true, "par": 2, "log": "Kc Kh", "most": 10, "blind": {"won": true}}`
	ibis.Do(http.MethodPut, "/me/checkpoints/solved", solved).Want(201, "moves", "2")
	numbered := strings.Replace(string(s.Get("/deals/1?goal=score:10").Body), `"deal":1,`, "", 1)
	ibis.Post("/challenges", numbered).Want(201, "par", "2")
}

// The bodies are those that the site of the last release sends, with every field that it can.
func TestAPageOfTheLastReleaseSignsUpSavesAndUploads(t *testing.T) {
	s := local(t)
	s.Post("/tokens", `{"cookie":true}`).Want(204)
	s.Post("/players", `{}`).Want(201)
	page := s.As(s.Post("/players", `{"anonymous":true}`).Want(201))
	page.Do(http.MethodPatch, "/me", `{"name":"Ibis"}`).Want(200)
	page.Do(http.MethodPatch, "/me", `{"anonymous":false}`).Want(200)

	const progress = `"elapsedMs":15230.399999976158,"playedOn":"2026-12-25","assisted":false}`
	deck := s.Get(todayPath).Want(200).Text("deck.*")
	league := page.Post("/leagues", `{"name":"Club"}`).Want(201).Text("id")
	page.Post("/challenges", `{"league":"`+league+`","name":"Cup","random":true,"rules":"classic","goal":"score:10",`+
		`"opensAt":"2026-12-25T18:00:00.000Z","closesAt":"2026-12-26T18:00:00.000Z"}`).Want(201)
	friends := page.Post("/challenges", `{"deal":1,"rules":"classic","goal":"score:10"}`).Want(201).Text("id")
	for slot, game := range map[string]string{
		today:       `{"date":"` + today + `","rules":"classic",`,
		"free":      `{"deck":"` + deck + `","rules":"one-pass",`,
		"free-goal": `{"deal":1,"rules":"classic","goal":"cards:K",`,
		friends:     `{"challenge":"` + friends + `","rules":"classic",`,
	} {
		etag := page.With("If-None-Match", "*").Do(http.MethodPut, "/me/checkpoints/"+slot, game+`"log":"D",`+progress).Want(201).Text("etag")
		page.With("If-Match", etag).Do(http.MethodPut, "/me/checkpoints/"+slot, game+`"log":"D D",`+progress).Want(200)
	}
	page.Post("/challenges/"+friends+"/results", `{"log":"Kc Kh","resign":false,`+progress).Want(201, "outcome", "won")

	// That page drops a result that lacks any of these, or in which one is of another type.
	upload := func(as apitest.Client, path, body string, status int, want ...string) {
		t.Helper()
		var kept struct {
			ID, Date, Outcome, ReceivedAt  *string
			Moves, CardsLeft, Par, Players *int
			Ranked, SolvedLater            *bool
		}
		reply := as.With("Content-Type", "application/json").Post(path, body).Want(status, want...).Body
		if err := json.Unmarshal(reply, &kept); err != nil || strings.Contains(fmt.Sprint(kept), "<nil>") {
			t.Errorf("%v: %s", err, reply)
		}
	}
	win := `{"log":"` + s.Win(today) + `","resign":false,`
	upload(page, resultsPath, win+progress, 201, "outcome", "won", "rank", "1")
	upload(page, resultsPath, win+progress, 200, "rank", "1")
	upload(page, "/challenges/bonus-"+today+"/results", `{"log":"`+s.WinOf("bonus-"+today)+`","resign":false,"elapsedMs":0}`, 201, "rank", "1")
	upload(s.NewPlayer("Coached"), resultsPath, win+`"elapsedMs":61000,"assisted":true}`, 201, "ranked", "false", "medal", "bronze")
	stuck := s.NewPlayer("Stuck")
	upload(stuck, resultsPath, `{"log":"D","resign":true,`+progress, 201, "outcome", "resigned")
	upload(stuck, resultsPath, win+progress, 200, "solvedLater", "true")
	page.Post("/players/"+stuck.ID+"/reports", nil).Want(204)
}

func TestCodesAndNumbersMayBeTypedInFullWidth(t *testing.T) {
	wide := func(text string) string { return strings.Map(func(char rune) rune { return char - '!' + '！' }, text) }
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	invite := ibis.Post("/leagues", object{"name": "Club"}).Want(201).Text("inviteCode")
	s.NewPlayer("Oryx").Post("/leagues/join", object{"inviteCode": wide(invite)}).Want(200)
	for field, code := range map[string]string{
		"linkCode":    ibis.Post("/me/link-codes", nil).Want(201).Text("code"),
		"recoveryKey": ibis.Post("/me/recovery-key", nil).Want(201).Text("recoveryKey"),
	} {
		s.Post("/tokens", object{field: wide(strings.ToLower(code))}).Want(201, "id", ibis.ID)
	}
	s.Get("/deals/"+url.PathEscape(wide("12"))+"?goal="+url.QueryEscape(wide("score:10"))).Want(200, "deal", "12")
	s.Get("/daily/"+url.PathEscape(wide("359"))+"/leaderboard?limit="+url.QueryEscape(wide("5"))).Want(200, "date", today)
}
