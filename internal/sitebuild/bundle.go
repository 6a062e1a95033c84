package sitebuild

import (
	"encoding/json"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const sourceDir = "site/src"

// browsers are the first with <dialog>, inert, container queries and :has().
var browsers = []api.Engine{
	{Name: api.EngineChrome, Version: "111"},
	{Name: api.EngineFirefox, Version: "121"},
	{Name: api.EngineSafari, Version: "16.4"},
}

// outputs is the part of esbuild's metafile that says what each file needs.
// Its paths start with the output folder.
type outputs map[string]struct {
	EntryPoint string
	CSSBundle  string
	Imports    []struct{ Path, Kind string }
}

const outputDir = "out"

// options bundles the given scripts, in which each of constants is replaced by its value.
func (b *builder) options(constants map[string]any, entries ...string) api.BuildOptions {
	define := map[string]string{}
	for name, value := range constants {
		text, _ := json.Marshal(value)
		define[name] = string(text)
	}
	sourceMaps := api.SourceMapNone
	if b.isDev {
		sourceMaps = api.SourceMapLinked
	}
	return api.BuildOptions{
		AbsWorkingDir:     b.root,
		EntryPoints:       entries,
		Outdir:            outputDir,
		EntryNames:        assetsDir + "/[name]-[hash]",
		ChunkNames:        assetsDir + "/[name]-[hash]",
		AssetNames:        assetsDir + "/[name]-[hash]",
		Alias:             map[string]string{"go-runtime": "./" + goRuntimeFile},
		Loader:            map[string]api.Loader{".svg": api.LoaderFile},
		Define:            define,
		Engines:           browsers,
		Format:            api.FormatIIFE,
		Charset:           api.CharsetUTF8,
		Bundle:            true,
		Metafile:          true,
		Sourcemap:         sourceMaps,
		MinifyWhitespace:  !b.isDev,
		MinifyIdentifiers: !b.isDev,
		MinifySyntax:      !b.isDev,
	}
}

// bundle runs esbuild and adds what it makes to the site.
func (b *builder) bundle(options api.BuildOptions) (outputs, error) {
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New(strings.Join(messages, ""))
	}
	for _, file := range result.OutputFiles {
		name := filepath.Base(file.Path)
		if filepath.Base(filepath.Dir(file.Path)) == assetsDir {
			name = path.Join(assetsDir, name)
		}
		b.files[name] = file.Contents
	}
	var meta struct{ Outputs outputs }
	err := json.Unmarshal([]byte(result.Metafile), &meta)
	return meta.Outputs, err
}

// of returns the script that was made from an entry point.
func (o outputs) of(entry string) string {
	for name, output := range o {
		if output.EntryPoint == entry && path.Ext(name) == ".js" {
			return name
		}
	}
	return ""
}

// styleSheet returns what was made from a lone CSS entry point.
func (o outputs) styleSheet() string {
	for name := range o {
		if path.Ext(name) == ".css" {
			return name
		}
	}
	return ""
}

// staticImports adds the scripts that must load before the named one can run.
func (o outputs) staticImports(found []string, name string) []string {
	for _, imported := range o[name].Imports {
		if imported.Kind == "import-statement" && !slices.Contains(found, imported.Path) {
			found = o.staticImports(append(found, imported.Path), imported.Path)
		}
	}
	return found
}

// outputURL is relative to the site's pages.
func outputURL(name string) string { return strings.TrimPrefix(name, outputDir+"/") }
