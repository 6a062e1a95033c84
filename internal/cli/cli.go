// Package cli is the pyramid command: one file for each subcommand, but for those of package server.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/server"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// exitStatus ends a command that has already said all there is to say.
type exitStatus int

const (
	exitIllegal  exitStatus = 1
	exitBadInput exitStatus = 2
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Run runs the command with the given arguments and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	fmt.Fprintln(stderr, "pyramid:", err)
	return int(exitBadInput)
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "pyramid",
		Short: "Pyramid Daily: serve the game, and deal, verify and solve Pyramid Solitaire",
		Long: `Pyramid Daily: serve the game, and deal, verify and solve Pyramid Solitaire.

A file named - is standard input. The exit status is 0 for success, 1 when a
log is illegal or an audit finds a fault, and 2 for wrong usage or input that
cannot be read.`,
		Example: `  pyramid serve
  pyramid deal 617
  pyramid solve --deal 1
  echo "Kc Kh D" | pyramid verify --deal 1 -`,
		Version:       currentVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(terminal.UsageError)
	root.AddCommand(
		dealCommand(),
		verifyCommand(),
		solveCommand(),
		reviewCommand(),
		surveyCommand(),
		drillsCommand(),
		auditCommand(),
	)
	root.AddCommand(server.Commands()...)
	return root
}

// version is set at link time by scripts/package.
var version string

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
