package sitebuild

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// The engine imports no other module, so it builds offline.
const engineModule = "module github.com/pyramid-daily/pyramid\n\ngo 1.26.0\n"

const (
	goRuntimeFile   = "wasm_exec.js"
	goRuntimeNotice = "/*! wasm_exec.js: Copyright The Go Authors, BSD licence (https://go.dev/LICENSE) */\n"
)

var errNoGo = errors.New("the go command is needed and is not on PATH: install Go from https://go.dev/dl/")

// compiledEngine is the WebAssembly, and the script that runs it, which must
// come from the same Go release.
type compiledEngine struct{ wasm, runtime []byte }

func compileEngine(ctx context.Context, sources fileSet) (engine compiledEngine, err error) {
	err = inScratchFolder(sources, fileSet{"go.mod": []byte(engineModule)}, func(root string) error {
		// Inlining makes the download larger, and only the solver needs the speed.
		if _, err := goCommand(ctx, root, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
			"-gcflags=./engine=-l", "-gcflags=./site/wasm=-l", "-o", "engine.wasm", "./site/wasm"); err != nil {
			return err
		}
		goroot, err := goCommand(ctx, root, "env", "GOROOT")
		if err != nil {
			return err
		}
		wasm, wasmErr := os.ReadFile(filepath.Join(root, "engine.wasm"))
		script, scriptErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", goRuntimeFile))
		engine = compiledEngine{wasm: wasm, runtime: append([]byte(goRuntimeNotice), script...)}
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
