package lambda

import (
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

func TestSettings(t *testing.T) {
	got, err := readSettings(api.Deal, variables("TABLE=t SECRET=s FIRST_DATE=2026-06-01 SHARDS=4 SIGNUP_LIMIT=0 PUBLIC_URL=https://pyramid.example/"))
	if err != nil || got.table != "t" || got.Secret != "s" || got.Calendar.First.String() != "2026-06-01" ||
		got.Shards != 4 || got.SignupLimit != 0 || got.publicURL != "https://pyramid.example" {
		t.Errorf("%+v, %v", got, err)
	}
	got, err = readSettings(api.Boards, variables("TABLE=t"))
	if err != nil || got.Calendar.First.String() != "2026-01-01" || got.Shards != 16 || got.SignupLimit != 120 {
		t.Errorf("the defaults are %+v, %v", got, err)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for bad, want := range map[string]string{
		"TABLE=":                                 "PYRAMID_TABLE: it is not set",
		"SECRET=":                                "PYRAMID_SECRET: it is not set",
		"SECRET={{resolve:secretsmanager:Deal}}": "PYRAMID_SECRET: it holds a reference",
		"ORIGIN_SECRET={{resolve:ssm:Origin}}":   "PYRAMID_ORIGIN_SECRET: it holds a reference",
		"FIRST_DATE=2026-02-30":                  `PYRAMID_FIRST_DATE: "2026-02-30" is not a date`,
		"SHARDS=0":                               "from 1 to 100",
		"SHARDS=101":                             "from 1 to 100",
		"SHARDS=1.5 SIGNUP_LIMIT=-1":             "100\nPYRAMID_SIGNUP_LIMIT",
	} {
		if _, err := readSettings(scheduled, variables("TABLE=t SECRET=s "+bad)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", bad, err, want)
		}
	}
}
