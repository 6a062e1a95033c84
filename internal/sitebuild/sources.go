package sitebuild

import (
	"io/fs"
	"slices"
	"strings"
)

const descriptionFile = "internal/api/openapi.yaml"

// These are the paths that [pyramid.SiteSources] embeds. The builder's own are
// among them because a change to one changes the site.
var (
	engineSources = []string{"engine", "site/wasm", "internal/sitebuild/wasm.go"}
	siteSources   = slices.Concat(engineSources, []string{
		"site/art", "site/pages", "site/src", "site/static", descriptionFile,
		"internal/picture", "internal/sitebuild", "internal/siteconfig", "internal/verify/printed.go",
	})
)

// readSources reads some paths out of the repository or the embedded copy of it.
// Tests are left out, so that editing one makes no release.
func readSources(repository fs.FS, paths []string) (fileSet, error) {
	sources := fileSet{}
	for _, path := range paths {
		if err := sources.read(repository, path, isSource); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// isSource is false for the names of tests, of their helpers, and of editors' own files.
func isSource(name string) bool {
	isTest := name == "testdata" || name == "testing" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, ".test.")
	return !isTest && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~")
}
