package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func TestDecksThatOtherProgramsWrite(t *testing.T) {
	deck := engine.Shuffle(1)
	compact, _ := json.Marshal(deck)
	pretty, _ := json.MarshalIndent(deck, "", "  ")
	want := clitest.Run(t, "", "solve", "--deal", "1", "--json")
	want.Stdout = strings.Replace(want.Stdout, `"deal":1,`, "", 1)
	for name, text := range map[string]string{
		"jq -c .deck":         string(compact),
		"jq .deck":            string(pretty),
		"deal --json":         clitest.Run(t, "", "deal", "1", "--json").Stdout,
		"a JSON string":       `"` + deck.String() + `"`,
		"JSON with escapes":   strings.ReplaceAll(string(compact), "s", `\u2660`),
		"quoted CSV":          `"` + strings.ReplaceAll(deck.String(), " ", `","`) + "\"\r\n",
		"a list in Python":    "['" + strings.ReplaceAll(deck.String(), " ", "', '") + "']",
		"CSV under a comment": "\"# one deck, quoted\"\n" + deck.String(),
	} {
		if got := clitest.Run(t, text, "solve", "--deck", "-", "--json"); got != want {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
		if name != "jq .deck" {
			clitest.Run(t, text, "solve", "--decks", "-").Expect(t, 0, `"par":65`)
		}
	}
	clitest.Run(t, `{"deal": 1}`, "solve", "--deck", "-").Expect(t, 2, `has no "deck"`)
	clitest.Run(t, `{"deal": 1}`, "solve", "--decks", "-").Expect(t, 2, `line 1`, `has no "deck"`)
}

func TestLogsThatOtherProgramsWrite(t *testing.T) {
	for _, text := range []string{`["Kc","Kh","D"]`, `"Kc Kh D"`, `"Kc","Kh","D"`, `{"log": "Kc Kh D"}`} {
		clitest.Run(t, text, "verify", "--deal", "1", "-").Expect(t, 0, "after 3 moves")
	}
	clitest.Run(t, clitest.Run(t, "", "solve", "--deal", "1", "--json").Stdout, "verify", "--deal", "1", "-").Expect(t, 0, "won in 65 moves")
	clitest.Run(t, `{"moves": "Kc"}`, "verify", "--deal", "1", "-").Expect(t, 2, `has no "log"`)
}

func TestNothingIsDecodedTwice(t *testing.T) {
	clitest.Run(t, `{"deal":1,"log":"D\u0000"}`, "verify", "--batch", "-").Expect(t, 2, `"code":"bad_log"`)
	deck, _ := json.Marshal(strings.Join(strings.Split(engine.Shuffle(1).String(), ""), "\x00") + "\x00")
	clitest.Run(t, fmt.Sprintf(`{"deck":%s,"log":""}`, deck), "verify", "--batch", "-").Expect(t, 2, `"code":"bad_deck"`)
	clitest.Run(t, fixtures.Encodings["UTF-16LE"]("D\x00"), "verify", "--deal", "1", "-").Expect(t, 2, `"D\x00" is not a move`)
}

func TestABatchMayBeAnArray(t *testing.T) {
	const valid, illegal = `{"deal":1,"log":"Kc"}`, `{"deal":1,"log":"R"}`
	want := clitest.Run(t, valid+"\n"+illegal, "verify", "--batch", "-")
	for _, text := range []string{"[" + valid + "," + illegal + "]", "\r\n [\r\n" + valid + ",\r\n" + illegal + "\r\n]\r\n"} {
		for _, saved := range []string{text, fixtures.Encodings["UTF-16LE"](text)} {
			if got := clitest.Run(t, saved, "verify", "--batch", "-"); got != want {
				t.Errorf("%q: %+v, want %+v", saved, got, want)
			}
		}
	}
	clitest.Run(t, "["+valid+",7]", "verify", "--batch", "-").Expect(t, 2, `"valid":true`, `"line":2`)
	clitest.Run(t, "["+valid+",", "verify", "--batch", "-").Expect(t, 2, "standard input: not valid JSON at byte")
	clitest.Run(t, "\n[1]\n"+valid, "verify", "--batch", "-").Expect(t, 2, `not an array`, `"line":2`, `"valid":true`)
	clitest.Run(t, "["+strings.Repeat(" ", 64<<20)+"]", "verify", "--batch", "-").Expect(t, 2, "64 MiB", "JSON Lines")
}

func TestAnEmptyBatchSaysSo(t *testing.T) {
	for _, text := range []string{"", "\n# nothing\n", "[]"} {
		if got, want := clitest.Run(t, text, "verify", "--batch", "-"), (clitest.Outcome{Stderr: "standard input holds no games.\n"}); got != want {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestTheRulesAndTheGoalInAFileAreNotIgnored(t *testing.T) {
	redeal := `{"log": "` + strings.Repeat("D ", 24) + `R", `
	clitest.Run(t, redeal+`"rules": "classic"}`, "verify", "--deal", "1", "-").Expect(t, 0, "Valid")
	clitest.Run(t, redeal+`"rules": "one-pass"}`, "verify", "--deal", "1", "--rules", "one-pass", "-").Expect(t, 1, "Illegal")
	clitest.Run(t, redeal+`"rules": "one-pass"}`, "verify", "--deal", "1", "-").Expect(t, 2, "add --rules one-pass")
	clitest.Run(t, redeal+`"rule": "one-pass"}`, "review", "--deal", "1", "-").Expect(t, 2, `unknown field "rule"`)
	bonus := `{"deck": "` + engine.Shuffle(1).String() + `", "goal": "score:10", "par": 2}`
	for _, flag := range []string{"--deck", "--decks"} {
		clitest.Run(t, bonus, "solve", flag, "-").Expect(t, 2, "add --goal score:10")
		clitest.Run(t, bonus, "solve", flag, "-", "--goal", "score:10", "--json").Expect(t, 0, `"par":2`)
	}
}
