package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func TestDecksThatOtherProgramsWrite(t *testing.T) {
	deck := engine.Shuffle(1)
	compact, _ := json.Marshal(deck)
	pretty, _ := json.MarshalIndent(deck, "", "  ")
	want := run(t, "", "solve", "--deal", "1", "--json")
	want.stdout = strings.Replace(want.stdout, `"deal":1,`, "", 1)
	for name, text := range map[string]string{
		"jq -c .deck":         string(compact),
		"jq .deck":            string(pretty),
		"deal --json":         run(t, "", "deal", "1", "--json").stdout,
		"a JSON string":       `"` + deck.String() + `"`,
		"JSON with escapes":   strings.ReplaceAll(string(compact), "s", `\u2660`),
		"quoted CSV":          `"` + strings.ReplaceAll(deck.String(), " ", `","`) + "\"\r\n",
		"a list in Python":    "['" + strings.ReplaceAll(deck.String(), " ", "', '") + "']",
		"CSV under a comment": "\"# one deck, quoted\"\n" + deck.String(),
	} {
		if got := run(t, text, "solve", "--deck", "-", "--json"); got != want {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
		if name != "jq .deck" {
			run(t, text, "solve", "--decks", "-").expect(t, 0, `"par":65`)
		}
	}
	run(t, `{"deal": 1}`, "solve", "--deck", "-").expect(t, 2, `has no "deck"`)
	run(t, `{"deal": 1}`, "solve", "--decks", "-").expect(t, 2, `line 1`, `has no "deck"`)
}

func TestLogsThatOtherProgramsWrite(t *testing.T) {
	for _, text := range []string{`["Kc","Kh","D"]`, `"Kc Kh D"`, `"Kc","Kh","D"`, `{"log": "Kc Kh D"}`} {
		run(t, text, "verify", "--deal", "1", "-").expect(t, 0, "after 3 moves")
	}
	run(t, run(t, "", "solve", "--deal", "1", "--json").stdout, "verify", "--deal", "1", "-").expect(t, 0, "won in 65 moves")
	run(t, `{"moves": "Kc"}`, "verify", "--deal", "1", "-").expect(t, 2, `has no "log"`)
}

func TestNothingIsDecodedTwice(t *testing.T) {
	run(t, `{"deal":1,"log":"D\u0000"}`, "verify", "--batch", "-").expect(t, 2, `"code":"bad_log"`)
	deck, _ := json.Marshal(strings.Join(strings.Split(engine.Shuffle(1).String(), ""), "\x00") + "\x00")
	run(t, fmt.Sprintf(`{"deck":%s,"log":""}`, deck), "verify", "--batch", "-").expect(t, 2, `"code":"bad_deck"`)
	run(t, fixtures.Encodings["UTF-16LE"]("D\x00"), "verify", "--deal", "1", "-").expect(t, 2, `"D\x00" is not a move`)
}

func TestABatchMayBeAnArray(t *testing.T) {
	const valid, illegal = `{"deal":1,"log":"Kc"}`, `{"deal":1,"log":"R"}`
	want := run(t, valid+"\n"+illegal, "verify", "--batch", "-")
	for _, text := range []string{"[" + valid + "," + illegal + "]", "\r\n [\r\n" + valid + ",\r\n" + illegal + "\r\n]\r\n"} {
		for _, saved := range []string{text, fixtures.Encodings["UTF-16LE"](text)} {
			if got := run(t, saved, "verify", "--batch", "-"); got != want {
				t.Errorf("%q: %+v, want %+v", saved, got, want)
			}
		}
	}
	run(t, "["+valid+",7]", "verify", "--batch", "-").expect(t, 2, `"valid":true`, `"line":2`)
	run(t, "["+valid+",", "verify", "--batch", "-").expect(t, 2, "standard input: not valid JSON at byte")
	run(t, "\n[1]\n"+valid, "verify", "--batch", "-").expect(t, 2, `not an array`, `"line":2`, `"valid":true`)
	run(t, "["+strings.Repeat(" ", 64<<20)+"]", "verify", "--batch", "-").expect(t, 2, "64 MiB", "JSON Lines")
}

func TestAnEmptyBatchSaysSo(t *testing.T) {
	for _, text := range []string{"", "\n# nothing\n", "[]"} {
		if got, want := run(t, text, "verify", "--batch", "-"), (outcome{stderr: "standard input holds no games.\n"}); got != want {
			t.Errorf("%q: %+v", text, got)
		}
	}
}
