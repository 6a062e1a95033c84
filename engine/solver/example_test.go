package solver_test

import (
	"context"
	"fmt"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func ExampleSolver_Solve() {
	deck, _ := engine.Deal(1)
	var s solver.Solver
	solution, _ := s.Solve(context.Background(), engine.NewGame(deck, engine.Classic))
	fmt.Println(solution.Outcome, len(solution.Log), solution.Log[:4])
	// Output: winnable 65 Kc Kh 5h+8s D
}

func ExampleSolver_Hint() {
	deck, _ := engine.Deal(1)
	log, _ := engine.ParseLog("Kc Kh")
	game, _ := fixtures.Setup(deck, engine.Classic, engine.Clear).Replay(log)
	s := solver.Solver{Budget: 1_000_000}
	hint, _ := s.Hint(context.Background(), game)
	fmt.Println(hint.Outcome, hint.Move, hint.MovesToWin)
	// Output: winnable 5h+8s 63
}

func ExampleSolver_Review() {
	deck, _ := engine.Deal(1)
	log, _ := engine.ParseLog("Kc Kh D U 5h+8s")
	var s solver.Solver
	review, _ := s.Review(context.Background(), fixtures.Setup(deck, engine.Classic, engine.Clear), log)
	for _, m := range review.Mistakes {
		fmt.Println("move", m.At, m.Move, "cost", m.Cost, "better", m.Better)
	}
	// Output: move 3 D cost 2 better 5h+8s
}

func ExampleDifficulty() {
	easy, _ := engine.Deal(2)
	hard, _ := engine.Deal(5)
	fmt.Println(solver.Difficulty(fixtures.Setup(easy, engine.Classic, engine.Clear)), solver.Difficulty(fixtures.Setup(hard, engine.Classic, engine.Clear)))
	// Output: 1 5
}
