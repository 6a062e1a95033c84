package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/sitebuild"
)

func (f *serveFlags) openSite(ctx context.Context, notes io.Writer) (http.Handler, error) {
	notice := time.AfterFunc(time.Second, func() { fmt.Fprintln(notes, "Building the site; the first time is the slowest.") })
	defer notice.Stop()
	if f.dev {
		return sitebuild.Dev(ctx, ".", notes)
	}
	if dir := cmp.Or(f.siteDir, packagedSite()); dir != "" {
		return sitebuild.Handler(dir)
	}
	dir, err := sitebuild.Cached(ctx)
	if err != nil {
		return nil, err
	}
	return sitebuild.Handler(dir)
}

// packagedSite finds the built site that scripts/package puts beside the command.
func packagedSite() string {
	executable, err := os.Executable()
	if err == nil {
		executable, err = filepath.EvalSymlinks(executable)
	}
	dir := filepath.Join(filepath.Dir(executable), "pyramid-site")
	if _, statErr := os.Stat(dir); err != nil || statErr != nil {
		return ""
	}
	return dir
}

func siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "site DIR",
		Short:   "Build the static site into a folder",
		Long:    "Build the static site into a folder, for a web host or for serve --site. This needs Go.",
		Example: "  pyramid site dist/site",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError(cmd, errors.New("give one folder"))
			}
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			return sitebuild.Build(ctx, args[0])
		},
	}
}
