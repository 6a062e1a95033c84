package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// adminFlags are those of all the subcommands. Each takes only its own.
type adminFlags struct {
	storageFlags
	undo, replace, asJSON bool
	dismiss               string
	odds                  int
}

// adminTask is a subcommand's work on an open table.
type adminTask struct {
	*cobra.Command
	wiring.Services
	flags    *adminFlags
	table    store.Table
	argument string
}

func (t adminTask) say(format string, args ...any) {
	fmt.Fprintf(t.OutOrStdout(), format+"\n", args...)
}

// note is for what must stay out of a listing or an export that is piped on.
func (t adminTask) note(format string, args ...any) {
	fmt.Fprintf(t.ErrOrStderr(), format+"\n", args...)
}

func adminCommand() *cobra.Command {
	var f adminFlags
	admin := &cobra.Command{
		Use:   "admin",
		Short: "Look after the stored data, local or on DynamoDB",
		Long: `Look after the stored data.

It works on the local data folder, whether or not its server is running; with
--table, on DynamoDB, using your AWS credentials and region.`,
		Example: `  pyramid admin stats
  pyramid admin reports
  pyramid admin hide-name 7gq2mxk4pd0c9r1v
  pyramid admin strike 2026-12-25-7gq2mxk4pd0c9r1v
  pyramid admin backup pyramid-2026-12-25.jsonl
  pyramid admin recount 2026-12-25 --table pyramid
  pyramid admin export - | pyramid admin import - --table pyramid`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return usageError(cmd, errors.New("say what to do")) },
	}
	f.addTo(admin, "work on the DynamoDB table with this `NAME`")
	add := func(use, short string, work func(adminTask) error) *cobra.Command {
		cmd := &cobra.Command{Use: use, Short: short, RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args, work) }}
		admin.AddCommand(cmd)
		return cmd
	}
	listing := func(use, short string, work func(adminTask) error) *cobra.Command {
		cmd := add(use, short, work)
		cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON")
		return cmd
	}
	listing("stats", "Show each day's finishers, winners and new players, and how many came back", adminTask.stats)
	listing("reports", "List the names that players have reported", adminTask.reports).
		Flags().StringVar(&f.dismiss, "dismiss", "", "first drop the reports against this `PLAYER`, whose name is fine")
	listing("suspects", "List players who make par more often than blind play explains", adminTask.suspects).
		Flags().Var(decimal(&f.odds, moderation.DefaultOdds), "odds", "list results that are rarer than one in `N`")
	add("hide-name PLAYER", "Hide a player's name from everyone else, even if they change it", adminTask.hideName).
		Flags().BoolVar(&f.undo, "undo", false, "show the name again")
	add("unlist PLAYER", "Keep a player off the world's boards, and leave their leagues alone", adminTask.unlist).
		Flags().BoolVar(&f.undo, "undo", false, "put the player back")
	add("strike RESULT", "Take a result off its board, its leagues and its streak", adminTask.strike).
		Flags().BoolVar(&f.undo, "undo", false, "put the result back")
	add("recount DATE|ID", "Replay every result of a daily or of a challenge, and correct its counters", adminTask.recount)
	add("export FILE", "Write everything but the secret as JSON Lines", adminTask.exportAll)
	add("backup FILE", "Copy a data folder as it stands at one instant, with its secret", adminTask.backUp)
	add("import FILE", "Read an export or a backup into a new table or data folder", adminTask.importAll).
		Flags().BoolVar(&f.replace, "replace", false, "overwrite items that differ from the file's, and bring back deleted ones")
	return admin
}

func (f *adminFlags) run(cmd *cobra.Command, args []string, work func(adminTask) error) error {
	if len(args) != strings.Count(cmd.Use, " ") {
		return usageError(cmd, fmt.Errorf("write: pyramid admin %s", cmd.Use))
	}
	settings, err := f.settings()
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	cmd.SetContext(ctx)
	wasMissing := !f.usesDynamo() && isMissing(f.tableFile())
	table, closeTable, err := f.reach(ctx, cmd.Name() == "import")
	if err != nil {
		return err
	}
	settings.Calendar.First, err = f.firstDateOf(ctx, table, cmd.ErrOrStderr())
	if err == nil && f.firstDate != "" {
		err = reloadServer(ctx, table)
	}
	if err == nil {
		err = work(adminTask{cmd, wiring.New(table, settings), f, table, strings.Join(args, "")})
	}
	// An empty table would keep serve from warning that the data has gone.
	if err != nil && wasMissing && !holdsItems(context.WithoutCancel(ctx), table) {
		return errors.Join(err, closeTable(), os.Remove(f.tableFile()))
	}
	// Damage that stopped the work is also what closing reports.
	return cmp.Or(err, closeTable())
}
