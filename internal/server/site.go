package server

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/sitebuild"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

func siteCommand() *cobra.Command {
	var from storage
	cmd := &cobra.Command{
		Use:   "site DIR",
		Short: "Build the static site into a folder",
		Long: `Build the static site into a folder, for a web host or for serve --site.

This needs Go, unless the command is a release's, which holds the site.`,
		Example: `  pyramid site dist/site
  pyramid site dist/site --public-url https://pyramid.example --contact ops@example.com
  pyramid site dist/site --table pyramid`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return terminal.UsageError(cmd, errors.New("give one folder"))
			}
			given, chosen, err := givenSettings(cmd)
			if err != nil {
				return err
			}
			ctx, stop := terminal.UntilInterrupted(cmd.Context())
			defer stop()
			if from.usesDynamo() {
				table, err := from.openDynamo(ctx, false)
				if err == nil {
					chosen, err = settings.LoadWith(ctx, table, given)
				}
				if err != nil {
					return err
				}
			}
			site, err := sitebuild.Open(ctx, "")
			if err != nil {
				return err
			}
			return site.Write(args[0], chosen.Site)
		},
	}
	addSettings(cmd.Flags(), settings.SiteName, settings.Logo, settings.Accent, settings.Theme, settings.HomeURL,
		settings.Contact, settings.TermsURL, settings.PublicURL, settings.DailyRules)
	cmd.Flags().StringVar(&from.table, "table", "", "take the settings that are not given from the DynamoDB table with this `NAME`")
	cmd.Flags().StringVar(&from.endpoint, "dynamodb-endpoint", "", "find that table at this `URL`, and not on AWS")
	return cmd
}
