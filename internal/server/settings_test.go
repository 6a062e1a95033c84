package server_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

// risingWeek is the grades from Monday to Sunday.
const risingWeek = "1223345"

// gradesOfWeek has a server deal seven dates from a Monday of December 2026.
func gradesOfWeek(server runningServer, monday int) (grades string) {
	for day := monday; day < monday+7; day++ {
		grades += server.Get(fmt.Sprintf("/daily/2026-12-%02d", day)).Want(200).Text("difficulty")
	}
	return grades
}

func (m managed) wantSetting(name, want string) {
	m.t.Helper()
	if got := m.admin("", "settings", name); got.Stdout != want+"\n" {
		m.t.Errorf("%s is %+v, want %q", name, got, want)
	}
}

func TestTheWeekIsOnForEveryNewTable(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]string{
		"--verbose": "2026-01-01", "--secret=s": "2026-01-01", "--first-date=2026-06-01": "2026-06-01", "--week-from=off": "off",
	} {
		onBothStores(t, func(t *testing.T, m managed) {
			startupNotes(t, append(m.flags, flag)...)
			m.wantSetting("week-from", want)
		})
	}
}

func TestAnOldTableKeepsItsWeekOrItsLack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ version, flag, want string }{
		{"2", "--verbose", "off"}, {"2", "--week-from=2027-02-01", "2027-02-01"}, {"2.2", "--verbose", "2027-01-04"},
	} {
		folder := oldFolder(t, c.version)
		startupNotes(t, append(folder.flags, c.flag)...)
		folder.wantSetting("week-from", c.want)
	}
}

func TestWhatAnOperatorGaveIsKept(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		given := []string{"--secret", apitest.Secret, "--week-from", "off"}
		want := startServer(t, append(given, "--data", t.TempDir())...).Get("/daily/today").Want(200).Text("deck.*")
		startupNotes(t, slices.Concat(m.flags, given, []string{
			"--first-date", "2026-12-01", "--public-url", "https://peaks.example", "--contact", "ops@example.com", "--site-name", "Peaks",
			"--terms-url", "https://peaks.example/terms", "--signup-limit", "1", "--behind-proxy",
		})...)
		server := startServer(t, m.flags...)
		server.Get("/daily/today").Want(200, "number", "25", "deck.*", want)
		server.NewPlayer("Ibis").Post("/me/passkeys/options", nil).Want(200, "publicKey.rp.id", "peaks.example", "publicKey.rp.name", "Peaks")
		server.Post("/players", nil).Refused(429, "rate_limited")
		m.admin("", "settings").Expect(t, 0, "contact       ops@example.com\n", "behind-proxy  true\n")
		m.admin("", "settings", "--json").Expect(t, 0, `"terms-url":"https://peaks.example/terms"`)
		server.kill()
		notes := startupNotes(t, append(m.flags, "--contact", "", "--secret", "another")...)
		if m.wantSetting("contact", ""); !strings.Contains(notes, `contact was "ops@example.com"`) || !strings.Contains(notes, "replaces the kept secret") {
			t.Errorf("the notes: %s", notes)
		}
	})
}

func TestASecretIsMadeOnceForEachTable(t *testing.T) {
	t.Parallel()
	source, restored := managedFolder(t), managedFolder(t)
	source.addPortal()
	if notes := startupNotes(t, source.flags...); strings.Contains(notes, "no secret") {
		t.Errorf("a new site's notes: %s", notes)
	}
	restored.admin(source.admin("", "backup", "-").Stdout, "import", "-").Expect(t, 0)
	deckOf := func(m managed) string { return startServer(t, m.flags...).Get("/daily/today").Want(200).Text("deck.*") }
	if deck := deckOf(source); deckOf(restored) != deck || deckOf(managedFolder(t)) == deck {
		t.Error("the kept secret deals another deck, or a new one the same")
	}
	moved := managedFolder(t)
	moved.admin(source.admin("", "export", "-").Stdout, "import", "-").Expect(t, 0)
	for _, isFirst := range []bool{true, false} {
		if notes := startupNotes(t, moved.flags...); strings.Contains(notes, "came with no secret") != isFirst {
			t.Errorf("the notes: %s", notes)
		}
	}
}

func TestNoFlagChangesWhatShapesTheDailies(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		same := []string{"--first-date", "2026-12-01", "--week-from", "2026-12-14"}
		startupNotes(t, append(m.flags, same...)...)
		before := m.dump()
		for _, args := range [][]string{
			serveArgs(t, "--first-date", "2026-12-02", "--contact", "ops@example.com", "--secret", "another"), serveArgs(t, "--week-from", "off"),
			{"admin", "stats", "--first-date", "2026-12-26"}, {"admin", "migrate", "--week-from", "off", "--site-name", "Peaks"},
		} {
			clitest.Run(t, "", append(args, m.flags...)...).Expect(t, 2, "pyramid admin set ")
		}
		m.admin("", "stats", "--first-date", "2026-12-01").Expect(t, 0)
		if startupNotes(t, append(m.flags, same...)...); !reflect.DeepEqual(before, m.dump()) {
			t.Error("the table changed")
		}
	})
}

func TestARunningServerFollowsAdminSet(t *testing.T) {
	t.Parallel()
	folder := managedFolder(t)
	server := startServer(t, append(folder.flags, "--secret", "s", "--first-date", "2026-12-01", "--week-from", "off")...)
	before := gradesOfWeek(server, 7)
	folder.admin("", "set", "week-from", "2026-12-07").Expect(t, 0, `was "off", and is now "2026-12-07". Dailies already dealt stay`)
	if dealt, later := gradesOfWeek(server, 7), gradesOfWeek(server, 14); before == risingWeek || dealt != before || later != risingWeek {
		t.Errorf("the grades were %s, and are %s and then %s", before, dealt, later)
	}
	folder.admin("", "set", "first-date", "2026-12-21").Expect(t, 0, "Every daily gets a new number")
	server.Get("/daily/today").Want(200, "number", "5")
	folder.admin("", "set", "week-from", "").Expect(t, 0, `is now "2026-12-21"`)

	kept := folder.dump()
	for want, args := range map[string][]string{
		`no setting "firstdate": write one of`: {"firstdate", "2026-12-01"},
		"is not a date":                        {"first-date", "off"},
		"passkeys need a host name":            {"public-url", "http://192.0.2.1"},
		"neither true nor false":               {"behind-proxy", "maybe"},
		"write: pyramid admin set NAME VALUE":  {"contact"},
	} {
		folder.admin("", append([]string{"set"}, args...)...).Expect(t, 2, want)
	}
	if !reflect.DeepEqual(kept, folder.dump()) {
		t.Error("a refused value was stored")
	}
}

func TestAnImportBringsWhatShapesItsDailiesAndLeavesTheSitesAddress(t *testing.T) {
	t.Parallel()
	source := managedFolder(t)
	startupNotes(t, append(source.flags, "--first-date", "2026-12-01", "--week-from", "2026-12-14", "--public-url", "https://old.example", "--contact", "ops@example.com")...)
	for name, c := range map[string]struct{ file, first, week, contact string }{
		"its own":            {clitest.WriteFile(t, source.admin("", "export", "-").Stdout), "2026-12-01", "2026-12-14", "ops@example.com"},
		"an earlier release": {frozen("2", "export.jsonl"), "2026-06-01", "off", ""},
		"one player":         {"../../infra/local/sample-player.jsonl", "2026-06-01", "2026-06-01", ""},
	} {
		target := managedDynamo(t)
		target.open(func(store.Table) {})
		target.admin("", "migrate", "--first-date", "2026-06-01", "--public-url", "https://new.example").Expect(t, 0)
		said := target.admin("", "import", c.file)
		if replaced := strings.Contains(said.Stdout, `is now "`+c.week); replaced == (name == "one player") {
			t.Errorf("%s: %+v", name, said)
		}
		target.admin("", "import", c.file).Expect(t, 0, "0 new")
		for setting, want := range map[string]string{"first-date": c.first, "week-from": c.week, "contact": c.contact, "public-url": "https://new.example"} {
			target.wantSetting(setting, want)
		}
	}
}

func TestARestartWithTheSameFlagsDoesNotUndoALaterChange(t *testing.T) {
	t.Parallel()
	m := managedFolder(t)
	startWith := func(contact string) string { return startupNotes(t, append(m.flags, "--contact", contact)...) }
	startWith("first@example.com")
	m.admin("", "set", "contact", "later@example.com").Expect(t, 0)
	for range 2 {
		if notes := startWith("first@example.com"); !strings.Contains(notes, "keeps its later value") {
			t.Errorf("the notes: %s", notes)
		}
		m.wantSetting("contact", "later@example.com")
	}
	startWith("last@example.com")
	m.wantSetting("contact", "last@example.com")
}
