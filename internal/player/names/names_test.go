package names_test

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/player/names"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

func TestNamesThatAreKeptAsTyped(t *testing.T) {
	for _, name := range []string{
		"A", "山田", "مریم\u200cجان", "शर्मा", "Дина", "<b>bold</b>", "=SUM(A1:A9)", "...", "Player 455",
		strings.Repeat("👩‍👩‍👧‍👦", 24), strings.Repeat("e\u0301", 24),
		"Scunthorpe", "Hancock", "Dickens", "Yamashita", "Nazir", "Essex", "Cassandra", "Spicer", "Van Dyke",
		"Sniggering", "Marc Unterberg", "Pakistan",
	} {
		if got, err := names.Check(" " + name + "\u00A0\n"); got != name || err != nil {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
	for range 2000 {
		name := names.MakeUp()
		if _, err := names.Check(name); err != nil {
			t.Fatalf("the made-up %q: %v", name, err)
		}
	}
}

func TestNumbersAreNotReadAsWords(t *testing.T) {
	for number := range 10_000 {
		if _, err := names.Check("Player " + strconv.Itoa(number)); err != nil {
			t.Errorf("%d: %v", number, err)
		}
	}
}

func TestNamesThatAreRefused(t *testing.T) {
	for _, name := range []string{
		"", "  ", "\u200b", "\u3164", "a\x00b", "a\nb", "a\u202eb", "a\u2067b", strings.Repeat("x", 25), "a" + strings.Repeat("\u0301", 40),
		"n1gg3r", "N i g g e r", "nig ger", "xXfaggotXx", "ｆｕｃｋ", "f.u.c.k", "fu\u200bck", "nіggеr", "big sh1t", "Nazi88", "kïkes",
	} {
		if _, err := names.Check(name); !problem.Is(err, problem.BadName) {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestRefusalsGiveTheirReason(t *testing.T) {
	for name, want := range map[string]problem.Problem{
		" ":                     {Reason: "empty"},
		strings.Repeat("x", 25): {Reason: "too_long", Limit: 24},
		"a\nb":                  {Reason: "bad_character"},
		"big sh1t":              {Reason: "offensive"},
		"Anonymous":             {Reason: "reserved"},
		"Anônimo":               {Reason: "reserved"},
		"匿名":                    {Reason: "reserved"},
		"(you)":                 {Reason: "reserved"},
		"АDMIN":                 {Reason: "reserved"},
	} {
		_, err := names.Check(name)
		if got, ok := errors.AsType[*problem.Problem](err); !ok || got.Reason != want.Reason || got.Limit != want.Limit {
			t.Errorf("%q: got %#v, want %s", name, err, want.Reason)
		}
	}
}

func TestLeagueNamesHaveNoFilterOfWords(t *testing.T) {
	for _, name := range []string{"Golf Balls", "Admin", "Shit Happens"} {
		if got, err := names.CheckLeague(name); got != name || err != nil {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
}

func listed(t *testing.T, file string) (list []string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line := strings.TrimSpace(line); line != "" && line[0] != '#' {
			list = append(list, strings.Split(line, ", ")...)
		}
	}
	if len(list) < 50 {
		t.Fatalf("%s lists only %d names", file, len(list))
	}
	return list
}

func TestRealNamesGetIn(t *testing.T) {
	for _, name := range listed(t, "accepted.txt") {
		if _, err := names.Check(name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestDisguisedSlursAreRefused(t *testing.T) {
	for _, name := range listed(t, "offensive.txt") {
		_, err := names.Check(name)
		if refusal, ok := errors.AsType[*problem.Problem](err); !ok || refusal.Reason != "offensive" {
			t.Errorf("%q: got %v", name, err)
		}
	}
}
