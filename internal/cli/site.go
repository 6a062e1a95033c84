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
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// siteFlags are the operator's configuration, for serve and site alike.
type siteFlags struct{ siteconfig.Config }

func (f *siteFlags) addTo(cmd *cobra.Command, urlHelp string) {
	flags := cmd.Flags()
	flags.StringVar(&f.Name, "site-name", "", "the site's `NAME` (default \""+siteconfig.DefaultName+"\")")
	flags.StringVar(&f.Contact, "contact", "", "how players reach you: an e-mail `ADDRESS`, or a URL")
	flags.StringVar(&f.TermsURL, "terms-url", "", "the `URL` of your terms of use")
	flags.StringVar(&f.URL, "public-url", "", urlHelp)
}

func (f *siteFlags) check() error {
	if err := f.Check(); err != nil {
		return fmt.Errorf("--%w", err)
	}
	return nil
}

// siteConfig is the flags', over that which a built site has of its own.
func (f *serveFlags) siteConfig(address string) siteconfig.Config {
	var built siteconfig.Config
	if dir := f.builtSite(); dir != "" {
		built = sitebuild.ConfigOf(dir)
	}
	built.URL = address
	return built.With(f.site.Config)
}

// builtSite is "" where the site has to be built.
func (f *serveFlags) builtSite() string { return cmp.Or(f.siteDir, packagedSite()) }

func (f *serveFlags) openSite(ctx context.Context, config siteconfig.Config, notes io.Writer) (http.Handler, error) {
	notice := time.AfterFunc(time.Second, func() { fmt.Fprintln(notes, "Building the site; the first time is the slowest.") })
	defer notice.Stop()
	if f.dev {
		return sitebuild.Dev(ctx, ".", config, notes)
	}
	dir, err := orBuild(ctx, f.builtSite())
	if err != nil {
		return nil, err
	}
	return sitebuild.Handler(dir, config)
}

func orBuild(ctx context.Context, builtSite string) (dir string, err error) {
	if builtSite != "" {
		return builtSite, nil
	}
	return sitebuild.Cached(ctx)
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

// withSiteHeaders is for pages that are not the site's files. On AWS, CloudFront adds them.
func withSiteHeaders(pages http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		sitebuild.SetSecurityHeaders(w.Header())
		pages.ServeHTTP(w, r)
	}
}

func siteCommand() *cobra.Command {
	var f siteFlags
	cmd := &cobra.Command{
		Use:   "site DIR",
		Short: "Build the static site into a folder",
		Long: `Build the static site into a folder, for a web host or for serve --site.

This needs Go, unless the command came in an archive with the site beside it.`,
		Example: `  pyramid site dist/site
  pyramid site dist/site --public-url https://pyramid.example --contact ops@example.com`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError(cmd, errors.New("give one folder"))
			}
			if err := f.check(); err != nil {
				return err
			}
			ctx, stop := untilInterrupted(cmd.Context())
			defer stop()
			built, err := orBuild(ctx, packagedSite())
			if err != nil {
				return err
			}
			return sitebuild.Copy(built, args[0], f.Config)
		},
	}
	f.addTo(cmd, "the site's `URL` as players reach it, for links to it and the sitemap")
	return cmd
}
