package sitebuild

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
)

const (
	plainDir   = "site/pages"
	layoutFile = plainDir + "/layout.html"
)

// addPlainPages puts each page that needs no script into their shared layout.
func (b *builder) addPlainPages() {
	layout := b.sources[layoutFile]
	if b.isDev {
		// The dev server reloads the pages that name their release.
		layout = bytes.Replace(layout, []byte("</head>"), fmt.Appendf(nil, releaseTagStart+" content=%q></head>", b.release), 1)
	}
	for source, content := range b.sources {
		if path.Dir(source) == plainDir && source != layoutFile {
			name := path.Base(source)
			address := `{{define "path"}}/` + strings.TrimSuffix(name, ".html") + `{{end}}`
			b.files[name] = slices.Concat(layout, []byte(address), content)
		}
	}
}

// shortAddress gives a page's address without ".html", or "" if it has no other.
// That of the API's reference would be the API's own.
func shortAddress(name string) string {
	switch stem, isPage := strings.CutSuffix(name, ".html"); {
	case name == "index.html":
		return "/"
	case isPage && stem != "api":
		return "/" + stem
	}
	return ""
}
