package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/cli/audit"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// exitWrong ends an audit that found a fault.
const exitWrong exitStatus = 1

func auditCommand() *cobra.Command {
	var token string
	cmd := &cobra.Command{
		Use:   "audit URL ID",
		Short: "Check a closed challenge's games and ranks, without trusting its server",
		Long: `Check a closed challenge's games and ranks, without trusting its server.

It fetches every ranked game from the site at URL, replays each one here, and
works out par and every field of the board again. If the board changes meanwhile,
it looks again. ID is a challenge's id, or a daily's date or number. The exit
status is 1 if anything is wrong, and 2 if there is no verdict.`,
		Example: `  pyramid audit http://localhost:8080 daily-2026-12-24
  pyramid audit https://pyramid.example 7gq2mxk4pd0c9r1v --token READ_KEY`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return terminal.UsageError(cmd, errors.New("give the site's URL and a challenge's id"))
			}
			site, err := terminal.ParseHTTPURL("the site", args[0])
			if err != nil {
				return err
			}
			site.Path, site.RawQuery, site.Fragment = strings.TrimSuffix(strings.TrimSuffix(site.Path, "/"), api.Prefix)+api.Prefix, "", ""
			return runAudit(cmd, &audit.Server{API: site.String(), Token: token}, challenge.PublicID(args[1]))
		},
	}
	cmd.Flags().StringVar(&token, "token", "", "a member's `TOKEN` or the read key, for a league's event")
	return cmd
}

func runAudit(cmd *cobra.Command, server *audit.Server, id string) error {
	report, err := audit.Run(cmd.Context(), server, id)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	for _, fault := range report.Faults {
		fmt.Fprintln(out, fault)
	}
	if !report.ParChecked {
		fmt.Fprintln(out, "Par was too hard to prove here, so it is taken on trust.")
	}
	if len(report.Faults) > 0 {
		fmt.Fprintf(out, "%s: replayed %s and found %s.\n", id, terminal.Counted(report.Games, "game"), terminal.Counted(len(report.Faults), "fault"))
		return exitWrong
	}
	_, err = fmt.Fprintf(out, "%s: replayed %s. Every score and rank is right.\n", id, terminal.Counted(report.Games, "game"))
	return err
}
