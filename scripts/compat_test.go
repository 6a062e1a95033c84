package scripts_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	goBreaks   = "- (*Game).Undo: removed\n- Replay: changed from func(Deck) to func(Setup)"
	httpBreaks = `[
		{"operation": "GET", "path": "/leagues/{id}", "text": "removed the required property ~rows/items/fair~ from the response with the ~200~ status"},
		{"operation": "GET", "path": "/old", "text": "api path removed without deprecation"},
		{"operation": "GET", "path": "/me", "text": "added the new ~busy~ enum value to the ~code~ response property for the response status ~503~"}]`
)

// comparing runs a copy of the script beside a changelog, with tools that find those breaks.
func comparing(t *testing.T, apidiff, changelog string) *exec.Cmd {
	t.Helper()
	tools := newStandIns(t, map[string]string{
		"go":      `echo "$HERE/$5"`,
		"apidiff": apidiff,
		"oasdiff": "echo '" + strings.ReplaceAll(httpBreaks, "~", "`") + "'",
	})
	root := copyOfScripts(t)
	if err := os.WriteFile(filepath.Join(root, "CHANGELOG.md"), []byte(strings.ReplaceAll(changelog, "~", "`")), 0o600); err != nil {
		t.Fatal(err)
	}
	return tools.script(filepath.Join(root, "scripts", "compat"))
}

func TestCompatFailsOnlyForABreakThatUpgradingDoesNotName(t *testing.T) {
	const heading = "## Unreleased\n### Upgrading\n"
	apidiff := "echo '" + goBreaks + "'"
	all := "~game.Undo~ ~engine.Replay~ ~fair~ ~GET /old~\n"
	if output, err := comparing(t, apidiff, heading+all).CombinedOutput(); err != nil {
		t.Errorf("with every break named: %v\n%s", err, output)
	}
	for _, name := range []string{"Undo", "Replay", "fair", "/old"} {
		wantRefusal(t, comparing(t, apidiff, heading+strings.Replace(all, name, name+"er", 1)+name), "`"+name+"`")
	}
	for _, elsewhere := range []string{"### Fixed\n", "## v1.0.0\n### Upgrading\n"} {
		wantRefusal(t, comparing(t, apidiff, heading+elsewhere+all), "`Undo`")
	}
	wantRefusal(t, comparing(t, "echo unreadable >&2; exit 1", heading+all), "unreadable")
}
