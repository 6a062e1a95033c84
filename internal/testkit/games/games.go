// Package games makes positions for the solver's tests, and solves them with no cuts.
package games

import (
	"fmt"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

// AllRules lists the rule sets.
var AllRules = []engine.Rules{engine.Classic, engine.ParentPair, engine.OnePass, engine.ThreePass}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Played returns a game after a legal move.
func Played(game engine.Game, move engine.Move) engine.Game {
	if err := game.Play(move); err != nil {
		panic(err)
	}
	return game
}

// NoWin is the distance of a position that cannot be won.
const NoWin = -1

// Distance returns the length of a shortest win, having checked that the engine
// accepts the win and that Winnable agrees.
func Distance(t *testing.T, s *solver.Solver, game engine.Game) int {
	t.Helper()
	solution := must(s.Solve(t.Context(), game))
	if outcome := must(s.Winnable(t.Context(), game)); outcome != solution.Outcome || outcome == solver.Unknown {
		t.Fatalf("%s: Winnable says %s and Solve %s", Describe(game), outcome, solution.Outcome)
	}
	if solution.Outcome == solver.Unwinnable {
		return NoWin
	}
	end := game
	for _, move := range solution.Log {
		if err := end.Play(move); err != nil {
			t.Fatalf("%s: %v: %v", Describe(game), solution.Log, err)
		}
	}
	if end.Status() != engine.Won {
		t.Fatalf("%s: %v does not win", Describe(game), solution.Log)
	}
	return len(solution.Log)
}

// Describe names a game in a failure.
func Describe(game engine.Game) string {
	return fmt.Sprintf("%v, %v, %v, %#v", game.Rules(), game.Goal(), game.Deck(), game.Position())
}

// InPiles returns the places of the stock and the waste.
func InPiles(game *engine.Game) uint64 { return game.Position().Stock | game.Position().Waste }
