package engine_test

import (
	"fmt"

	"github.com/pyramid-daily/pyramid/engine"
)

func ExampleSetup_Replay() {
	deck, _ := engine.Deal(1)
	log, _ := engine.ParseLog("K♣ draw kh 6s+7h")
	setup, _ := engine.NewSetup(deck, engine.Classic, engine.Clear)
	game, err := setup.Replay(log)
	fmt.Println(game.Moves(), game.CardsLeft(), game.Status())
	fmt.Println(err)
	// Output:
	// 3 26 playing
	// move 4, 6s+7h: 6s is still covered by Td and 8s
}

func ExampleGame_LegalMoves() {
	deck, _ := engine.Deal(1)
	game := engine.NewGame(deck, engine.Classic)
	fmt.Println(game.LegalMoves())
	// Output: [Kc Kh D]
}

func ExampleNewSetup() {
	deck, _ := engine.Deal(1)
	goal, _ := engine.ParseGoal("cards:K")
	setup, _ := engine.NewSetup(deck, engine.OnePass, goal)
	game := setup.NewGame()
	fmt.Println(game.Lacking(), "kings to go")

	deck[0] = deck[1]
	_, err := engine.NewSetup(deck, engine.OnePass, goal)
	fmt.Println(err)
	// Output:
	// 4 kings to go
	// the deck must hold each card once; missing: 7d; repeated: 9c
}

func ExampleParseLog() {
	log, _ := engine.ParseLog("1. Remove 8♣ and 5♣\n2. Draw")
	fmt.Println(log)
	_, err := engine.ParseLog("D D 6h+7x")
	fmt.Println(err)
	// Output:
	// 5c+8c D
	// move 3 (line 1, column 5): "6h+7x" is not a move: write D, R, U, S, a king like Kh or a pair like 6h+7s
}
