// Package pyramid carries the sources of the Pyramid Daily site, so that an
// installed command can build it anywhere. The rules are in package engine.
package pyramid

import (
	"embed"
	"io/fs"
)

// The builder's own files are here because a change to them changes the site.
//
//go:embed engine site/art site/src site/static site/wasm internal/textfile internal/sitebuild/*.go
var sources embed.FS

// SiteSources returns the files that the site is built from, under their paths
// in the repository.
func SiteSources() fs.FS { return sources }
