package verify_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

func judge(t *testing.T, batch string) (answers []string) {
	t.Helper()
	_, err := verify.EachEntry(strings.NewReader(batch), func(entry verify.Entry) error {
		answer, err := entry.Judge(nil)
		text, _ := json.Marshal(answer)
		answers = append(answers, string(text))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func TestABatchRefusesUnknownFieldsAndEchoesIDs(t *testing.T) {
	lines := []string{
		`{"id": 12345678901234567890, "deal": 1, "log": "Kc", "winnable": true, "par": 3}`,
		`{"deal": 1, "log": "Kc", "rule": "one-pass", "id": "b"}`,
		`{"deal": "1", "log": "", "id": {"game": 3}}`,
		`{"deal": 1, "log": "R", "valid": true}`,
	}
	want := [][2]string{
		{`{"id":12345678901234567890,"valid":true,`, `}`},
		{`{"id":"b",`, `unknown field \"rule\": the nearest known one is \"rules\"","line":2}`},
		{`{"id":{"game":3},`, `"line":3}`},
		{`{"valid":false,`, `}`},
	}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		for _, batch := range []string{strings.Join(lines, end) + end, "[" + end + strings.Join(lines, ","+end) + "]"} {
			answers := judge(t, batch)
			if !slices.EqualFunc(answers, want, func(got string, want [2]string) bool {
				return strings.HasPrefix(got, want[0]) && strings.HasSuffix(got, want[1])
			}) {
				t.Errorf("%q gave:\n%s", batch, strings.Join(answers, "\n"))
			}
		}
	}
}

func TestAGameMayHaveWhatRepliesPrint(t *testing.T) {
	description, err := apitest.Description()
	if err != nil {
		t.Fatal(err)
	}
	for _, schema := range []string{"Verdict", "Daily", "Challenge", "Solution", "Upload", "Result", "Checkpoint"} {
		for field := range description.Components.Schemas[schema].Value.Properties {
			if !slices.Contains(verify.Printed, field) {
				t.Errorf("add %q, a field of %s, to verify.Printed", field, schema)
			}
		}
	}
}

func TestADateBringsItsOwnRulesUnlessOthersAreGiven(t *testing.T) {
	find := func(string) (engine.Setup, error) {
		return engine.NewSetup(engine.Shuffle(1), engine.ParentPair, engine.Clear)
	}
	for rules, want := range map[string]engine.Rules{"": engine.ParentPair, "classic": engine.Classic} {
		var request verify.Request
		if err := json.Unmarshal([]byte(`{"date": "today", "log": "D", "rules": "`+rules+`"}`), &request); err != nil {
			t.Fatal(err)
		}
		if game, err := request.Read(find); err != nil || game.Rules() != want {
			t.Errorf("with %q the rules are %s: %v", rules, game.Rules(), err)
		}
	}
}
