package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func TestSolveOneDeal(t *testing.T) {
	win := clitest.Run(t, "", "solve", "--deal", "1")
	win.Expect(t, 0, "# A shortest win under classic rules: 65 moves\n")
	log, err := engine.ParseLog(win.Stdout)
	if err != nil {
		t.Fatal(err)
	}
	if game, err := fixtures.Setup(engine.Shuffle(1), engine.Classic, engine.Clear).Replay(log); err != nil || game.Status() != engine.Won || len(log) != 65 {
		t.Errorf("%v is not a win in 65: %v", log, err)
	}
	clitest.Run(t, "", "solve", "--deal", "1", "--json").Expect(t, 0, `{"deal":1,"winnable":true,"par":65,"log":"`+log.String()+"\"}\n")
	clitest.Run(t, clitest.Run(t, "", "deal", "1").Stdout, "solve", "--deck", "-", "--json").Expect(t, 0, `{"winnable":true,"par":65,`)
	clitest.Run(t, "", "solve", "--deal", "1", "--winnable-only").Expect(t, 0, "This deal can be won under classic rules.")
	clitest.Run(t, "", "solve", "--deal", "1", "--rules", "one-pass").Expect(t, 0, "This deal cannot be won under one-pass rules.")
	clitest.Run(t, "", "solve", "--deal", "3", "--json").Expect(t, 0, `{"deal":3,"winnable":false,"par":0,"log":""}`)
}

func TestSolveARangeMatchesTheVectors(t *testing.T) {
	type answer struct {
		Deal, Par int
		Winnable  bool
	}
	type vector struct {
		answer
		Rules string
	}
	vectors := fixtures.Vectors[vector](t, "par.jsonl")
	for _, rules := range []string{"classic", "three-pass"} {
		lines := strings.Split(clitest.Run(t, "", "solve", "--deals", "1-30", "--rules", rules, "--workers", "2").Stdout, "\n")
		for _, want := range vectors {
			var got answer
			if want.Rules == rules && want.Deal <= 30 && (json.Unmarshal([]byte(lines[want.Deal-1]), &got) != nil || got != want.answer) {
				t.Errorf("%s, want %+v", lines[want.Deal-1], want)
			}
		}
	}
}

func TestSolveARangeAsTyped(t *testing.T) {
	const want = "{\"deal\":2,\"winnable\":true}\n{\"deal\":3,\"winnable\":false}\n"
	for _, deals := range []string{"2-3", " 2 - 3 ", "2–3"} {
		if got := clitest.Run(t, "", "solve", "--deals", deals, "--winnable-only"); got != (clitest.Outcome{Stdout: want}) {
			t.Errorf("%q: %+v", deals, got)
		}
	}
	clitest.Run(t, "", "solve", "--deals", "50000", "--winnable-only").Expect(t, 0, `{"deal":50000,`)
}

func TestSolveDecksAsTyped(t *testing.T) {
	one, three := engine.Shuffle(1).String(), engine.Shuffle(3).String()
	typed := "# two decks\r\n" + strings.ToUpper(one) + "\r\n\u00a0\r\n,,,\r\n" + strings.ReplaceAll(three, " ", ",")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)
	if err != nil {
		t.Fatal(err)
	}
	const want = "{\"line\":2,\"winnable\":true}\n{\"line\":5,\"winnable\":false}\n"
	for name, text := range map[string]string{
		"CRLF": typed, "LF": strings.ReplaceAll(typed, "\r", ""), "CR": strings.ReplaceAll(typed, "\n", ""),
		"byte-order mark": "\ufeff" + typed, "UTF-16": utf16,
	} {
		if got := clitest.Run(t, "", "solve", "--decks", clitest.WriteFile(t, text), "--winnable-only"); got != (clitest.Outcome{Stdout: want}) {
			t.Errorf("%s: %+v", name, got)
		}
	}
	clitest.Run(t, typed, "solve", "--decks", "-").Expect(t, 0, `{"line":2,"winnable":true,"par":65,"log":"`)
}

func TestSolveRefusesBadDecksBeforeSolvingAny(t *testing.T) {
	good := engine.Shuffle(1).String()
	for text, want := range map[string]string{
		good + "\n\n7d 9x\n":                     `standard input, line 3: card 2 (line 3, column 4): "9x" is not a card`,
		good + "\n" + good[3:]:                   "line 2: the deck needs 52 cards and has 51; missing: 7d",
		good + "\n" + strings.Repeat("x", 1<<17): "line 2: the line is too long",
		clitest.Run(t, "", "deal", "1").Stdout:   "--deck takes one deck in rows",
		"# nothing\n\n":                          "standard input holds no decks",
	} {
		got := clitest.Run(t, text, "solve", "--decks", "-")
		if got.Expect(t, 2, want); got.Stdout != "" {
			t.Errorf("%s: printed %s", want, got.Stdout)
		}
	}
}

func TestSolveWrongUsage(t *testing.T) {
	for args, want := range map[string]string{
		"":                           "give one of --deal, --deck, --position, --deals and --decks",
		"--deal 1 --deals 1-2":       "give one of",
		"617":                        `unexpected argument "617"`,
		"--deal 0":                   "there is no deal 0",
		"--deal 1 --rules spider":    `unknown rules "spider"`,
		"--deals 0-5":                "there is no deal 0",
		"--deals 1-50001":            "there is no deal 50001",
		"--deals 9-2":                "runs backwards: write 2-9",
		"--deals 1-":                 `"1-" is not a range`,
		"--deals 1-2-3":              "is not a range",
		"--deals 1-9999999999999999": "is not a range",
		"--deals 1-2 --workers 0":    "--workers must be at least 1",
		"--decks absent.txt":         "absent.txt",
	} {
		clitest.Run(t, "", append([]string{"solve"}, strings.Fields(args)...)...).Expect(t, 2, want)
	}
}

func TestSolveWithAGoal(t *testing.T) {
	clitest.Run(t, "", "solve", "--deal", "2", "--goal", "cards:6").Expect(t, 0, "# A shortest win under classic rules with the goal cards:6: 43 moves")
	clitest.Run(t, "", "solve", "--deal", "1", "--goal", "cards:A").Expect(t, 0, "cannot be won under classic rules with the goal cards:A.")
	clitest.Run(t, "", "solve", "--deal", "3", "--goal", "Score:MAX").Expect(t, 0, "# The most points under classic rules: 90, in 50 moves")
	clitest.Run(t, "", "solve", "--deals", "3-4", "--goal", "score:max").Expect(t, 0, `"par":50`, `"points":90}`, `"par":52`, `"points":165}`)
	clitest.Run(t, "", "solve", "--deal", "3", "--goal", "score:40", "--blind", "--json").Expect(t, 0, `"blind":{"won":true`)
	clitest.Run(t, "", "solve", "--deal", "3", "--goal", "score:max", "--blind").Expect(t, 2, "need a goal with a number")
	clitest.Run(t, "", "solve", "--deal", "3", "--goal", "cards:14").Expect(t, 2, "needs a rank")
	clitest.Run(t, "", "survey", "--deals", "1-2", "--goal", "cards:A", "--json").Expect(t, 0, `"goal":"cards:A"`)
	clitest.Run(t, "", "survey", "--goal", "score:max").Expect(t, 2, "only solve takes score:max")
	clitest.Run(t, "D", "review", "--deal", "3", "--goal", "score:500", "-").Expect(t, 0, "500 points to go after 1 move. This deal cannot be won")
	clitest.Run(t, "Kc D Kh", "review", "--deal", "1", "--goal", "score:10", "-").Expect(t, 0, "Won in 3 moves, 1 over the par of 2.", "1 from slips")
}
