package scripts_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// copyOfScripts returns a folder that holds the scripts and nothing else of the project.
func copyOfScripts(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	if err := os.CopyFS(filepath.Join(root, "scripts"), os.DirFS(".")); err != nil {
		t.Fatal(err)
	}
	return root
}

// needing runs the scripts' installer for two programs that no machine has.
func needing(t *testing.T, tools standIns, env ...string) *exec.Cmd {
	t.Helper()
	cmd := tools.script("tools.sh")
	bash := exec.Command("bash", "-euc", `source "$1"; need sh absent-one absent-two; echo ready`, "test", cmd.Path)
	bash.Dir, bash.Env = cmd.Dir, slices.Concat(cmd.Env, []string{"PYRAMID_INSTALL="}, env)
	return bash
}

func TestWhatIsMissingIsNamedAndThenInstalled(t *testing.T) {
	tools := newStandIns(t, map[string]string{"micromamba": "echo installing >&2"})
	output, err := needing(t, tools).CombinedOutput()
	if want := "This will install:\n  from conda-forge, into .tools: absent-one absent-two\ninstalling\nready\n"; err != nil || string(output) != want {
		t.Errorf("%v, and it said:\n%s", err, output)
	}
	tools.wantInOrder("micromamba create*conda-forge absent-one absent-two")
}

func TestNoInstallInstallsNothing(t *testing.T) {
	tools := newStandIns(t, map[string]string{"micromamba": "", "npm": "", "apt-get": ""})
	wantRefusal(t, needing(t, tools, "PYRAMID_INSTALL=no"), "absent-one absent-two")

	wantRefusal(t, tools.script(filepath.Join(copyOfScripts(t), "scripts", "test"), "--quick", "--no-install"), "site/node_modules")
	if calls := tools.calls(""); len(calls) > 0 {
		t.Errorf("it ran %s", strings.Join(calls, ", "))
	}
}
