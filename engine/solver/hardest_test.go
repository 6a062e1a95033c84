package solver_test

import (
	"os"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func hardestGames() (hardest []engine.Game) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/hardest.txt")))) {
		if fields := strings.SplitN(line, " ", 3); fields[0] != "#" {
			rules, goal, deck := must(engine.ParseRules(fields[0])), must(engine.ParseGoal(fields[1])), must(engine.ParseDeck(fields[2]))
			hardest = append(hardest, fixtures.Setup(deck, rules, goal).NewGame())
		}
	}
	return hardest
}

func TestTheServersBudgetBoundsTheHardestDecks(t *testing.T) {
	t.Parallel()
	s, met := solver.Solver{Budget: solver.ServerBudget}, map[solver.Outcome]int{}
	for _, game := range hardestGames() {
		solution := must(s.Solve(t.Context(), game))
		if met[solution.Outcome]++; solution.Outcome != solver.Winnable {
			continue
		}
		if end := must(game.Setup().Replay(solution.Log)); end.Status() != engine.Won {
			t.Errorf("%s: %v does not win", games.Describe(game), solution.Log)
		}
	}
	if met[solver.Winnable] == 0 || met[solver.Unknown] == 0 {
		t.Errorf("want some solved and some too hard; met %v", met)
	}
}
