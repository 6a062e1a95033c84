package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/app"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// adminTask is a subcommand's work on an open table.
type adminTask struct {
	*cobra.Command
	app.Services
	table    store.Table
	argument string
}

func (t adminTask) say(format string, args ...any) {
	fmt.Fprintf(t.OutOrStdout(), format+"\n", args...)
}

func adminCommand() *cobra.Command {
	var storage storageFlags
	admin := &cobra.Command{
		Use:   "admin",
		Short: "Look after the stored data, local or on DynamoDB",
		Long: `Look after the stored data.

It works on the local data folder, whose server must be stopped; with --table,
on DynamoDB, using your AWS credentials and region.`,
		Example: `  pyramid admin hide-name 7gq2mxk4pd0c9r1v
  pyramid admin strike 2026-12-25-7gq2mxk4pd0c9r1v
  pyramid admin recount 2026-12-25 --table pyramid
  pyramid admin export - | pyramid admin import - --table pyramid`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return usageError(cmd, errors.New("say what to do")) },
	}
	storage.addTo(admin, "work on the DynamoDB table with this `NAME`")
	add := func(use, short string, work func(adminTask) error) *cobra.Command {
		cmd := &cobra.Command{Use: use, Short: short, RunE: func(cmd *cobra.Command, args []string) error {
			return runAdminTask(cmd, args, &storage, work)
		}}
		admin.AddCommand(cmd)
		return cmd
	}
	var undo, replace bool
	add("hide-name PLAYER", "Hide a player's name from everyone else, even if they change it", func(t adminTask) error { return t.hideName(!undo) }).
		Flags().BoolVar(&undo, "undo", false, "show the name again")
	add("strike RESULT", "Take a result off its board, its leagues and its streak, for good", adminTask.strike)
	add("recount DATE", "Replay every result of a date, and correct its counters", adminTask.recount)
	add("export FILE", "Write everything as JSON Lines", adminTask.exportAll)
	add("import FILE", "Read an export into a new table or data folder", func(t adminTask) error { return t.importAll(replace) }).
		Flags().BoolVar(&replace, "replace", false, "overwrite items that differ from the file's, and bring back deleted ones")
	return admin
}

func runAdminTask(cmd *cobra.Command, args []string, storage *storageFlags, work func(adminTask) error) error {
	if len(args) != 1 {
		return usageError(cmd, fmt.Errorf("write: pyramid admin %s", cmd.Use))
	}
	settings, err := storage.settings()
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	cmd.SetContext(ctx)
	table, closeTable, err := storage.open(ctx, cmd.Name() == "import")
	if err != nil {
		return err
	}
	settings.Calendar.First, err = storage.firstDateOf(ctx, table, cmd.ErrOrStderr())
	if err == nil {
		err = work(adminTask{cmd, app.New(table, settings), table, args[0]})
	}
	// Damage that stopped the work is also what closing reports.
	return cmp.Or(err, closeTable())
}

func (t adminTask) hideName(hidden bool) error {
	if err := t.Players.SetHidden(t.Context(), t.argument, hidden); err != nil {
		return err
	}
	t.say("The name of player %s is now %s.", t.argument, map[bool]string{true: "hidden", false: "shown"}[hidden])
	return nil
}

func (t adminTask) strike() error {
	if err := t.Daily.Strike(t.Context(), t.argument); err != nil {
		return err
	}
	t.say("Result %s is struck.", t.argument)
	return nil
}

func (t adminTask) recount() error {
	date, err := t.Calendar.Opened(t.argument)
	if err != nil {
		return err
	}
	audit, err := t.Daily.Recount(t.Context(), date)
	for _, repair := range audit.Repairs {
		t.say("%s", repair)
	}
	if err != nil {
		return err
	}
	t.say("%s: replayed %s and made %s.", date, counted(audit.Results, "result"), counted(len(audit.Repairs), "repair"))
	if audit.Unsure > 0 {
		t.say("Uploads changed %s during the count: run it again to check those.", counted(audit.Unsure, "counter"))
	}
	return nil
}
