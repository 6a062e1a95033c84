package daily_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func TestAWeekOfBonusesMeetsEveryRuleSetAndGoal(t *testing.T) {
	met := map[string]bool{}
	for day := range calendar.Date(7) {
		deal := must(daily.GenerateBonus(t.Context(), "s", todaysDate+day))
		game := must(fixtures.Setup(deal.Deck, deal.Rules, deal.Goal).Replay(deal.Solution))
		rate := solver.WinRate(fixtures.Setup(deal.Deck, deal.Rules, deal.Goal))
		if game.Status() != engine.Won || deal.Par != game.Moves() || deal.Par < 15 || deal.Par > 46 || rate < 0.2 || rate > 0.9 {
			t.Errorf("%+v is %s by its solution, and won %v of the time", deal, game.Status(), rate)
		}
		sort, _, _ := strings.Cut(deal.Goal.String(), ":")
		met[sort], met[deal.Rules.String()] = true, true
	}
	if got := fmt.Sprint(met); got != "map[cards:true classic:true clear:true one-pass:true parent-pair:true score:true three-pass:true]" {
		t.Errorf("the week has %s", got)
	}
}

func TestTheBonusHasItsOwnBoardAndAddsToTheBadge(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		const id, path = "bonus-" + today, "/challenges/bonus-" + today
		ibis, ofDaily := w.NewPlayer("Ibis"), w.Get("/daily/"+today)
		w.Get("/challenges/bonus-today").Want(200, "id", id, "kind", "bonus", "name", "Bonus 359", "opensAt", ofDaily.Text("opensAt"), "closesAt", ofDaily.Text("closesAt"))
		ibis.Post(path+"/results", givingUp).Want(201, "date", today, "challenge", id)
		ibis.Get("/me/calendar").Want(200, "bonus.*.outcome", "resigned", "bonus.0.medal", absent)
		result := ibis.Post(path+"/results", object{"log": w.WinOf(id), "playedOn": today}).Want(200, "medal", "bronze").Text("id")
		ibis.Post("/challenges/bonus-2026-12-01/results", object{"log": w.WinOf("bonus-2026-12-01")}).Want(201, "ranked", "false", "medal", "perfect")

		ibis.Get("/me/calendar").Want(200, "entries.#", "0", "bonus.*.medal", "perfect bronze", "badges.11.points", "5", "badges.11.tiers.3", "78")
		ibis.Get("/me").Want(200, "streak", "0")
		ibis.Get("/me/results").Want(200, "entries.#", "0")
		w.Get(boardPath).Want(200, "players", "0")
		w.Get(path+"/leaderboard").Want(200, "entries.*.id", result)
		w.Get("/results/"+result).Want(200, "challenge", id, "log", absent)
		ibis.Get(path+"/games").Refused(403, "not_closed")
		w.Clock.Set(afterTheClose)
		w.Get(path+"/games").Want(200, "entries.*.log", "D")
	})
}
