package sitebuild

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// The engine imports no other module, so it builds offline.
const engineModule = "module github.com/pyramid-daily/pyramid\n\ngo 1.26.0\n"

const (
	wasmFile        = "engine.wasm"
	packedWasmFile  = wasmFile + ".gz"
	goRuntimeFile   = "wasm_exec.js"
	goRuntimeNotice = "/*! wasm_exec.js: Copyright The Go Authors, BSD licence (https://go.dev/LICENSE) */\n"
)

var errNoGo = errors.New("the go command is needed and is not on PATH: install Go from https://go.dev/dl/")

// compiledEngine gives the WebAssembly, plain and packed, and the script that runs it, which must
// come from the same Go release. It compiles only if the Go sources have changed.
func compiledEngine(ctx context.Context, repository fs.FS) (fileSet, error) {
	sources, err := readSources(repository, engineSources)
	if err != nil {
		return nil, err
	}
	return cached("engine-"+sources.hash(), func() (fileSet, error) { return compile(ctx, sources) })
}

func compile(ctx context.Context, sources fileSet) (engine fileSet, err error) {
	err = sources.inScratchFolder(fileSet{"go.mod": []byte(engineModule)}, func(root string) error {
		// Inlining makes the download larger, and only the search needs the speed.
		if _, err := goCommand(ctx, root, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
			"-gcflags=./...=-l", "-gcflags=./engine/solver/internal/search=", "-o", wasmFile, "./site/wasm"); err != nil {
			return err
		}
		goroot, err := goCommand(ctx, root, "env", "GOROOT")
		if err != nil {
			return err
		}
		wasm, wasmErr := os.ReadFile(filepath.Join(root, wasmFile))
		script, scriptErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", goRuntimeFile))
		engine = fileSet{wasmFile: wasm, packedWasmFile: compress(wasm, gzipped), goRuntimeFile: append([]byte(goRuntimeNotice), script...)}
		return errors.Join(wasmErr, scriptErr)
	})
	return engine, err
}

func goCommand(ctx context.Context, dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	// GOFLAGS is replaced because the user's own, such as -race, may not suit this target.
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=mod")
	out, err := cmd.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", errNoGo
	case err != nil:
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return string(bytes.TrimSpace(out)), nil
}
