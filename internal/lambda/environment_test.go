package lambda

import (
	"errors"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
)

func variables(text string) func(string) string {
	values := map[string]string{}
	for variable := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(variable, "=")
		values["PYRAMID_"+name] = value
	}
	return func(name string) string { return values[name] }
}

func fetchKnown(arn string) (string, error) {
	if name, known := strings.CutPrefix(arn, "arn:"); known {
		return "fetched " + name, nil
	}
	return "", errors.New("no such secret")
}

func TestASecretIsFetchedUnlessItIsGiven(t *testing.T) {
	for text, want := range map[string]environment{
		"SECRET_ARN=arn:a ORIGIN_SECRET_ARN=arn:b": {table: "t", shards: 16, dealSecret: "fetched a", originSecret: "fetched b"},
		"SECRET=s SECRET_ARN=DealSecret SHARDS=4":  {table: "t", shards: 4, dealSecret: "s"},
	} {
		if got, err := readEnvironment(api.Deal, variables("TABLE=t "+text), fetchKnown); got != want || err != nil {
			t.Errorf("%s: %+v, %v", text, got, err)
		}
	}
	if _, err := readEnvironment(api.Boards, variables("TABLE=t"), fetchKnown); err != nil {
		t.Errorf("a function that deals nothing needs no secret: %v", err)
	}
	if _, err := readEnvironment(api.Players, variables("TABLE=t SECRET=s"), fetchKnown); err == nil || err.Error() != "PYRAMID_SIGNING_SECRET: there is none" {
		t.Errorf("the function that signs started with: %v", err)
	}
}

func TestBadVariablesAreNamed(t *testing.T) {
	for bad, want := range map[string]string{
		"TABLE=":                        "PYRAMID_TABLE: it is not set",
		"SECRET=":                       "PYRAMID_SECRET: there is none",
		"SECRET= SECRET_ARN=DealSecret": "PYRAMID_SECRET_ARN: no such secret",
		"ORIGIN_SECRET_ARN=Origin":      "PYRAMID_ORIGIN_SECRET_ARN: no such secret",
		"SHARDS=0":                      "from 1 to 100",
		"SHARDS=101":                    "from 1 to 100",
		"SHARDS=1.5 TABLE=":             "not set\nPYRAMID_SHARDS",
	} {
		if _, err := readEnvironment(scheduled, variables("TABLE=t SECRET=s "+bad), fetchKnown); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", bad, err, want)
		}
	}
}
