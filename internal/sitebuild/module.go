package sitebuild

import (
	"fmt"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/pyramid-daily/pyramid/internal/verify"
)

// The module is for other people's programs, so any origin may read it and its types.
const (
	moduleFile      = "engine.js"
	moduleTypesFile = "engine.d.ts"
)

// scopedRuntime runs Go's script with an object that stands in for the global one.
const scopedRuntime = `export { default as packedEngine } from "./` + packedWasmFile + `";
export function goIn(globalThis) {
%s
const fs = globalThis.fs;
return new globalThis.Go();
}
`

// bundleModule builds the engine as one file that holds its WebAssembly. It then works the same
// from another origin, from a download, in Node and through a bundler, with nothing to fetch.
func (b *builder) bundleModule(engine fileSet) error {
	const runtimeFile = "go-scoped.js"
	parts := fileSet{runtimeFile: fmt.Appendf(nil, scopedRuntime, engine[goRuntimeFile]), packedWasmFile: engine[packedWasmFile]}
	if err := parts.write(b.root); err != nil {
		return err
	}
	options := b.options(map[string]any{"PRINTED_FIELDS": verify.Printed}, sourceDir+"/engine/module.ts")
	options.EntryNames, options.Format, options.Sourcemap = "engine", api.FormatESModule, api.SourceMapNone
	options.Alias["go-scoped"], options.Loader[".gz"] = "./"+runtimeFile, api.LoaderBinary
	options.Banner = map[string]string{"js": `/* @ts-self-types="./` + moduleTypesFile + `" */`}
	_, err := b.bundle(options)
	return err
}
