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

func TestVerify(t *testing.T) {
	clitest.Run(t, "Kc Kh D", "verify", "--deal", "1", "-").Expect(t, 0, "Valid: still playing after 3 moves, with 26 cards left")
	clitest.Run(t, "", "verify", "--deal", "1", "--json", "-").Expect(t, 0, `{"valid":true,"status":"playing","moves":0,"cardsLeft":28,"points":0}`)
	clitest.Run(t, "D R", "verify", "--deal", "1", "-").Expect(t, 1, "Illegal at move 2, R")
	clitest.Run(t, "D R", "verify", "--deal", "1", "--json", "-").Expect(t, 1, `"valid":false`, `"illegalAt":2`)
	clitest.Run(t, "D\nzz", "verify", "--deal", "1", "-").Expect(t, 2, `standard input: move 2 (line 2, column 1): "zz" is not a move`)
	clitest.Run(t, "", "verify", "--deal", "1", "no-such.log").Expect(t, 2, "no-such.log")
	clitest.Run(t, "", "verify", "--deal", "1", "--rules", "golf", "-").Expect(t, 2, "parent-pair")
	clitest.Run(t, "", "verify", "--deal", "1").Expect(t, 2, "give one log file")
	clitest.Run(t, "", "verify", "-").Expect(t, 2, "either --deal or --deck")
	clitest.Run(t, "", "verify", "--deck", "-", "-").Expect(t, 2, "cannot both")
}

func TestVerifyReadsTypedForms(t *testing.T) {
	deck, log := engine.Shuffle(30079).String(), "6s+7h D Kd 3s+Th D U S D"
	const want = `{"valid":true,"status":"playing","moves":8,"cardsLeft":28,"points":0}`
	for _, forms := range []map[string]func(string) string{fixtures.TypedForms, fixtures.Encodings} {
		for _, form := range forms {
			clitest.Run(t, form(log), "verify", "--json", "--rules", "three-pass", "--deck", clitest.WriteFile(t, form(deck)), "-").Expect(t, 0, want)
		}
	}
	for _, encode := range fixtures.Encodings {
		line := fmt.Sprintf("{\"deck\":%q,\"log\":%q,\"rules\":\"three-pass\"}\r\n", deck, log)
		clitest.Run(t, encode(line+line), "verify", "--batch", "-").Expect(t, 0, want+"\n"+want)
	}
}

func TestVerifyRefusesTheBadPublicDecks(t *testing.T) {
	for name, cause := range fixtures.BadDecks {
		clitest.Run(t, "", "verify", "--deck", clitest.WriteFile(t, fixtures.PublicDecks(t, name)), "-").Expect(t, 2, cause)
	}
}

func TestABatchExitsAsItsWorstLine(t *testing.T) {
	const valid, illegal = `{"deal":1,"log":"Kc"}`, `{"deal":1,"log":"R"}`
	tooLong := `{"deal":1,"log":"` + strings.Repeat(" ", 300_000) + `"}`
	for _, c := range []struct {
		lines   []string
		status  int
		answers string
	}{
		{nil, 0, ""},
		{[]string{valid, "", "  ", valid}, 0, "playing playing"},
		{[]string{illegal, valid}, 1, "illegal playing"},
		{[]string{"{", illegal, tooLong, `{"date":"today","log":""}`, valid}, 2, "bad_request illegal too_large bad_request playing"},
	} {
		batch := clitest.Run(t, strings.Join(c.lines, "\n"), "verify", "--batch", "-")
		batch.Expect(t, c.status)
		var answers []string
		for line := range strings.Lines(batch.Stdout) {
			var answer map[string]any
			if err := json.Unmarshal([]byte(line), &answer); err != nil {
				t.Fatal(err)
			}
			switch {
			case answer["code"] != nil:
				answers = append(answers, fmt.Sprint(answer["code"]))
			case answer["valid"] == true:
				answers = append(answers, fmt.Sprint(answer["status"]))
			default:
				answers = append(answers, "illegal")
			}
		}
		if got := strings.Join(answers, " "); got != c.answers {
			t.Errorf("got %q, want %q", got, c.answers)
		}
	}
}

func TestVerifyWithAGoal(t *testing.T) {
	clitest.Run(t, "Kc Kh D", "verify", "--deal", "1", "--goal", "cards:k", "-").Expect(t, 0, "after 3 moves, with 2 cards of the rank left.")
	clitest.Run(t, "Kc Kh D", "verify", "--deal", "1", "--goal", "score:25", "-").Expect(t, 0, "after 3 moves, with 15 points to go.")
	clitest.Run(t, "Kc Kh", "verify", "--deal", "1", "--goal", "score:10", "-").Expect(t, 0, "won in 2 moves")
	clitest.Run(t, "Kc Kh D", "verify", "--deal", "1", "--goal", "score:10", "-").Expect(t, 1, "already won")
	clitest.Run(t, "", "verify", "--deal", "1", "--goal", "score:max", "-").Expect(t, 2, "from 5 to 1290")
	clitest.Run(t, "", "verify", "--batch", "-", "--goal", "cards:7").Expect(t, 2, "each line gives its own")
	clitest.Run(t, `{"deal":1,"goal":"score:10","log":"Kc Kh"}`, "verify", "--batch", "-").Expect(t, 0, `"status":"won"`, `"points":10,"lacking":0`)
}

func TestWhatTheCommandsPrintCanGoBackIn(t *testing.T) {
	solved := clitest.Run(t, "", "solve", "--deals", "１－３", "--blind", "--goal", "clear").Stdout
	clitest.Run(t, solved, "verify", "--batch", "-").Expect(t, 0, `"status":"won"`)
	win := clitest.Run(t, "", "solve", "--deal", "２").Stdout
	for _, game := range [][3]string{{"2", "clear", win}, {"31", "clear", "5c+8c As+Qs"}, {"1", "cards:K", "Kc"}} {
		review := clitest.Run(t, game[2], "review", "--deal", game[0], "--goal", game[1], "--json", "-").Stdout
		clitest.Run(t, `{"deal":1,"log":"",`+review[1:], "verify", "--batch", "-").Expect(t, 0, `"valid":true`)
	}
	clitest.Run(t, `{"deal":1,"log":"D","rule":"one-pass"}`, "verify", "--batch", "-").Expect(t, 2, `unknown field \"rule\"`)
}

func TestANumberInAFlagMayBeTypedInFullWidth(t *testing.T) {
	wide, plain := clitest.Run(t, "Kc Kh D", "verify", "--deal", "１", "-"), clitest.Run(t, "Kc Kh D", "verify", "--deal", "1", "-")
	if wide != plain || !strings.HasPrefix(wide.Stdout, "Valid") {
		t.Errorf("got %+v, want %+v", wide, plain)
	}
}
