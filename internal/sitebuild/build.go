// Package sitebuild builds the static site from its embedded sources, and
// serves it. Building needs the go command, and neither Node nor a network.
//
// Files under assets/ are named after their content and never change. The
// others (pages, the service worker, the manifest) must always be revalidated.
// NAME.br is NAME in Brotli, for a host to send in its place.
package sitebuild

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pyramid-daily/pyramid"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

const (
	assetsDir = "assets"
	staticDir = "site/static"
)

// fileSet holds files by their paths, which have forward slashes.
type fileSet map[string][]byte

// builder turns the sources into a site.
type builder struct {
	sources fileSet
	// root is a scratch folder that holds the sources, for the bundler to read.
	root    string
	release string
	// isDev trades size and offline use for a quick build that is easy to debug.
	isDev bool
	// files are the site so far, by their paths from its root.
	files fileSet
}

// Build writes the whole site, with the usual configuration, into dir, which is made if it is missing.
func Build(ctx context.Context, dir string) error {
	if err := buildRelease(ctx, dir); err != nil {
		return fmt.Errorf("building the site: %w", err)
	}
	return nil
}

func buildRelease(ctx context.Context, dir string) error {
	sources, err := readSources(pyramid.SiteSources())
	if err != nil {
		return err
	}
	engine, err := compileEngine(ctx, sources)
	if err != nil {
		return err
	}
	files, err := assemble(sources, engine, false)
	if err != nil {
		return err
	}
	if err := files.configure(siteconfig.Config{}); err != nil {
		return err
	}
	return files.write(dir)
}

func assemble(sources fileSet, engine compiledEngine, isDev bool) (fileSet, error) {
	b := builder{sources: sources, release: sources.hash(), isDev: isDev, files: fileSet{}}
	err := inScratchFolder(sources, fileSet{goRuntimeFile: engine.runtime}, func(root string) error {
		b.root = root
		return b.run(b.files.addAsset("engine", ".wasm", engine.wasm))
	})
	return b.files, err
}

// inScratchFolder lends work a folder that holds the sources and some extra files.
func inScratchFolder(sources, extras fileSet, work func(root string) error) error {
	root, err := os.MkdirTemp("", "pyramid-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(root)
	if err := errors.Join(sources.write(root), extras.write(root)); err != nil {
		return err
	}
	return work(root)
}

func (b *builder) run(engineURL string) error {
	coachURL, err := b.bundleCoach(engineURL)
	if err != nil {
		return err
	}
	constants := map[string]any{"ENGINE_URL": engineURL, "COACH_URL": coachURL}
	if err := errors.Join(b.bundlePages(constants), b.addIcons()); err != nil {
		return err
	}
	b.copyStatic()
	if err := b.bundleServiceWorker(); err != nil {
		return err
	}
	// These come after the service worker, which is not to answer for them.
	b.addPlainPages()
	if b.isDev {
		b.files.keepTemplates("")
		return nil
	}
	b.files.precompress(engineURL)
	b.files.keepTemplates(b.release)
	return nil
}

func (b *builder) copyStatic() {
	for name, content := range b.sources {
		if served, isStatic := strings.CutPrefix(name, staticDir+"/"); isStatic {
			b.files[served] = content
		}
	}
}

// addAsset adds a file under a name made from its content, and returns its URL.
func (f fileSet) addAsset(stem, extension string, content []byte) string {
	name := assetsDir + "/" + stem + "-" + contentHash(content) + extension
	f[name] = content
	return "/" + name
}

func (f fileSet) write(dir string) error {
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
