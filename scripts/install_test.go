package scripts_test

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

func fetch(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", url, response.Status, err)
	}
	return string(body)
}

var engineFile = regexp.MustCompile(`assets/engine-\w+\.wasm`)

// wantPlayable checks that a server has the page and its engine, and ranks a win.
func wantPlayable(t *testing.T, port string) apitest.Client {
	t.Helper()
	site := "http://127.0.0.1:" + port
	if page := fetch(t, site); !strings.Contains(page, "<script") {
		t.Errorf("the page is %.200q", page)
	}
	if engine := fetch(t, site+"/"+engineFile.FindString(fetch(t, site+"/sw.js"))); !strings.HasPrefix(engine, "\x00asm") {
		t.Errorf("the engine is %.20q", engine)
	}
	anyone := apitest.At(t, site)
	date := anyone.Get("/daily/today").Want(200).Text("date")
	anyone.NewPlayer("Ibis").Post("/daily/"+date+"/results", apitest.Object{"log": anyone.Win(date)}).Want(201, "rank", "1")
	return anyone
}

// serveElsewhere runs serve from an empty folder, for a user with an empty home.
func serveElsewhere(t *testing.T, command string, env ...string) (port string) {
	t.Helper()
	port = infratest.FreePort(t)
	cmd := exec.Command(command, "serve", "--addr", "127.0.0.1:"+port, "--data", "data", "--secret", apitest.Secret, "--week-from", "off", "--now", apitest.StartTime)
	cmd.Dir = t.TempDir()
	// Not t.TempDir, whose removal fails the test if go's telemetry is still writing there.
	home, err := os.MkdirTemp("", "pyramid-home-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	cmd.Env = append([]string{"HOME=" + home}, env...)
	infratest.Start(t, cmd, port)
	return port
}

func goEnv(t *testing.T, name string) string {
	t.Helper()
	return strings.TrimSpace(infratest.Run(t, exec.Command("go", "env", name)))
}

// freshClone holds what a clone would if the work in hand were committed.
func freshClone(t *testing.T) string {
	t.Helper()
	root, clone := fixtures.Root(t), t.TempDir()
	listing, err := exec.Command("git", "-C", root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").Output()
	if err != nil {
		t.Skipf("these sources are not a git repository: %v", err)
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(string(listing), "\x00"), "\x00") {
		content, err := os.ReadFile(filepath.Join(root, name))
		if err == nil {
			err = os.MkdirAll(filepath.Join(clone, filepath.Dir(name)), 0o700)
		}
		if err == nil {
			err = os.WriteFile(filepath.Join(clone, name), content, 0o600)
		}
		if err != nil && !os.IsNotExist(err) {
			t.Fatal(err)
		}
	}
	return clone
}

func skipUnlessLong(t *testing.T) {
	t.Helper()
	if !fixtures.Long() {
		t.Skip("it builds the command and the site afresh: run scripts/test --long")
	}
}

func TestAnInstalledCommandOutlivesItsClone(t *testing.T) {
	skipUnlessLong(t)
	t.Parallel()
	clone, bin := freshClone(t), t.TempDir()
	install := exec.Command("go", "install", "./cmd/pyramid")
	install.Dir, install.Env = clone, append(os.Environ(), "GOBIN="+bin)
	infratest.Run(t, install)
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	// It has Go and no network. The build cache is shared only to save time.
	wantPlayable(t, serveElsewhere(t, filepath.Join(bin, "pyramid"),
		"PATH="+filepath.Join(goEnv(t, "GOROOT"), "bin"), "GOPROXY=off", "GOCACHE="+goEnv(t, "GOCACHE")))
}

func TestThePackageRunsWithoutGo(t *testing.T) {
	skipUnlessLong(t)
	t.Parallel()
	dir := t.TempDir()
	pack := newStandIns(t, nil).script("package", "v9.8.7", dir)
	// The script's own defaults would compile every dependency a second time.
	pack.Env = append(pack.Env, "CGO_ENABLED="+goEnv(t, "CGO_ENABLED"), "GOFLAGS=-buildvcs=false")
	infratest.Run(t, pack)
	name := filepath.Join(dir, "pyramid-v9.8.7-"+runtime.GOOS+"-"+runtime.GOARCH)
	infratest.Run(t, exec.Command("tar", "-C", dir, "-xzf", name+".tar.gz"))

	if _, err := os.Stat(filepath.Join(name, "infra", "server", "pyramid.service")); err != nil {
		t.Errorf("the manual's steps need the unit: %v", err)
	}

	// People link the command into a folder on their PATH.
	link := filepath.Join(t.TempDir(), "pyramid")
	if err := os.Symlink(filepath.Join(name, "pyramid"), link); err != nil {
		t.Fatal(err)
	}
	if version := infratest.Run(t, exec.Command(link, "--version")); version != "pyramid version v9.8.7\n" {
		t.Errorf("--version says %q", version)
	}
	wantPlayable(t, serveElsewhere(t, link, "PATH="+filepath.Dir(link)))
}

func TestPackageRefusesAVersionThatIsNoFileName(t *testing.T) {
	wantRefusal(t, newStandIns(t, nil).script("package", "../v1 beta"), "write: scripts/package")
}
