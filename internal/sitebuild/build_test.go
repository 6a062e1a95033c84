package sitebuild

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

// useEmptyCache moves the user's cache folder, but not Go's own build cache.
func useEmptyCache(t *testing.T) {
	t.Helper()
	for _, name := range []string{"GOCACHE", "GOPATH"} {
		value, err := exec.Command("go", "env", name).Output()
		if err != nil {
			t.Fatal(err)
		}
		t.Setenv(name, strings.TrimSpace(string(value)))
	}
	home := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	t.Setenv("GO_TELEMETRY_CHILD", "2") // Keeps go from writing there after the test.
}

func TestRacingBuildsShareOneWholeSite(t *testing.T) {
	useEmptyCache(t)
	t.Setenv("GOPROXY", "off")
	t.Chdir(t.TempDir())
	var racers errgroup.Group
	var dirs [2]string
	for i := range dirs {
		racers.Go(func() (err error) {
			dirs[i], err = Cached(t.Context())
			return err
		})
	}
	if err := racers.Wait(); err != nil || dirs[0] != dirs[1] {
		t.Fatalf("got %q, %v", dirs, err)
	}
	if left, _ := os.ReadDir(filepath.Dir(dirs[0])); len(left) != 1 {
		t.Errorf("the cache holds %v, want one site", left)
	}
	checkReferences(t, dirs[0])

	t.Setenv("PATH", "")
	if again, err := Cached(t.Context()); err != nil || again != dirs[0] {
		t.Errorf("a built site needs no Go, but got %q, %v", again, err)
	}
}

// checkReferences wants every asset to be named by some file, and every name to exist.
func checkReferences(t *testing.T, dir string) {
	t.Helper()
	pages, _ := filepath.Glob(filepath.Join(dir, "*.*"))
	assets, _ := filepath.Glob(filepath.Join(dir, assetsDir, "*"))
	reference, named := regexp.MustCompile(`/assets/[\w.-]+\.\w+`), map[string]bool{}
	for _, file := range append(pages, assets...) {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if filepath.Base(file) == "sw.js" {
			continue
		}
		for _, url := range reference.FindAllString(string(content), -1) {
			named[filepath.Join(dir, url)] = true
		}
	}
	for _, asset := range assets {
		if !named[asset] && !strings.HasSuffix(asset, ".wasm"+brotliSuffix) {
			t.Errorf("nothing uses %s", asset)
		}
		delete(named, asset)
	}
	if len(assets) == 0 || len(named) > 0 {
		t.Errorf("%d assets; missing: %v", len(assets), named)
	}
}

func TestBuildWithoutGoSaysSo(t *testing.T) {
	t.Setenv("PATH", "")
	if err := Build(t.Context(), t.TempDir()); !errors.Is(err, errNoGo) {
		t.Errorf("got %v", err)
	}
}

func TestReleaseFollowsNamesAndContent(t *testing.T) {
	seen := map[string]bool{}
	for _, sources := range []fileSet{{"a.ts": []byte("1")}, {"a.ts": []byte("2")}, {"b.ts": []byte("1")}} {
		hash := sources.hash()
		if seen[hash] {
			t.Errorf("%v: hash %q", sources, hash)
		}
		seen[hash] = true
	}
}
