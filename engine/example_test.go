package engine_test

import (
	"fmt"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func ExampleSetup_Replay() {
	deck, _ := engine.Deal(1)
	log, _ := engine.ParseLog("K♣ draw kh 6s+7h")
	game, err := fixtures.Setup(deck, engine.Classic, engine.Clear).Replay(log)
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
