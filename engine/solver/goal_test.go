package solver_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func TestGoalVectors(t *testing.T) {
	t.Parallel()
	type vector struct {
		Deal, Par, Points int
		Goal              string
		Rules             engine.Rules
		Winnable          bool
	}
	var s solver.Solver
	for _, v := range fixtures.Vectors[vector](t, "goals.jsonl") {
		deck := must(engine.Deal(v.Deal))
		if v.Goal != "score:max" {
			if got := max(0, games.Distance(t, &s, fixtures.Setup(deck, v.Rules, must(engine.ParseGoal(v.Goal))).NewGame())); got != v.Par || (got > 0) != v.Winnable {
				t.Errorf("%+v: got par %d", v, got)
			}
			continue
		}
		points, solution, err := s.MostPoints(t.Context(), setupOf(deck, v.Rules))
		end := must(setupOf(deck, v.Rules).Replay(solution.Log))
		if err != nil || points != v.Points || end.Points() != points || len(solution.Log) != v.Par {
			t.Errorf("%+v: got %d points from %v, error %v", v, points, solution.Log, err)
		}
	}
}
