package server

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/sitebuild"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

func siteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "site DIR",
		Short: "Build the static site into a folder",
		Long: `Build the static site into a folder, for a web host or for serve --site.

This needs Go, unless the command is a release's, which holds the site.`,
		Example: `  pyramid site dist/site
  pyramid site dist/site --public-url https://pyramid.example --contact ops@example.com`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return terminal.UsageError(cmd, errors.New("give one folder"))
			}
			_, given, err := givenSettings(cmd)
			if err != nil {
				return err
			}
			ctx, stop := terminal.UntilInterrupted(cmd.Context())
			defer stop()
			site, err := sitebuild.Open(ctx, "")
			if err != nil {
				return err
			}
			return site.Write(args[0], given.Site)
		},
	}
	addSettings(cmd.Flags(), settings.SiteName, settings.Contact, settings.TermsURL, settings.PublicURL)
	return cmd
}
