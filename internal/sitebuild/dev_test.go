package sitebuild

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// clone is a copy of the site's sources that a test can edit.
type clone struct {
	t    *testing.T
	root string
}

func newClone(t *testing.T) clone {
	c := clone{t, t.TempDir()}
	if err := os.CopyFS(c.root, pyramid.SiteSources()); err != nil {
		t.Fatal(err)
	}
	return c
}

// edit adds text to a file, which it makes if it must, and returns the undoing.
func (c clone) edit(name, text string) (undo func()) {
	was, _ := os.ReadFile(filepath.Join(c.root, name)) // A new file was empty.
	write := func(content string) {
		if err := (fileSet{name: []byte(content)}).write(c.root); err != nil {
			c.t.Fatal(err)
		}
	}
	write(string(was) + text)
	return func() { write(string(was)) }
}

func releaseOf(t *testing.T, root string) string {
	t.Helper()
	sources, err := readSources(os.DirFS(root), siteSources)
	if err != nil {
		t.Fatal(err)
	}
	return sources.hash()
}

func TestEditingATestMakesNoRelease(t *testing.T) {
	c := newClone(t)
	release := releaseOf(t, c.root)
	if onDisk := releaseOf(t, fixtures.Root(t)); onDisk != release {
		t.Error("the embedded sources are not those on disk")
	}
	for _, name := range []string{
		"engine/parse_test.go", "engine/testdata/fuzz/FuzzParseLog/1", "internal/sitebuild/dev_test.go",
		"site/src/store/new.test.ts", "site/src/testing/helper.ts", "site/src/.index.ts.swp",
	} {
		c.edit(name, "// edited\n")
		if releaseOf(t, c.root) != release {
			t.Fatalf("%s changed the release", name)
		}
	}
	for _, name := range []string{"engine/parse.go", "internal/sitebuild/build.go", "site/src/index.ts", "site/static/icon.svg", "internal/api/openapi.yaml"} {
		undo := c.edit(name, "\n")
		if releaseOf(t, c.root) == release {
			t.Errorf("%s left the release as it was", name)
		}
		undo()
	}
}

func TestDevFollowsTheSources(t *testing.T) {
	c := newClone(t)
	var notes strings.Builder
	server, err := Dev(t.Context(), filepath.Join(c.root, "site", "art"), siteconfig.Config{}, &notes)
	if err != nil {
		t.Fatal(err)
	}
	body := func(path string) string {
		t.Helper()
		reply := httptest.NewRecorder()
		server.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
		if reply.Code != http.StatusOK {
			t.Fatalf("%s: %d %s", path, reply.Code, reply.Body)
		}
		return reply.Body.String()
	}
	// page also checks that the page will reload for the next release, and not for this one.
	page := func() string {
		t.Helper()
		text := body("/")
		if !strings.Contains(text, reloadTag) || !strings.Contains(text, `content="`+body(releasePath)+`"`) || body("/"+reloadFile) == "" {
			t.Fatalf("the page cannot follow the release: %s", text)
		}
		return text
	}
	script := func() string { return "/" + regexp.MustCompile(`assets/index-\w+\.js`).FindString(page()) }
	engine := func() string {
		return body("/" + regexp.MustCompile(`assets/engine-\w+\.wasm`).FindString(body(script())))
	}

	first, firstEngine := body(releasePath), engine()
	c.edit("site/src/index.ts", "const savedJustNow: number = Date.now();\nconsole.log(savedJustNow);\n")
	if body(releasePath) == first || !strings.Contains(body(script()), "savedJustNow") || !strings.Contains(body(script()+".map"), "savedJustNow: number") {
		t.Error("the edit is not in the release, the script and its source map")
	}
	if plain := body("/rules"); !strings.Contains(plain, reloadTag) || !strings.Contains(plain, body(releasePath)) {
		t.Errorf("a plain page cannot follow the release: %s", plain)
	}
	if worker := body("/sw.js"); strings.Contains(worker, "fetch") {
		t.Errorf("the service worker could serve a stale page: %s", worker)
	}

	for name, text := range map[string]string{"site/src/index.ts": "const <b> =", "engine/card.go": "func {"} {
		undo := c.edit(name, text)
		if shown := page(); !strings.Contains(shown, name) || strings.Contains(shown, "<b>") || !strings.Contains(notes.String(), name) {
			t.Errorf("the error in %s is not shown as text: %s\n%s", name, shown, &notes)
		}
		if plain := body("/privacy"); !strings.Contains(plain, name) {
			t.Errorf("a plain page does not show the error in %s: %s", name, plain)
		}
		undo()
	}

	c.edit("engine/card.go", "func init() { println(\"edited engine\") }\n")
	if engine() == firstEngine || !strings.Contains(engine(), "edited engine") {
		t.Error("the WebAssembly was not rebuilt")
	}
}

func TestDevNeedsAClone(t *testing.T) {
	if _, err := Dev(t.Context(), t.TempDir(), siteconfig.Config{}, os.Stderr); err == nil || !strings.Contains(err.Error(), "inside a clone") {
		t.Errorf("got %v", err)
	}
}
