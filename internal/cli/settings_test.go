package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// risingWeek is the grades from Monday to Sunday.
const risingWeek = "1223345"

// gradesOfWeek has a server deal seven dates from a Monday of December 2026, and stops it.
func gradesOfWeek(t *testing.T, monday int, flags ...string) (grades, notes string) {
	t.Helper()
	server := startServer(t, flags...)
	for day := monday; day < monday+7; day++ {
		grades += server.Get(fmt.Sprintf("/daily/2026-12-%02d", day)).Want(200).Text("difficulty")
	}
	server.kill()
	return grades, server.stderr.String()
}

func TestTheWeekStartsOnlyWhereNobodyReliesOnTheDailies(t *testing.T) {
	withSecret, withData := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(withSecret, "secret"), []byte("s"), 0o600); err != nil {
		t.Fatal(err)
	}
	startupNotes(t, "--data", withData, "--secret", "s")
	for name, c := range map[string]struct {
		flags []string
		want  string
	}{
		"an empty folder":     {[]string{"--data", t.TempDir()}, "2026-01-01"},
		"with its first date": {[]string{"--data", t.TempDir(), "--first-date", "2026-06-01"}, "2026-06-01"},
		"told not to":         {[]string{"--data", t.TempDir(), "--week-from", "off"}, "off"},
		"a secret of its own": {[]string{"--data", t.TempDir(), "--secret", "s"}, "off"},
		"a secret's file":     {[]string{"--data", withSecret}, "off"},
		"earlier data":        {[]string{"--data", withData}, "off"},
	} {
		startupNotes(t, c.flags...)
		if export := run(t, "", "admin", "export", "-", "--data", c.flags[1]).stdout; !strings.Contains(export, `"week-from":"`+c.want+`"`) {
			t.Errorf("%s keeps %s", name, export)
		}
	}
}

func TestSettingsAreKeptUntilAFlagReplacesThem(t *testing.T) {
	folder := []string{"--data", t.TempDir(), "--secret", "s"}
	before, notes := gradesOfWeek(t, 7, append(folder, "--first-date", "2026-12-01", "--week-from", "2026-12-14")...)
	if before == risingWeek || strings.Contains(notes, "The kept") {
		t.Errorf("the week before has the grades %s, with the notes %s", before, notes)
	}
	if grades, notes := gradesOfWeek(t, 14, folder...); grades != risingWeek || !strings.Contains(notes, "is number 25.") || strings.Contains(notes, "The kept") {
		t.Errorf("with no flags the grades are %s, with the notes %s", grades, notes)
	}
	after, notes := gradesOfWeek(t, 7, append(folder, "--first-date", "2026-12-02", "--week-from", "2026-12-07")...)
	for _, want := range []string{"first-date was 2026-12-01, and is now 2026-12-02. Every daily gets a new number", "week-from was 2026-12-14, and is now 2026-12-07."} {
		if !strings.Contains(notes, want) {
			t.Errorf("no %q in: %s", want, notes)
		}
	}
	if after != before {
		t.Errorf("stored deals changed from %s to %s", before, after)
	}
	run(t, "", "admin", "recount", "2026-12-01", "--data", folder[1]).expect(t, 2, "the first is 2026-12-02")
}

func TestAnImportOfAWholeServerBringsItsWeekOrItsLack(t *testing.T) {
	withWeek := t.TempDir()
	startupNotes(t, "--data", withWeek, "--week-from", "2026-12-14")
	for name, c := range map[string]struct{ file, want string }{
		"its own":            {writeFile(t, run(t, "", "admin", "export", "-", "--data", withWeek).stdout), "2026-12-14"},
		"an earlier release": {"../../testdata/stored/server-2/export.jsonl", "off"},
		"one player":         {"../../infra/local/sample-player.jsonl", "2026-01-01"},
	} {
		folder := t.TempDir()
		startupNotes(t, "--data", folder)
		said := run(t, "", "admin", "import", c.file, "--data", folder)
		if replaced := strings.Contains(said.stdout, "is now "+c.want); replaced == (name == "one player") {
			t.Errorf("%s: %+v", name, said)
		}
		run(t, "", "admin", "import", c.file, "--data", folder).expect(t, 0, "0 new")
		startupNotes(t, "--data", folder)
		if export := run(t, "", "admin", "export", "-", "--data", folder).stdout; !strings.Contains(export, `"week-from":"`+c.want+`"`) {
			t.Errorf("%s leaves %s", name, export)
		}
	}
}
