// Package pyramid carries the sources of the Pyramid Daily site, so that an
// installed command can build it anywhere. The rules are in package engine.
package pyramid

import (
	"embed"
	"io/fs"
)

// Keep this list the same as siteSources in internal/sitebuild.
//
//go:embed engine site/art site/pages site/src site/static site/wasm internal/api/openapi.yaml
//go:embed internal/picture internal/siteconfig internal/sitebuild internal/verify/printed.go
var sources embed.FS

// SiteSources returns the files that the site is built from, under their paths
// in the repository. Their tests come along, since a pattern cannot leave them out.
func SiteSources() fs.FS { return sources }

var built fs.FS

// BuiltSite returns the site that a release's command holds, or nil in any other build.
func BuiltSite() fs.FS { return built }
