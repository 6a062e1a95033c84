package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// quickDeck is won in 16 moves without a draw; its stock starts 6h 7h.
const (
	quickDeck = `Kc
		Qd Ad
		Jd 2d Kd
		Td 3d 9d 4d
		8d 5d 7d 6d Kh
		Qc Ac Jc 2c Tc 3c
		9c 4c 8c 5c 7c 6c Ks
		6h 7h Ah 2h 3h 4h 5h 8h 9h Th Jh Qh As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs`
	quickWin = "4c+9c 5c+8c 6c+7c Ks Ac+Qc 2c+Jc 3c+Tc 5d+8d 6d+7d Kh 3d+Td 4d+9d 2d+Jd Kd Ad+Qd Kc"
)

func TestIllegalMovesAreExplained(t *testing.T) {
	wholeStock := strings.Repeat("D ", 24)
	emptied := "6h+7h D D D D D 5h+8h 4h+9h 3h+Th 2h+Jh Ah+Qh D D D D D D 6s+7s 5s+8s 4s+9s 3s+Ts 2s+Js As+Qs "
	for _, c := range []struct {
		rules                engine.Rules
		log, reason, message string
	}{
		{engine.Classic, "Kc", "covered", "move 1, Kc: Kc is still covered by Qd and Ad"},
		{engine.Classic, "4c+9c Ac+Qc", "covered", "move 2, Ac+Qc: Ac is still covered by 8c"},
		{engine.Classic, "6c", "not_a_king", "move 1, 6c: 6c is not a king, so it needs a partner"},
		{engine.Classic, "7c+5c", "wrong_sum", "move 1, 5c+7c: the pair sums to 12, not 13"},
		{engine.Classic, "6h+7c", "not_in_play", "move 1, 6h+7c: 6h is not in play: it is still in the stock"},
		{engine.Classic, "D D D 6c+7h", "not_in_play", "move 4, 6c+7h: 7h is not in play: it is in the waste, under Ah"},
		{engine.Classic, "Ks Ks", "already_removed", "move 2, Ks: Ks is not in play: it has already been removed"},
		{engine.Classic, "D U U", "nothing_to_undo", "move 3, U: there is nothing to undo"},
		{engine.Classic, "D S S", "nothing_to_undo", "move 3, S: there is nothing to undo"},
		{engine.Classic, "D R", "stock_not_empty", "move 2, R: the stock still has cards to draw"},
		{engine.Classic, wholeStock + "D", "stock_empty", "move 25, D: the stock is empty"},
		{engine.OnePass, wholeStock + "R", "no_pass_left", "move 25, R: no pass through the stock is left"},
		{engine.ThreePass, "D " + emptied + "R", "waste_empty", "move 25, R: the waste is empty"},
		{engine.Classic, quickWin + " U", "game_over", "move 17, U: the game is already won"},
	} {
		_, err := fixtures.Setup(parseDeck(t, quickDeck), c.rules, engine.Clear).Replay(parseLog(t, c.log))
		illegal, ok := errors.AsType[*engine.IllegalMoveError](err)
		if !ok || illegal.Reason != c.reason || err.Error() != c.message {
			t.Errorf("%s: got %#v, want %s: %s", c.log, err, c.reason, c.message)
		}
	}
}

func TestOutOfPlayNamesTheCards(t *testing.T) {
	for log, want := range map[string]string{
		"Kc":          "Kc [Qd Ad] true",
		"4c+9c Ac+Qc": "Ac [8c] true",
		"6h+7c":       "6h [] true",
		"D D D 6c+7h": "7h [Ah] true",
		"Ks Ks":       "Ks [] true",
		"7c+5c":       "Ac [] false",
		"6c+7c":       "Ac [] false",
		"D":           "Ac [] false",
	} {
		moves := parseLog(t, log)
		last := len(moves) - 1
		game, err := fixtures.Setup(parseDeck(t, quickDeck), engine.Classic, engine.Clear).Replay(moves[:last])
		if got := fmt.Sprint(game.OutOfPlay(moves[last])); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", log, got, err, want)
		}
	}
}

func TestEveryMoveValueIsPlayedOrRefused(t *testing.T) {
	accepted := 0
	for value := range 1 << 16 {
		game := engine.NewGame(parseDeck(t, quickDeck), engine.Classic)
		if game.Play(engine.Move(value)) == nil {
			accepted++
		}
	}
	// A draw, a king, and three pairs in either order.
	if accepted != 8 {
		t.Errorf("%d values were accepted", accepted)
	}
}
