package cli_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

type fairReview struct {
	Moves, Par, Skill, SlipCost, LuckCost, DetourCost int

	Choices []struct{ At int }
	WayBack struct{ Log string }
}

func reviewOf(t *testing.T, deal, log string) (review fairReview) {
	t.Helper()
	if err := json.Unmarshal([]byte(clitest.Run(t, log, "review", "--deal", deal, "--json", "-").Stdout), &review); err != nil {
		t.Fatal(err)
	}
	return review
}

func TestTheBlindGameIsALogThatReviewsAsLuck(t *testing.T) {
	blind := clitest.Run(t, "", "solve", "--deal", "1", "--blind")
	blind.Expect(t, 0, "# Par under classic rules is 65.\n# Without seeing the stock, the coach won in ")
	got := reviewOf(t, "1", blind.Stdout)
	if got.Skill != 100 || got.SlipCost != 0 || got.LuckCost != got.Moves-got.Par || got.LuckCost == 0 || len(got.Choices) == 0 {
		t.Errorf("got %+v", got)
	}
	clitest.Run(t, "D U\n"+blind.Stdout, "review", "--deal", "1", "-").Expect(t, 0,
		"skill is 95 out of 100", "0 from slips, 2 from detours", "moves 1 to 2, from D: taken back")
}

func TestBlindWithEveryWayOfNamingDecks(t *testing.T) {
	one := clitest.Run(t, "", "solve", "--deal", "1", "--blind", "--json").Stdout
	_, blind, found := strings.Cut(one, `,"blind":{"won":true,"moves":`)
	if !found {
		t.Fatalf("got %s", one)
	}
	var dealt struct{ Deck []string }
	if err := json.Unmarshal([]byte(clitest.Run(t, "", "deal", "1", "--json").Stdout), &dealt); err != nil {
		t.Fatal(err)
	}
	file := clitest.WriteFile(t, strings.Join(dealt.Deck, " "))
	for _, flags := range [][]string{{"--deals", "1-1"}, {"--decks", file, "--winnable-only"}, {"--deck", file, "--json"}} {
		clitest.Run(t, "", append([]string{"solve", "--blind"}, flags...)...).Expect(t, 0, blind)
	}
	clitest.Run(t, "", "solve", "--deal", "3", "--blind", "--json").Expect(t, 0, `"blind":{"won":false,"moves":0,"log":""}`)
	clitest.Run(t, "", "solve", "--deal", "3", "--blind").Expect(t, 0, "# This deal cannot be won", "# The coach made no move")
}

func TestReviewSaysWhyAndTheWayBack(t *testing.T) {
	const log = "5c+8c As+Qs D D D"
	clitest.Run(t, log, "review", "--deal", "31", "-").Expect(t, 0,
		"Why: A♥ needed Q♠: the only other queens, Q♦, Q♣ and Q♥, lie behind it.\n",
		"A restart gets back there sooner, in 2 moves: S 5c+8c\n", "  move 2, As+Qs: lost the game; better was D\n    By what had been seen: gave up the win.\nIt can")
	clitest.Run(t, log, "review", "--deal", "31", "--json", "-").Expect(t, 0,
		`"why":{"code":"partners_behind","kinds":[1],"cards":["`, `"stuck":["Ah"],"blocked":["Qd","Qc","Qh"],"reachable":0,"needed":["Qs"]`,
		`{"at":2,"move":"As+Qs","better":"D","risk":1,"regret":0}]`)
	clitest.Run(t, log+" "+reviewOf(t, "31", log).WayBack.Log, "review", "--deal", "31", "-").Expect(t, 0,
		"It can still be won", "Fair hint: D. Taking A♠ and Q♠ would lose. A♥ needs Q♠: ")
	clitest.Run(t, "", "review", "--deal", "9", "-").Expect(t, 0, "Why: 6♣ can never be paired")
}

func TestReviewNamesNoMoveTwice(t *testing.T) {
	win := clitest.Run(t, "", "solve", "--deal", "1").Stdout
	for deal, log := range map[string]string{"1": "D U " + strings.Repeat("D ", 24) + "R\n" + win, "31": "D U 5c+8c As+Qs D"} {
		text := clitest.Run(t, log, "review", "--deal", deal, "-").Stdout
		named := regexp.MustCompile(`(?m)^  moves? \d+`).FindAllString(strings.ReplaceAll(text, "  moves ", "  move "), -1)
		if slices.Sort(named); len(named) < 2 || len(slices.Compact(slices.Clone(named))) != len(named) {
			t.Errorf("deal %s:\n%s", deal, text)
		}
	}
}
