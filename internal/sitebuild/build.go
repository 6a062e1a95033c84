package sitebuild

import (
	"context"
	"io/fs"
	"path"
	"strings"
)

const (
	assetsDir = "assets"
	staticDir = "site/static"
)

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

func buildRelease(ctx context.Context, repository fs.FS) (fileSet, error) {
	sources, err := readSources(repository, siteSources)
	if err != nil {
		return nil, err
	}
	return cached("site-"+sources.hash(), func() (fileSet, error) { return build(ctx, repository, sources, false) })
}

func build(ctx context.Context, repository fs.FS, sources fileSet, isDev bool) (fileSet, error) {
	engine, err := compiledEngine(ctx, repository)
	if err != nil {
		return nil, err
	}
	b := builder{sources: sources, release: sources.hash(), isDev: isDev, files: fileSet{}}
	err = sources.inScratchFolder(fileSet{goRuntimeFile: engine[goRuntimeFile]}, func(root string) error {
		b.root = root
		return b.run(engine)
	})
	return b.files, err
}

func (b *builder) run(engine fileSet) error {
	wasm := engine[wasmFile]
	engineURL := assetsDir + "/engine-" + contentHash(wasm) + path.Ext(wasmFile)
	b.files[engineURL] = wasm
	coachURL, err := b.bundleCoach(engineURL)
	if err != nil {
		return err
	}
	constants := map[string]any{"ENGINE_URL": engineURL, "COACH_URL": coachURL}
	for _, page := range []string{indexFile, solverFile} {
		if err := b.bundlePage(page, constants); err != nil {
			return err
		}
	}
	b.copyStatic()
	if err := b.bundleServiceWorker(); err != nil {
		return err
	}
	// These come after the service worker, which is not to answer for them.
	if err := b.bundleEmbed(constants); err != nil {
		return err
	}
	if err := b.addPlainPages(); err != nil {
		return err
	}
	if err := b.bundleModule(engine); err != nil {
		return err
	}
	if b.isDev {
		b.files.keepTemplates("")
		return nil
	}
	b.files.keepTemplates(b.release)
	return b.files.precompress(engineURL)
}

func (b *builder) copyStatic() {
	for name, content := range b.sources {
		if served, isStatic := strings.CutPrefix(name, staticDir+"/"); isStatic {
			b.files[served] = content
		}
	}
}
