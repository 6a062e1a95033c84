package server

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// adminFlags are those of all the subcommands. Each takes only its own.
type adminFlags struct {
	storage
	undo, replace, asJSON bool
	dismiss               string
	odds                  int
}

// task is a subcommand's work on an open table.
type task struct {
	*cobra.Command
	flags *adminFlags
	args  []string
	given settings.Values
	table store.Table
	// These are set only for the work that [served] wraps.
	chosen settings.Settings
	wiring.Services
}

func (t task) say(format string, args ...any) { fmt.Fprintf(t.OutOrStdout(), format+"\n", args...) }

// note is for what must stay out of a listing or an export that is piped on.
func (t task) note(format string, args ...any) { fmt.Fprintf(t.ErrOrStderr(), format+"\n", args...) }

// served gives some work the services. A setting that was given holds for this work alone.
func served(work func(task) error) func(task) error {
	return func(t task) error {
		chosen, err := settings.LoadWith(t.Context(), t.table, t.given)
		if err != nil {
			return err
		}
		t.chosen, t.Services = chosen, t.flags.services(t.table, chosen)
		return work(t)
	}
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
  pyramid admin set contact ops@example.com
  pyramid admin hide-name 7gq2mxk4pd0c9r1v
  pyramid admin strike 2026-12-25-7gq2mxk4pd0c9r1v
  pyramid admin backup pyramid-2026-12-25.jsonl
  pyramid admin recount 2026-12-25 --table pyramid
  pyramid admin export - | pyramid admin import - --table pyramid --replace`,
		Args: cobra.NoArgs,
		RunE: sayWhatToDo,
	}
	f.addTo(admin, "work on the DynamoDB table with this `NAME`")
	add := func(access datafolder.Access, use, short string, work func(task) error) *cobra.Command {
		cmd := f.addCommand(admin, access, use, short, work)
		if cmd.Name() == "migrate" {
			addSettings(cmd.Flags())
		} else {
			addSettings(cmd.Flags(), settings.FirstDate)
		}
		return cmd
	}
	listing := func(use, short string, work func(task) error) *cobra.Command {
		cmd := add(datafolder.Look, use, short, work)
		f.printsJSON(cmd)
		return cmd
	}
	marking := func(use, short, undoing string, work func(task) error) {
		add(datafolder.Change, use, short, served(work)).Flags().BoolVar(&f.undo, "undo", false, undoing)
	}
	listing("stats", "Count each day's players: of the daily, the bonus, challenges and each host", served(task.stats))
	listing("reports", "List the names that players have reported", served(task.reports)).
		Flags().StringVar(&f.dismiss, "dismiss", "", "first drop the reports against this `PLAYER`, whose name is fine")
	listing("suspects", "List players who make par more often than blind play explains", served(task.suspects)).
		Flags().Var(terminal.Decimal(&f.odds, moderation.DefaultOdds), "odds", "list results that are rarer than one in `N`")
	listing("settings [NAME]", "List the settings, or print the value of one", task.listSettings)
	add(datafolder.Change, "set NAME VALUE", "Change a setting; an empty value gives it its default", task.set)
	marking("hide-name PLAYER", "Hide a player's name from everyone else, even if they change it", "show the name again", task.hideName)
	marking("unlist PLAYER", "Keep a player off the world's boards, and leave their leagues alone", "put the player back", task.unlist)
	marking("strike RESULT", "Take a result off its board, its leagues and its streak", "put the result back", task.strike)
	add(datafolder.Change, "recount DATE|ID", "Replay every result of a daily or of a challenge, and correct its counters", served(task.recount))
	add(datafolder.Look, "export FILE", "Write everything but the secret as JSON Lines", served(task.export))
	add(datafolder.Look, "backup FILE", "Copy a data folder as it stands at one instant, with its secret", served(task.backUp))
	add(datafolder.Fill, "import FILE", "Read an export or a backup into a new table or data folder", task.importFile).
		Flags().BoolVar(&f.replace, "replace", false, "overwrite a secret or an unplayed deal that differs from the file's")
	add(datafolder.Change, "migrate", "Keep the settings that are given, and bring the data up to this release's format", task.migrate)
	admin.AddCommand(hostCommand(&f), playerCommand(&f), leagueCommand(&f))
	return admin
}

func sayWhatToDo(cmd *cobra.Command, _ []string) error {
	return terminal.UsageError(cmd, errors.New("say what to do"))
}

// group makes a command that only holds others, and the function that adds one of those.
func (f *adminFlags) group(name, short, example string) (*cobra.Command, func(access datafolder.Access, use, short string, work func(task) error) *cobra.Command) {
	group := &cobra.Command{Use: name, Short: short, Example: example, Args: cobra.NoArgs, RunE: sayWhatToDo}
	return group, func(access datafolder.Access, use, short string, work func(task) error) *cobra.Command {
		return f.addCommand(group, access, use, short, served(work))
	}
}

func (f *adminFlags) addCommand(parent *cobra.Command, access datafolder.Access, use, short string, work func(task) error) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args, access, work) }}
	parent.AddCommand(cmd)
	return cmd
}

func (f *adminFlags) printsJSON(commands ...*cobra.Command) {
	for _, cmd := range commands {
		cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON")
	}
}

func (f *adminFlags) run(cmd *cobra.Command, args []string, access datafolder.Access, work func(task) error) error {
	if most := strings.Count(cmd.Use, " "); len(args) > most || len(args) < most-strings.Count(cmd.Use, "[") {
		return terminal.UsageError(cmd, fmt.Errorf("write: %s %s", cmd.Parent().CommandPath(), cmd.Use))
	}
	given, _, err := givenSettings(cmd)
	if err := cmp.Or(err, f.check()); err != nil {
		return err
	}
	ctx, stop := terminal.UntilInterrupted(cmd.Context())
	defer stop()
	cmd.SetContext(ctx)
	onTable := func(table store.Table) error {
		return work(task{Command: cmd, flags: f, args: args, given: given, table: table})
	}
	if f.dismiss != "" {
		access = datafolder.Change
	}
	if !f.usesDynamo() {
		// By the time that this returns, a running server follows any new setting.
		defer time.Sleep(settings.LocalAge)
		return f.folder(cmd).Use(ctx, access, onTable)
	}
	table, err := f.openDynamo(ctx, access >= datafolder.Begin)
	if err != nil {
		return err
	}
	return onTable(table)
}
