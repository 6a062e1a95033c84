package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

// ending has the pyramid's top three cards left.
func ending(top, rest string) string { return top + strings.Repeat(" -", 25) + "\n" + rest }

func TestSolveFromAVerdictsPosition(t *testing.T) {
	verdict := clitest.Run(t, `{"deal":1,"log":"Kc Kh 5h+8s D","position":true}`, "verify", "--batch", "-").Stdout
	var found struct{ Log string }
	solved := clitest.Run(t, verdict, "solve", "--position", "-", "--json")
	solved.Expect(t, 0, `{"winnable":true,"par":61,"log":"`)
	if err := json.Unmarshal([]byte(solved.Stdout), &found); err != nil {
		t.Fatal(err)
	}
	clitest.Run(t, "Kc Kh 5h+8s D "+found.Log, "verify", "--deal", "1", "-").Expect(t, 0, "won in 65 moves")
	escaped := strings.NewReplacer(`c"`, `\u2663"`, `"pass"`, `"gone":null,"pass"`).Replace(verdict)
	clitest.Run(t, escaped, "solve", "--position", "-", "--json").Expect(t, 0, solved.Stdout)
}

func TestSolveAPositionAsTyped(t *testing.T) {
	solve := func(text string, flags ...string) clitest.Outcome {
		return clitest.Run(t, text, append([]string{"solve", "--position", "-"}, flags...)...)
	}
	solve(ending("K 6 7", "waste: 5 stock: 8")).Expect(t, 0, "2 moves\n", "#           6c  7c\n", "stock: 5c 8c\n", "\n6c+7c Kc\n")
	solve(ending("7 6 K", ""), "--json").Expect(t, 0, `{"winnable":false,"par":0,"log":"","why":{"code":"partners_behind"`)
	solve(ending("7 6 K", "")).Expect(t, 0, "This position cannot be won under classic rules.\nWhy: ")
	solve(ending("7 6 K", ""), "--goal", "cards:7:max", "--json").Expect(t, 0, `"par":0,"log":"","most":3`)
	solve(ending("7 6 K", ""), "--goal", "cards:K:max").Expect(t, 0, "# The most cards of rank K under classic rules: 4, in 1 move")
	solve(ending("7 6 K", ""), "--goal", "cards:7:2").Expect(t, 0, "already won")
	solve(ending("7 - K", "stock: 6")).Expect(t, 0, "3 moves")
	solve(ending("- 6 7", "")).Expect(t, 2, "standard input: pyramid card 1 (row 1, card 1): it cannot be gone while 6 still covers it")
	solve(`{"pyramid":[],"stok":[]}`).Expect(t, 2, `"stok" is not a part`)
	solve(`{"position":{},"rules":"one-pass"}`).Expect(t, 2, "--rules")
}

func TestSolveAShortDeck(t *testing.T) {
	pyramid := engine.Shuffle(1).String()[:28*3]
	clitest.Run(t, pyramid, "solve", "--deck", "-", "--json").Expect(t, 0,
		`{"winnable":true,"log":"Kc Kh `, ` D","unseen":24,"turnsUp":true,"position":{"pyramid":["7d",`, `"waste":["?"]`, `"gone":["`)
	clitest.Run(t, `{"deck":"`+pyramid+`"}`, "solve", "--deck", "-", "--rules", "three-pass", "--json").Expect(t, 0, `"log":"","unseen":24,"turnsUp":true`)
	clitest.Run(t, engine.Shuffle(3).String()[:30*3], "solve", "--deck", "-").Expect(t, 0, "cannot be won", "Why: ")
	clitest.Run(t, pyramid[3:], "solve", "--deck", "-").Expect(t, 2, "has 27")
	clitest.Run(t, pyramid+"7d", "solve", "--deck", "-").Expect(t, 2, `stock card 1: "7d" is there twice`)
	clitest.Run(t, pyramid, "solve", "--deck", "-", "--blind").Expect(t, 2, "needs the whole stock")
	clitest.Run(t, pyramid, "verify", "--deck", "-", clitest.WriteFile(t, "D")).Expect(t, 2, "has 28")

	// What is printed is a log, and then a position that can be given back.
	printed := clitest.Run(t, pyramid, "solve", "--deck", "-").Stdout
	log, position, _ := strings.Cut(printed, "--position:\n")
	clitest.Run(t, log, "verify", "--deal", "1", "-").Expect(t, 0, "Valid: still playing")
	clitest.Run(t, strings.Replace(position, "?", "Qc", 1), "solve", "--position", "-").Expect(t, 0, "23 unseen cards")
}
