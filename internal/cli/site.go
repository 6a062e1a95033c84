package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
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
	if f.siteDir != "" {
		site, _ := sitebuild.Open(context.Background(), f.siteDir) // openSite reports what is wrong.
		built = site.Config()
	}
	built.URL = address
	return built.With(f.site.Config)
}

func (f *serveFlags) openSite(ctx context.Context, config siteconfig.Config, notes io.Writer) (http.Handler, error) {
	notice := time.AfterFunc(time.Second, func() { fmt.Fprintln(notes, "Building the site; the first time is the slowest.") })
	defer notice.Stop()
	if f.dev {
		return sitebuild.Dev(ctx, ".", config, notes)
	}
	site, err := sitebuild.Open(ctx, f.siteDir)
	if err != nil {
		return nil, err
	}
	return site.Handler(config)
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

This needs Go, unless the command is a release's, which holds the site.`,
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
			site, err := sitebuild.Open(ctx, "")
			if err != nil {
				return err
			}
			return site.Write(args[0], f.Config)
		},
	}
	f.addTo(cmd, "the site's `URL` as players reach it, for links to it and the sitemap")
	return cmd
}
