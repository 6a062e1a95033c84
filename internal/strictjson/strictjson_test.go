package strictjson_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/strictjson"
)

type terms struct {
	Rules string `json:"rules"`
}

type body struct {
	terms
	League    *string         `json:"league,omitempty"`
	Anonymous bool            `json:"anonymous"`
	Count     int             `json:"count"`
	Inner     *terms          `json:"inner"`
	List      []terms         `json:"list"`
	Raw       json.RawMessage `json:"raw"`
	Hidden    string          `json:"-"`
}

func TestRefusalsNameTheField(t *testing.T) {
	for text, want := range map[string]string{
		`{"rule": "one-pass"}`:                      `unknown field "rule": the nearest known one is "rules"`,
		`{"leagueId": "x"}`:                         `unknown field "leagueId": the nearest known one is "league"`,
		`{"anonymus": true}`:                        `unknown field "anonymus": the nearest known one is "anonymous"`,
		`{"inner": {"ruels": null}}`:                `unknown field "ruels": the nearest known one is "rules"`,
		`{"list": [{}, {"par": 1}]}`:                `unknown field "par"`,
		`{"Hidden": "x"}`:                           `unknown field "Hidden"`,
		`{"` + strings.Repeat("é", 9000) + `":1}`:   `unknown field "` + strings.Repeat("é", 40) + `…"`,
		`{"anonymous": "yes"}`:                      `"anonymous" must be true or false`,
		`{"rules": "one-pass", "rules": "classic"}`: `"rules" is given twice`,
		`{"inner": {"rules": "a", "RULES": "b"}}`:   `"rules" is given twice`,
		`{"count": 1.5}`:                            `"count" must be a whole number`,
		`{"inner": {"rules": 1}}`:                   `"rules" must be a string`,
		`{"inner": 1}`:                              `"inner" must be an object`,
		`{"list": 1}`:                               `"list" must be an array`,
		`{} {}`:                                     `not valid JSON at byte 4`,
		`[]`:                                        `expected a JSON object`,
	} {
		err := strictjson.Decode([]byte(text), new(body), "par")
		if !problem.Is(err, problem.BadRequest) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.50s: got %v, want %s", text, err, want)
		}
	}
	if err := strictjson.Decode([]byte(`{"a": 1}`), &struct{}{}); err == nil || !strings.Contains(err.Error(), "takes no fields") {
		t.Errorf("a request with no fields: %v", err)
	}
}

func TestKnownAndAllowedFieldsPass(t *testing.T) {
	var got body
	err := strictjson.Decode([]byte(`{"Rules": "one-pass", "inner": null, "raw": {"any": 1}, "par": 54}`), &got, "par")
	if err != nil || got.Rules != "one-pass" {
		t.Errorf("got %+v, %v", got, err)
	}
	want := []string{"anonymous", "count", "inner", "league", "list", "raw", "rules"}
	if names := slices.Sorted(slices.Values(strictjson.Fields(body{}))); !slices.Equal(names, want) {
		t.Errorf("the fields are %v", names)
	}
}

func TestAReplyIsReadOnlyIfABrowserWouldReadItAlike(t *testing.T) {
	for text, isRead := range map[string]bool{
		`{"count": 1, "new": {"Count": 2}}`:      true,
		`{"count": 1, "Count": 2}`:               false,
		`{"list": [{"Rules": "classic"}]}`:       false,
		`{"inner": {"rules": "a"}, "inner": {}}`: false,
	} {
		if err := strictjson.DecodeReply([]byte(text), new(body)); (err == nil) != isRead {
			t.Errorf("%s: %v", text, err)
		}
	}
}
