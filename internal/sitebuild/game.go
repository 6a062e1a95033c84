package sitebuild

import (
	"fmt"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	indexFile  = "index.html"
	solverFile = "solver.html"
	// assetsMark is where a page's styles and scripts go.
	assetsMark      = "<!-- assets -->"
	releaseTagStart = `<meta name="release"`
	// configTags tell a page's script what the operator has configured.
	configTags = `<meta name="application-name" content="{{.Name}}">` +
		`{{with .ContactLink}}<meta name="contact" content="{{.}}">{{end}}` +
		`{{with .TermsURL}}<link rel="terms-of-service" href="{{.}}">{{end}}` +
		`{{with .HomeURL}}<meta name="home" content="{{.}}">{{end}}` +
		`{{with .Theme}}<meta name="theme" content="{{.}}">{{end}}` +
		`{{with .LogoFile}}<meta name="logo" content="{{.}}">{{end}}` +
		`{{with .AccentFile}}<link rel="stylesheet" href="{{.}}">{{end}}`
)

// bundlePage builds one of the pages in sourceDir, with the script of the same name.
func (b *builder) bundlePage(page string, constants map[string]any) error {
	entry := sourceDir + "/" + strings.TrimSuffix(page, ".html") + ".ts"
	options := b.options(constants, entry)
	options.Format, options.Splitting = api.FormatESModule, true
	options.Plugins = []api.Plugin{b.apart()}
	made, err := b.bundle(options)
	if err != nil {
		return err
	}
	b.dropChunkStyles(made, made.of(entry))
	b.files[page] = []byte(strings.Replace(string(b.sources[sourceDir+"/"+page]), assetsMark, b.tags(made, made.of(entry)), 1))
	return nil
}

// dropChunkStyles removes the style sheets of lazy chunks, which nothing loads:
// esbuild also puts their rules in the page's own.
func (b *builder) dropChunkStyles(made outputs, script string) {
	for _, output := range made {
		if output.CSSBundle != made[script].CSSBundle {
			delete(b.files, outputURL(output.CSSBundle))
		}
	}
}

func (b *builder) tags(made outputs, script string) string {
	var tags strings.Builder
	fmt.Fprintf(&tags, configTags+releaseTagStart+` content=%q>`, b.release)
	if styles := made[script].CSSBundle; styles != "" {
		fmt.Fprintf(&tags, `<link rel="stylesheet" href=%q>`, outputURL(styles))
	}
	fmt.Fprintf(&tags, `<script type="module" src=%q></script>`, outputURL(script))
	for _, chunk := range made.staticImports(nil, script) {
		fmt.Fprintf(&tags, `<link rel="modulepreload" href=%q>`, outputURL(chunk))
	}
	return tags.String()
}
