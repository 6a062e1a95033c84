package sitebuild

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"
)

// sourceFolders are those that [pyramid.SiteSources] embeds. The builder's own
// are among them because a change to one changes the site.
var sourceFolders = []string{
	"engine", "site/art", "site/pages", "site/src", "site/static", "site/wasm",
	"internal/picture", "internal/sitebuild", "internal/siteconfig", "internal/textfile",
}

// readSources reads what the site is built from, out of the repository or the
// embedded copy of it. Tests are left out, so that editing one makes no release.
func readSources(repository fs.FS) (fileSet, error) {
	sources := fileSet{}
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !isSource(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !isSource(entry.Name()):
			return nil
		}
		sources[name], err = fs.ReadFile(repository, name)
		return err
	}
	for _, folder := range sourceFolders {
		if err := fs.WalkDir(repository, folder, visit); err != nil {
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

// hash changes with any file's name or content, and with Go. The sources' hash
// names a release.
func (f fileSet) hash() string {
	listing := []byte(runtime.Version())
	for _, name := range slices.Sorted(maps.Keys(f)) {
		listing = fmt.Appendf(listing, "\n%s %s", name, contentHash(f[name]))
	}
	return contentHash(listing)
}

func contentHash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}
