package apitest

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// Win returns a shortest win of a date's daily.
func (c Client) Win(date string) string { c.t.Helper(); return c.WinOf("daily-" + date) }

// WinOf returns a shortest win of a challenge, worked out from what the API says of it.
func (c Client) WinOf(id string) string {
	c.t.Helper()
	var told leaderboard.Description
	if err := json.Unmarshal(c.Get("/challenges/"+id).Want(http.StatusOK).Body, &told); err != nil {
		c.t.Fatal(err)
	}
	solution, err := new(solver.Solver).Solve(c.t.Context(), fixtures.Setup(*told.Deck, told.Rules, told.Goal).NewGame())
	if err != nil {
		c.t.Fatal(err)
	}
	return solution.Log.String()
}

// Tour calls every route with success, on a table with no results and a
// calendar that began a week ago or more. Each function that can deal is the
// first to ask for one date.
func Tour(t testing.TB, handler http.Handler, publicURL string) {
	t.Helper()
	anyone := New(t, handler)
	today, err := calendar.Parse(anyone.Get("/daily/today").Want(http.StatusOK).Text("date"))
	if err != nil {
		t.Fatal(err)
	}
	ibis, oryx := anyone.NewPlayer("Ibis"), anyone.NewPlayer("Oryx")
	tourVerification(anyone, today)
	tourDaily(anyone, ibis, oryx, today)
	tourCheckpoints(ibis, today)
	tourSigningIn(anyone, ibis, publicURL)
	tourLeagues(ibis, oryx, today)
	tourChallenges(anyone, ibis, oryx, today)
	tourAccount(anyone, ibis, oryx, today)
}

func tourVerification(anyone Client, today calendar.Date) {
	anyone.Get("/health").Want(http.StatusOK, "status", "ok")
	anyone.Get("/reminder.ics").Want(http.StatusOK)
	anyone.Get("/openapi.json").Want(http.StatusOK, "openapi", "3.1.0")
	anyone.Post("/verify", Object{"date": today - 3, "log": "D U"}).Want(http.StatusOK, "valid", "true", "moves", "2")
	anyone.Post("/verify/batch", []Object{{"deal": 1, "log": "Kc"}, {"deal": 1, "log": "R"}}).Want(http.StatusOK, "*.valid", "true false")
}

func tourDaily(anyone, ibis, oryx Client, today calendar.Date) {
	date := today.String()
	win := anyone.Win(date)
	oryx.Post("/daily/"+date+"/results", Object{"log": "D", "resign": true}).Want(http.StatusCreated, "outcome", "resigned")
	result := ibis.Post("/daily/"+date+"/results", Object{"log": win, "elapsedMs": 61000, "playedOn": date})
	result.Want(http.StatusCreated, "outcome", "won", "rank", "1", "moves", result.Text("par"))
	oryx.Post("/daily/"+date+"/results", Object{"log": win}).Want(http.StatusOK, "solvedLater", "true")
	ibis.Post("/daily/"+(today-4).String()+"/results", Object{"log": "", "resign": true}).Want(http.StatusCreated, "ranked", "false")
	anyone.Get("/daily/"+date+"/leaderboard").Want(http.StatusOK, "entries.*.player.name", "Ibis Oryx", "entries.*.rank", "1 2")
	anyone.Get("/daily/" + (today - 5).String() + "/solution").Want(http.StatusOK)
	anyone.Get("/results/"+result.Text("id")).Want(http.StatusOK, "player.name", "Ibis")
	ibis.Get("/me/results/"+date).Want(http.StatusOK, "log", win)
	anyone.CheckReceipt(ibis.Receipt("daily-"+date)).Want(http.StatusOK, "jti", result.Text("id"))
	ibis.Get("/me/results").Want(http.StatusOK, "entries.*.ranked", "true false")
	ibis.Get("/me/calendar").Want(http.StatusOK, "entries.*.inStreak", "false true")
}

func tourCheckpoints(ibis Client, today calendar.Date) {
	date := (today - 6).String()
	path := "/me/checkpoints/" + date
	first := ibis.With("If-None-Match", "*").Do(http.MethodPut, path, Object{"date": date, "log": "D"}).Want(http.StatusCreated)
	ibis.With("If-Match", first.Header.Get("ETag")).Do(http.MethodPut, path, Object{"date": date, "log": "D D"}).Want(http.StatusOK)
	ibis.Get(path).Want(http.StatusOK, "log", "D D")
	ibis.Do(http.MethodPut, "/me/checkpoints/game-1", Object{"deal": 1, "log": "D", "ended": true}).Want(http.StatusCreated)
	ibis.Get("/me/checkpoints").Want(http.StatusOK, "entries.*.slot", date)
}

func tourSigningIn(anyone, ibis Client, publicURL string) {
	linkCode := ibis.Post("/me/link-codes", nil).Want(http.StatusCreated).Text("code")
	linked := anyone.As(anyone.Post("/tokens", Object{"linkCode": linkCode}).Want(http.StatusCreated, "id", ibis.ID))
	ibis.Post("/me/recovery-key", nil).Want(http.StatusCreated)
	key := ibis.Post("/me/recovery-key", nil).Want(http.StatusCreated).Text("recoveryKey")
	anyone.Post("/tokens", Object{"recoveryKey": key}).Want(http.StatusCreated, "id", ibis.ID)
	draft := Object{"recoveryKey": ibis.Post("/me/recovery-key/draft", nil).Want(http.StatusCreated).Text("recoveryKey")}
	ibis.Post("/me/recovery-key/confirm", draft).Want(http.StatusNoContent)
	ticket := anyone.Post("/tokens/preview", draft).Want(http.StatusOK, "player.id", ibis.ID).Text("ticket")
	anyone.As(anyone.Post("/tokens", Object{"ticket": ticket}).Want(http.StatusCreated)).Delete("/me/devices/current").Want(http.StatusNoContent)
	passkey, answer := ibis.MakePasskey(publicURL)
	added := ibis.Post("/me/passkeys", answer).Want(http.StatusCreated)
	anyone.Post("/tokens", anyone.OfferPasskey(passkey)).Want(http.StatusCreated, "id", ibis.ID)
	ibis.Get("/me/passkeys").Want(http.StatusOK, "entries.*.id", added.Text("id"))
	ibis.Delete("/me/passkeys/" + added.Text("id")).Want(http.StatusNoContent)
	ibis.Get("/me/devices").Want(http.StatusOK, "entries.#", "4")
	linked.Delete("/me/devices/current").Want(http.StatusNoContent)
}

func tourLeagues(ibis, oryx Client, today calendar.Date) {
	path := "/leagues/" + ibis.Post("/leagues", Object{"name": "Supper"}).Want(http.StatusCreated).Text("id")
	ibis.Do(http.MethodPatch, path, Object{"name": "Breakfast"}).Want(http.StatusOK, "name", "Breakfast")
	invite := ibis.Post(path+"/invite-code", nil).Want(http.StatusCreated).Text("inviteCode")
	oryx.Post("/leagues/preview", Object{"inviteCode": invite}).Want(http.StatusOK, "name", "Breakfast")
	oryx.Post("/leagues/join", Object{"inviteCode": invite}).Want(http.StatusOK, "name", "Breakfast")
	oryx.Get("/leagues").Want(http.StatusOK, "entries.*.memberCount", "2")
	oryx.Get(path).Want(http.StatusOK, "members.*.name", "Ibis Oryx")
	oryx.Get(path+"/daily/"+today.String()).Want(http.StatusOK, "entries.*.rank", "1 2")
	oryx.Get("/me/places/"+today.String()).Want(http.StatusOK, "entries.*.rank", "2")
	oryx.Get(path+"/standings/"+today.String()).Want(http.StatusOK, "week.entries.*.won", "1 0")
	bot := ibis
	bot.Token = ibis.Post(path+"/read-key", nil).Want(http.StatusCreated).Text("readKey")
	event := ibis.With("Idempotency-Key", "cup").Post("/challenges", Object{"random": true, "league": strings.TrimPrefix(path, "/leagues/")}).Want(http.StatusCreated)
	bot.Get(path+"/challenges").Want(http.StatusOK, "entries.*.kind", "event")
	ibis.Delete("/challenges/" + event.Text("id")).Want(http.StatusNoContent)
	ibis.Delete(path + "/read-key").Want(http.StatusNoContent)
	ibis.Delete(path + "/members/" + oryx.ID).Want(http.StatusNoContent)
	ibis.Delete(path).Want(http.StatusNoContent)
}

func tourChallenges(anyone, ibis, oryx Client, today calendar.Date) {
	anyone.Get("/deals/1?goal=score:10").Want(http.StatusOK, "par", "2")
	bonus, closed := "/challenges/bonus-"+today.String(), "/challenges/daily-"+(today-5).String()
	oryx.Post(bonus+"/results", Object{"log": "D", "resign": true}).Want(http.StatusCreated)
	anyone.Get(bonus+"/leaderboard").Want(http.StatusOK, "players", "1")
	anyone.Get(closed + "/solution").Want(http.StatusOK)
	anyone.Get(closed + "/games").Want(http.StatusOK)

	path := "/challenges/" + oryx.Post("/challenges", Object{"deal": 1, "goal": "score:10"}).Want(http.StatusCreated).Text("id")
	anyone.Get(path).Want(http.StatusOK, "createdBy.name", "Oryx")
	result := ibis.Post(path+"/results", Object{"log": "Kc Kh"}).Want(http.StatusCreated, "outcome", "won")
	ibis.Get(path+"/games").Want(http.StatusOK, "entries.*.log", "Kc Kh")
	ibis.Get("/me"+path+"/result").Want(http.StatusOK, "rank", "1")
	ibis.Get("/results/"+result.Text("id")).Want(http.StatusOK, "challenge", result.Text("challenge"))
	oryx.Get("/me/challenges").Want(http.StatusOK, "entries.0.answeredBy.*.name", "Ibis")
}

func tourAccount(anyone, ibis, oryx Client, today calendar.Date) {
	ibis.Do(http.MethodPatch, "/me", Object{"name": "Sacred Ibis"}).Want(http.StatusOK, "name", "Sacred Ibis")
	oryx.Post("/players/"+ibis.ID+"/reports", nil).Want(http.StatusNoContent)
	ibis.Get("/me?today="+today.String()).Want(http.StatusOK, "streak", "1")
	ibis.Get("/me/export").Want(http.StatusOK, "results.#", "2", "checkpoints.#", "2")
	oryx.Post("/leagues", Object{"name": "Supper"}).Want(http.StatusCreated)
	heir := anyone.NewPlayer("Heir")
	heir.Post("/me/merge", Object{"token": oryx.Token}).Want(http.StatusOK, "moved.*", today.String(), "done", "true")
	for _, leaver := range []Client{ibis, oryx, heir} {
		leaver.Delete("/me").Want(http.StatusNoContent)
	}
}
