package sitebuild

import (
	"maps"
	"path"
	"slices"
)

// bundleCoach builds the worker that runs the solver, and returns its URL. It lies beside the engine.
func (b *builder) bundleCoach(engineURL string) (string, error) {
	const entry = sourceDir + "/app/workers/coach.ts"
	made, err := b.bundle(b.options(map[string]any{"ENGINE_URL": path.Base(engineURL)}, entry))
	return outputURL(made.of(entry)), err
}

// notForPlay are the static files that no browser needs to keep for playing offline.
var notForPlay = []string{moduleTypesFile, "open-result.js", "pages.css", "reference.css", "reference.js", "robots.txt", "sitemap.xml"}

// bundleServiceWorker comes after the files that it lists.
func (b *builder) bundleServiceWorker() error {
	urls := []string{brandMark}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if !slices.Contains(notForPlay, name) {
			urls = append(urls, name)
		}
	}
	options := b.options(map[string]any{"RELEASE": b.release, "FILES": urls}, sourceDir+"/app/workers/sw.ts")
	options.EntryNames = "[name]"
	_, err := b.bundle(options)
	return err
}
