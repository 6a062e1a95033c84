package solver_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func TestAGameReviewedAsItIsPlayedGetsTheSameReview(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		var memo solver.Memo
		for _, deck := range quickDecks(t, rules, fixtures.Runs(2, 20)) {
			setup, game := setupOf(deck, rules), engine.NewGame(deck, rules)
			var log engine.Log
			for len(log) < 80 && game.Status() == engine.Playing {
				moves := game.LegalMoves()[:1]
				if game.CanUndo() {
					moves = slices.Concat(slices.Repeat(moves, 30), game.LegalMoves(), slices.Repeat(engine.Log{engine.Undo}, 5), engine.Log{engine.Restart}[:len(log)%2])
				}
				move := moves[random.IntN(len(moves))]
				game, log = games.Played(game, move), append(log, move)
				judged := 0
				got := must(s.Review(t.Context(), setup, log, solver.ReviewOptions{Memo: &memo, Progress: func(float64) { judged++ }}))
				if judged != 1 {
					t.Fatalf("%v, %v: %d rows were judged for one move", deck, log, judged)
				}
				if len(log)%40 == 0 || game.Status() != engine.Playing {
					if want := reviewOf(t, new(solver.Solver), setup, log); !reflect.DeepEqual(got, want) {
						t.Fatalf("%v, %v:\n%s, want\n%s", deck, log, must(got.MarshalJSON()), must(want.MarshalJSON()))
					}
				}
			}
		}
	})
}

func TestAMemoStartsAfreshWhereItsWorkIsNoUse(t *testing.T) {
	var s solver.Solver
	var memo solver.Memo
	setup := setupOf(quickDecks(t, engine.Classic, 1)[0], engine.Classic)
	long := slices.Repeat(append(slices.Repeat(engine.Log{engine.Draw}, 24), engine.Reset), 9)
	for _, log := range []engine.Log{long, long[:210], long[:3], nil, long[:5]} {
		if got := must(s.Review(t.Context(), setup, log, solver.ReviewOptions{Memo: &memo})); !reflect.DeepEqual(got, reviewOf(t, &s, setup, log)) {
			t.Errorf("after %d moves: %+v", len(log), got)
		}
	}
}
