package sitebuild

import (
	"fmt"
	"path"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// apart builds two kinds of import apart from the page, each as one file that is
// fetched when it is wanted: a NAME.lazy.css, whose importer gets its URL, and a
// part of a language's words. As chunks of the page, a language's parts would
// share a further chunk, which would cost the cards another round trip.
func (b *builder) apart() api.Plugin {
	var oneAtATime sync.Mutex
	bundle := func(options api.BuildOptions) (outputs, error) {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		return b.bundle(options)
	}
	styles := func(file api.OnLoadArgs) (api.OnLoadResult, error) {
		made, err := bundle(b.options(nil, file.Path))
		script := fmt.Sprintf("export default %q", outputURL(made.styleSheet()))
		return api.OnLoadResult{Contents: &script, Loader: api.LoaderJS}, err
	}
	words := func(imported api.OnResolveArgs) (api.OnResolveResult, error) {
		entry := path.Join(sourceDir, "text", imported.Path) + ".ts"
		options := b.options(nil, entry)
		// The service worker tells a file's language by this name.
		options.EntryNames = assetsDir + "/" + path.Base(path.Dir(entry)) + "-[name]-[hash]"
		options.Format = api.FormatESModule
		made, err := bundle(options)
		return api.OnResolveResult{Path: "./" + path.Base(made.of(entry)), External: true}, err
	}
	return api.Plugin{Name: "apart", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.lazy\.css$`}, styles)
		build.OnResolve(api.OnResolveOptions{Filter: `^\./[a-z]{2}/(first|later|solver)$`}, words)
	}}
}
