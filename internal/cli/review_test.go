package cli_test

import (
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

func TestReviewOfAWin(t *testing.T) {
	win := clitest.Run(t, "", "solve", "--deal", "1").Stdout
	if got := clitest.Run(t, win, "review", "--deal", "1", "-"); got.Status != 0 || got.Stderr != "" || !strings.HasPrefix(got.Stdout, "Won in 65 moves, which is par.\n\n") {
		t.Errorf("got %+v", got)
	}
	clitest.Run(t, win, "review", "--deal", "1", "--json", "-").Expect(t, 0,
		`{"status":"won","moves":65,"cardsLeft":0,"winnable":true,"par":65,`, `,"lostAt":0,"mistakes":[]}`)
	clitest.Run(t, "D D S\n"+win, "review", "--deal", "1", "-").Expect(t, 0,
		"Won in 68 moves, 3 over the par of 65.\n  moves 1 to 3, from D: taken back, which cost 3 moves; best was Kc\n")
	clitest.Run(t, strings.Repeat("D ", 24)+"R\n"+win, "review", "--deal", "1", "-").Expect(t, 0, "25 over the par", ", D: cost ", "; better was ")
}

func TestReviewOfAnUnfinishedGame(t *testing.T) {
	clitest.Run(t, "", "review", "--deal", "1", clitest.WriteFile(t, "Kc Kh")).Expect(t, 0,
		"26 cards left after 2 moves. Par is 65.\nIt can still be won in 63 more moves, starting with 5h+8s.\n")
	clitest.Run(t, "Kc Kh", "review", "--deal", "1", "--json", "-").Expect(t, 0, `"next":"5h+8s","movesToWin":63}`)
	clitest.Run(t, "D", "review", "--deal", "3", "-").Expect(t, 0, "28 cards left after 1 move. This deal cannot be won")
}

func TestReviewOfALoss(t *testing.T) {
	const log = "5c+8c As+Qs D"
	clitest.Run(t, log, "review", "--deal", "31", "-").Expect(t, 0, "move 2, As+Qs: lost the game; better was D", "go back with 2 undos.")
	clitest.Run(t, log, "review", "--deal", "31", "--json", "-").Expect(t, 0, `"lostAt":2,`, `"cost":0,"lost":true,"undone":false}],"undos":2}`)
}

func TestReviewOfBadInput(t *testing.T) {
	clitest.Run(t, "D R", "review", "--deal", "1", "-").Expect(t, 1, "the log is illegal: move 2, R")
	clitest.Run(t, "D X", "review", "--deal", "1", "-").Expect(t, 2, `"X" is not a move`)
	clitest.Run(t, "", "review", "--deal", "1").Expect(t, 2, "give one log file")
}
