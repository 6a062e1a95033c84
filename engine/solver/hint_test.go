package solver_test

import (
	"math/rand/v2"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func TestFollowingHintsWinsAtPar(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	for _, rules := range games.AllRules {
		seed := uint64(1)
		for par(t, &s, engine.Shuffle(seed), rules) == 0 {
			seed++
		}
		game := engine.NewGame(engine.Shuffle(seed), rules)
		for left := games.Distance(t, &s, game); left > 0; left-- {
			hint := must(s.Hint(t.Context(), game))
			if err := game.Play(hint.Move); err != nil || hint.Outcome != solver.Winnable || hint.MovesToWin != left {
				t.Fatalf("%v, %d moves from the win: %+v, %v", rules, left, hint, err)
			}
		}
		if hint := must(s.Hint(t.Context(), game)); game.Status() != engine.Won || hint != (solver.Hint{Outcome: solver.Winnable}) {
			t.Errorf("%v: at the end the game is %s and the hint %+v", rules, game.Status(), hint)
		}
	}
}

// undosToWinnable undoes one move at a time, and gives 0 if that never helps.
func undosToWinnable(t *testing.T, s *solver.Solver, game engine.Game) int {
	t.Helper()
	for undos := 1; game.Play(engine.Undo) == nil; undos++ {
		if must(s.Winnable(t.Context(), game)) == solver.Winnable {
			return undos
		}
	}
	return 0
}

func TestHintCountsTheUndosBack(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, wayBack, none := rand.New(rand.NewPCG(4, 0)), 0, 0
	for seed := range uint64(80) {
		game, _ := games.Wander(engine.NewGame(engine.Shuffle(seed), games.AllRules[seed%4]), random, 0, false)
		if games.Distance(t, &s, game) != games.NoWin {
			continue
		}
		want := solver.Hint{Outcome: solver.Unwinnable, Undos: undosToWinnable(t, &s, game)}
		if got := must(s.Hint(t.Context(), game)); got != want {
			t.Errorf("%s: %+v, want %+v", games.Describe(game), got, want)
		}
		if want.Undos > 0 {
			wayBack++
		} else {
			none++
		}
	}
	if wayBack < 10 || none < 10 {
		t.Errorf("%d games with a way back and %d without: want at least 10 of each", wayBack, none)
	}
}
