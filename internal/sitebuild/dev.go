package sitebuild

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"sync"

	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

const (
	releasePath = "/dev/release"
	reloadFile  = "dev/reload.js"
)

// reloadScript asks again and again which release the sources make, and reloads
// the page when that is not its own.
const reloadScript = `const own = document.querySelector('meta[name="release"]').content;
for (let latest = own; latest === own; ) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  latest = await fetch(".` + releasePath + `").then((reply) => (reply.ok ? reply.text() : own), () => own);
}
location.reload();
`

// passiveWorker takes the place of a service worker that an ordinary serve left
// on the same address. It answers no request, so nothing stale is shown.
const passiveWorker = `addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(dropRelease()));
async function dropRelease() {
  const names = await caches.keys();
  await Promise.all(names.map((name) => caches.delete(name)));
  if (names.length > 0) for (const page of await clients.matchAll()) page.navigate(page.url).catch(() => {});
}
`

const (
	reloadTag   = `<script type="module" src="` + reloadFile + `"></script>`
	failurePage = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="release" content="%s">` + reloadTag +
		`<title>The site does not build</title><h1>The site does not build</h1><pre>%s</pre></html>`
)

// addDevFiles adds what keeps a page fresh, in place of what keeps it offline.
func (f fileSet) addDevFiles() {
	f[reloadFile], f[workerFile] = []byte(reloadScript), []byte(passiveWorker)
}

// devServer builds when it is asked for a page or a release and the sources have
// changed, so it needs no watcher and never serves an old page.
type devServer struct {
	repository fs.FS
	config     siteconfig.Config
	notes      io.Writer

	mutex   sync.Mutex
	release string
	site    handler
}

// Dev serves the site from the clone that holds dir, for those who work on it:
// not minified, with source maps, and reloading each page when a file is saved.
// What fails to build is shown in the page, and written to notes.
func Dev(ctx context.Context, dir string, config siteconfig.Config, notes io.Writer) (http.Handler, error) {
	root, err := findRepository(dir)
	if err != nil {
		return nil, err
	}
	server := &devServer{repository: os.DirFS(root), config: config, notes: notes}
	_, _, err = server.current(ctx, true)
	return server, err
}

func findRepository(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, filepath.FromSlash(sourceDir), indexFile)); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("the site's sources are not here: run this inside a clone of the repository")
}

func (d *devServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A build is for every page, so one that leaves must not cancel it.
	release, site, err := d.current(context.WithoutCancel(r.Context()), path.Dir(r.URL.Path) != "/"+assetsDir)
	switch {
	case err != nil:
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
	case r.URL.Path == releasePath:
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, release) // The page asks again.
	default:
		// Compressing each new build would take longer than making it.
		r.Header.Del("Accept-Encoding")
		site.ServeHTTP(w, r)
	}
}

// current returns the latest build, after making a new one if refresh is set and
// the sources have changed.
func (d *devServer) current(ctx context.Context, refresh bool) (release string, _ handler, _ error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !refresh {
		return d.release, d.site, nil
	}
	sources, err := readSources(d.repository, siteSources)
	if err != nil {
		return "", nil, err
	}
	if release := sources.hash(); release != d.release {
		files, err := d.build(ctx, sources)
		if err != nil {
			fmt.Fprintf(d.notes, "The site does not build:\n%v\n", err)
			files = failure(sources, err)
		}
		files.addDevFiles()
		d.release, d.site = release, newHandler(files)
	}
	return d.release, d.site, nil
}

func (d *devServer) build(ctx context.Context, sources fileSet) (fileSet, error) {
	files, err := build(ctx, d.repository, sources, true)
	if err == nil {
		files, err = files.configured(d.config)
	}
	for name, content := range files {
		if path.Ext(name) == ".html" {
			files[name] = bytes.Replace(content, []byte(releaseTagStart), []byte(reloadTag+releaseTagStart), 1)
		}
	}
	return files, err
}

// failure is a site whose every page shows a build's error.
func failure(sources fileSet, err error) fileSet {
	files := fileSet{}
	for name := range sources {
		if (path.Dir(name) == sourceDir || path.Dir(name) == plainDir) && path.Ext(name) == ".html" {
			files[path.Base(name)] = fmt.Appendf(nil, failurePage, sources.hash(), html.EscapeString(err.Error()))
		}
	}
	return files
}
