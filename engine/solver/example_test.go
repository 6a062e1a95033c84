package solver_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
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
	setup, _ := engine.NewSetup(deck, engine.Classic, engine.Clear)
	log, _ := engine.ParseLog("Kc Kh")
	game, _ := setup.Replay(log)
	s := solver.Solver{Budget: 1_000_000}
	hint, _ := s.Hint(context.Background(), game)
	text, _ := json.Marshal(hint)
	fmt.Println(string(text))
	// Output: {"outcome":"winnable","move":"5h+8s","movesToWin":63,"undos":0,"undosUnknown":false}
}

func ExampleSolver_Review() {
	deck, _ := engine.Deal(31)
	setup, _ := engine.NewSetup(deck, engine.Classic, engine.Clear)
	log, _ := engine.ParseLog("5c+8c As+Qs")
	var s solver.Solver
	review, _ := s.Review(context.Background(), setup, log, solver.ReviewOptions{})
	for _, row := range review.Rows {
		fmt.Println(row.At, row.Move, "lost:", row.Hindsight.Lost, "risk:", row.Fair.Risk)
	}
	fmt.Println(review.Loss.Why)
	// Output:
	// 1 5c+8c lost: false risk: 0
	// 2 As+Qs lost: true risk: 1
	// A♥ needed Q♠: the only other queens, Q♦, Q♣ and Q♥, lie behind it.
}

func ExampleSolver_FairHint() {
	deck, _ := engine.Deal(1)
	setup, _ := engine.NewSetup(deck, engine.Classic, engine.Clear)
	var s solver.Solver
	hint, _ := s.FairHint(context.Background(), setup, nil)
	fmt.Println(hint.Move, hint.Reason)
	// Output: Kc K♣ needs no partner and has to go, so taking it now costs nothing.
}

func ExampleDifficulty() {
	for _, number := range []int{2, 5} {
		deck, _ := engine.Deal(number)
		setup, _ := engine.NewSetup(deck, engine.Classic, engine.Clear)
		fmt.Println(solver.Difficulty(setup))
	}
	// Output:
	// 1
	// 5
}

func ExampleSolver_Answer() {
	layout, _ := engine.ParseLayout("K 6 7" + strings.Repeat(" -", 25) + " waste: 5 stock: 8")
	setup, _ := engine.NewSetupAt(layout, engine.Classic, engine.Clear)
	var s solver.Solver
	answer, _ := s.Answer(context.Background(), setup, solver.Question{})
	fmt.Println(answer.Outcome, answer.Log)
	// Output: winnable 6c+7c Kc
}
