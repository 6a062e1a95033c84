//go:build release

package pyramid

import (
	"embed"
	"io/fs"
)

// scripts/package builds the site into this folder first.
//
//go:embed site/generated/release
var release embed.FS

func init() { built, _ = fs.Sub(release, "site/generated/release") }
