package challenge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var todaysDate = must(calendar.Parse(today))

func generate(t *testing.T, kind challenge.Kind, date, weekFrom calendar.Date) challenge.Challenge {
	return must(challenge.Generator{Secret: "s", WeekFrom: weekFrom}.Generate(t.Context(), kind, date))
}

func TestTheWeekRisesFromMondayToSunday(t *testing.T) {
	monday := todaysDate.Monday()
	for i, grade := range []int{1, 2, 2, 3, 3, 4, 5} {
		date := monday + calendar.Date(i)
		plain, graded := generate(t, challenge.Daily, date, date+1), generate(t, challenge.Daily, date, monday)
		game := must(graded.Setup().Replay(graded.Solution))
		if graded.Difficulty != grade || solver.Difficulty(graded.Setup()) != grade || game.Status() != engine.Won {
			t.Errorf("%s has grade %d, and its solution leaves it %s", date, graded.Difficulty, game.Status())
		}
		// The attempts are the same ones, so the first that can be won is kept if it has the grade.
		if (plain.Difficulty == grade) != (plain.Deck == graded.Deck) || graded.Attempt < plain.Attempt {
			t.Errorf("%s is attempt %d, and without the week %d of grade %d", date, graded.Attempt, plain.Attempt, plain.Difficulty)
		}
	}
}

func TestAWeekOfBonusesMeetsEveryRuleSetAndGoal(t *testing.T) {
	met := map[string]bool{}
	for day := range calendar.Date(7) {
		bonus := generate(t, challenge.Bonus, todaysDate+day, calendar.Never)
		game, rate := must(bonus.Setup().Replay(bonus.Solution)), solver.WinRate(bonus.Setup())
		if game.Status() != engine.Won || bonus.Par != game.Moves() || bonus.Par < 15 || bonus.Par > 46 || rate < 0.2 || rate > 0.9 {
			t.Errorf("%s is %s by its solution, and won %v of the time", bonus, game.Status(), rate)
		}
		sort, _, _ := strings.Cut(bonus.Goal.String(), ":")
		met[sort], met[bonus.Rules.String()] = true, true
	}
	if got := fmt.Sprint(met); got != "map[cards:true classic:true clear:true one-pass:true parent-pair:true score:true three-pass:true]" {
		t.Errorf("the week has %s", got)
	}
}

func TestTheBonusHasItsOwnBoardAndAddsToTheBadge(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		const id, path = "bonus-" + today, "/challenges/bonus-" + today
		s := apitest.NewServer(t, table)
		ibis, ofDaily := s.NewPlayer("Ibis"), s.Get("/daily/"+today)
		s.Get("/challenges/bonus-today").Want(200, "id", id, "kind", "bonus", "name", "Bonus 359", "number", "359", "opensAt", ofDaily.Text("opensAt"), "closesAt", ofDaily.Text("closesAt"))
		ibis.Post(path+"/results", givingUp).Want(201, "date", today, "challenge", id)
		ibis.Get("/me/calendar").Want(200, "bonus.*.outcome", "resigned", "bonus.0.medal", absent)
		result := ibis.Post(path+"/results", object{"log": s.WinOf(id), "playedOn": today}).Want(200, "medal", "bronze").Text("id")
		ibis.Post("/challenges/bonus-2026-12-01/results", object{"log": s.WinOf("bonus-2026-12-01")}).Want(201, "ranked", "false", "medal", "perfect")

		ibis.Get("/me/calendar").Want(200, "entries.#", "0", "bonus.*.medal", "perfect bronze", "badges.11.points", "5", "badges.11.tiers.3", "78")
		ibis.Get("/me").Want(200, "streak", "0")
		ibis.Get("/me/results").Want(200, "entries.#", "0")
		s.Get("/daily/today/leaderboard").Want(200, "players", "0")
		s.Get(path+"/leaderboard").Want(200, "entries.*.id", result)
		s.Get("/results/"+result).Want(200, "challenge", id, "log", absent)
		ibis.Get(path+"/games").Refused(403, "not_closed")
		s.Clock.Set("2026-12-26T12:00:00Z")
		s.Get(path+"/games").Want(200, "entries.*.log", "D")
	})
}
