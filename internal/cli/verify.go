package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/terminal"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

func verifyCommand() *cobra.Command {
	var (
		game      gameFlags
		batchFile string
		asJSON    bool
	)
	cmd := &cobra.Command{
		Use:   "verify (--deal N | --deck FILE) LOGFILE",
		Short: "Replay a move log and give a verdict",
		Long: `Replay a move log and give a verdict. The exit status is 1 if it is illegal.

With --batch, each line of FILE is a JSON object with "log", "deal" or "deck",
and optionally "rules" and "goal"; or FILE is one JSON array of such objects. Each
gets a verdict or a problem on a line of its own, with its "id" if it has one. An
unknown field is a problem. The exit status is that of the worst line.`,
		Example: `  echo "Kc Kh D" | pyramid verify --deal 1 -
  pyramid verify --deck deck.txt --rules three-pass --json game.log
  pyramid verify --batch games.jsonl`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if flags := cmd.Flags(); flags.Changed("batch") {
				if len(args) > 0 || flags.Changed("deal") || flags.Changed("deck") || flags.Changed("rules") || flags.Changed("goal") {
					return terminal.UsageError(cmd, errors.New("with --batch, each line gives its own log, deal, rules and goal"))
				}
				return verifyBatch(cmd, batchFile)
			}
			played, err := game.read(cmd, args)
			if err != nil {
				return err
			}
			return printVerdict(cmd.OutOrStdout(), played, asJSON)
		},
	}
	game.addTo(cmd)
	cmd.Flags().StringVar(&batchFile, "batch", "", "judge each game in a `FILE` of JSON Lines, or in a JSON array")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the verdict as the API gives it")
	return cmd
}

func printVerdict(out io.Writer, game verify.Game, asJSON bool) (err error) {
	verdict := game.Judge()
	if asJSON {
		err = terminal.PrintJSON(out, verdict)
	} else {
		_, err = fmt.Fprintln(out, describeVerdict(verdict, game.Goal()))
	}
	if err == nil && !verdict.Valid {
		return exitIllegal
	}
	return err
}

func describeVerdict(verdict verify.Verdict, goal engine.Goal) string {
	progress := fmt.Sprintf("after %s, with %s left in the pyramid.", terminal.Counted(verdict.Moves, "move"), terminal.Counted(verdict.CardsLeft, "card"))
	if verdict.Lacking != nil {
		progress = fmt.Sprintf("after %s, with %s.", terminal.Counted(verdict.Moves, "move"), describeLack(*verdict.Lacking, goal))
	}
	switch verdict.Status {
	case engine.Won:
		return fmt.Sprintf("Valid: won in %s.", terminal.Counted(verdict.Moves, "move"))
	case engine.Blocked:
		return "Valid: blocked " + progress
	case engine.Playing:
		return "Valid: still playing " + progress
	}
	return "Illegal at " + verdict.Message + "."
}

// describeLack says how far a game is from its goal.
func describeLack(lacking int, goal engine.Goal) string {
	switch {
	case goal.Points() != 0:
		return terminal.Counted(lacking, "point") + " to go"
	case goal.Rank() != 0:
		return terminal.Counted(lacking, "card") + " of the rank left"
	}
	return terminal.Counted(lacking, "card") + " left"
}
