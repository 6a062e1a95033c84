package sitebuild

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/sitebuild/reference"
)

const (
	referenceFile = "api.html"
	plainDir      = "site/pages"
	layoutFile    = plainDir + "/layout.html"
)

// addPlainPages puts each page but the game's into their shared layout.
func (b *builder) addPlainPages() (err error) {
	layout := b.sources[layoutFile]
	if b.isDev {
		// The dev server reloads the pages that name their release.
		layout = bytes.Replace(layout, []byte("</head>"), fmt.Appendf(nil, releaseTagStart+" content=%q></head>", b.release), 1)
	}
	for source, content := range b.sources {
		name := path.Base(source)
		if path.Dir(source) != plainDir || source == layoutFile {
			continue
		}
		if name == referenceFile {
			if content, err = reference.Fill(content, b.sources[descriptionFile]); err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
		}
		b.files[name] = fmt.Appendf(nil, `%s{{define "path"}}%s{{end}}%s`, layout, cmp.Or(shortAddress(name), "/"+name), content)
	}
	return nil
}

// shortAddress gives a page's address without ".html", or "" if it has no other.
// That of the API's reference would be the API's own.
func shortAddress(name string) string {
	switch stem, isPage := strings.CutSuffix(name, ".html"); {
	case name == indexFile:
		return "/"
	case isPage && name != referenceFile:
		return "/" + stem
	}
	return ""
}
