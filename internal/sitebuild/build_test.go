package sitebuild

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid"
)

// useEmptyCache moves the user's cache folder, and returns it.
func useEmptyCache(t *testing.T) string {
	home := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	cache, _ := os.UserCacheDir()
	return filepath.Join(cache, "pyramid-daily")
}

func TestTheCacheHoldsWholeFilesOrNone(t *testing.T) {
	dir := useEmptyCache(t)
	whole := func() (fileSet, error) { return sample, nil }
	failing := func() (fileSet, error) { return nil, os.ErrInvalid }
	var racers errgroup.Group
	for range 4 {
		racers.Go(func() error { _, err := cached("key", whole); return err })
	}
	if err := racers.Wait(); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the cache holds %v, want one file", left)
	}
	if kept, err := cached("key", failing); err != nil || kept.hash() != sample.hash() {
		t.Errorf("got %v, %v", kept, err)
	}
	if err := os.Truncate(filepath.Join(dir, "key.gob"), 100); err != nil {
		t.Fatal(err)
	}
	if _, err := cached("key", failing); !errors.Is(err, os.ErrInvalid) {
		t.Errorf("a torn file was not built again: %v", err)
	}
}

func TestAChangeOfScriptNeedsNoGo(t *testing.T) {
	open(t, "")
	c := newClone(t)
	c.edit("site/src/index.ts", "console.log('edited script');\n")
	t.Setenv("PATH", "")
	sources, err := readSources(os.DirFS(c.root), siteSources)
	if err != nil {
		t.Fatal(err)
	}
	files, err := build(t.Context(), os.DirFS(c.root), sources, false)
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, string(files[regexp.MustCompile(`assets/index-\w+\.js`).FindString(string(files[indexFile]))]), "edited script")
}

func TestEveryAssetIsNamedAndEveryNameExists(t *testing.T) {
	files, named := open(t, "").files, map[string]bool{}
	assetName := regexp.MustCompile(`[\w.-]+-(?:[A-Z0-9]{8}|[a-f0-9]{16})\.(?:js|css|svg|wasm)\b`)
	for name, content := range files {
		if path.Base(name) == workerFile {
			continue
		}
		if strings.Contains(string(content), `"/`+assetsDir) || strings.Contains(string(content), `(/`+assetsDir) {
			t.Errorf("%s names an asset from the host's root", name)
		}
		for _, asset := range assetName.FindAllString(string(content), -1) {
			named[path.Join(assetsDir, asset)] = true
		}
	}
	for name := range files {
		if path.Dir(name) == assetsDir && !named[name] && !strings.HasSuffix(name, ".wasm"+brotliSuffix) {
			t.Errorf("nothing uses %s", name)
		}
		delete(named, name)
	}
	if len(named) > 0 {
		t.Errorf("missing: %v", named)
	}
}

func TestBuildWithoutGoSaysSo(t *testing.T) {
	useEmptyCache(t)
	t.Setenv("PATH", "")
	if _, err := buildRelease(t.Context(), pyramid.SiteSources()); !errors.Is(err, errNoGo) {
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
