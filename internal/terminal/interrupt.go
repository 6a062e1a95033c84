package terminal

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// UntilInterrupted gives a context that Ctrl+C, a closed terminal or a request to
// terminate ends, so that a command can tidy up. A second signal ends the process.
func UntilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Under nohup, a closed terminal must stay ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, signals...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// Interruptible stops waiting for a source, such as a quiet pipe, when ctx ends.
func Interruptible(ctx context.Context, source io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(context.Cause(ctx)) })
	go func() {
		_, err := io.Copy(writer, source)
		writer.CloseWithError(err)
	}()
	return reader
}
