package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/cli/batch"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

type solveFlags struct {
	game   gameFlags
	batch  batchFlags
	blind  bool
	asJSON bool
}

func solveCommand() *cobra.Command {
	var flags solveFlags
	flags.game.goal.takesMost = true
	cmd := &cobra.Command{
		Use:   "solve (--deal N | --deck FILE | --deals A-B | --decks FILE)",
		Short: "Find a shortest win, or prove that there is none",
		Long: `Find a shortest win, or prove that there is none.

One deal's win is printed as a log that verify reads. With --deals or --decks
the output is JSON Lines, a deck a line, in order. The exit status is 0 whether
or not a deal can be won.

With --blind, the coach also plays the deal as a person must: without looking at
the face-down stock, and with no undo. Its game is then the log that is printed.

With --goal score:max, it finds the most points that the deal allows, and the
fewest moves that earn them.`,
		Example: `  pyramid solve --deal 1
  pyramid solve --deal 1 --blind
  pyramid solve --deal 1 --goal cards:K
  pyramid solve --deal 1 --goal score:max
  pyramid solve --deck cards.txt --rules three-pass --json
  pyramid solve --deals 1-50000 --winnable-only`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	flags.game.addTo(cmd)
	flags.batch.addTo(cmd, "")
	cmd.Flags().BoolVar(&flags.blind, "blind", false, "also play without seeing the stock")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print winnable, par and log as JSON")
	return cmd
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return terminal.UsageError(cmd, fmt.Errorf("unexpected argument %q: %s takes only flags", args[0], cmd.Name()))
	}
	return nil
}

func (f *solveFlags) run(cmd *cobra.Command) error {
	given := 0
	for _, name := range []string{"deal", "deck", "deals", "decks"} {
		if cmd.Flags().Changed(name) {
			given++
		}
	}
	switch {
	case given != 1:
		return terminal.UsageError(cmd, errors.New("give one of --deal, --deck, --deals and --decks"))
	case f.game.goal.isMost && (f.blind || f.batch.winnableOnly):
		return terminal.UsageError(cmd, fmt.Errorf("--blind and --winnable-only need a goal with a number, not %s", mostPoints))
	case cmd.Flags().Changed("deals") || cmd.Flags().Changed("decks"):
		return f.solveMany(cmd)
	}
	return f.solveOne(cmd)
}

func (f *solveFlags) solveOne(cmd *cobra.Command) error {
	deck, err := f.game.deck(cmd)
	if err != nil {
		return err
	}
	job := batch.Job{Rules: f.game.rules.Rules, Goal: f.game.goal.Goal, MostPoints: f.game.goal.isMost, WinnableOnly: f.batch.winnableOnly, Blind: f.blind}
	result, err := job.Solve(cmd.Context(), new(solver.Solver), deck)
	if err != nil {
		return err
	}
	if f.asJSON {
		return terminal.PrintJSON(cmd.OutOrStdout(), f.answer(origin{Deal: f.game.deal}, result))
	}
	var text string
	switch terms := describeTerms(job.Rules, job.Goal); {
	case job.MostPoints:
		text = fmt.Sprintf("# The most points %s: %d, in %s\n%s\n", terms, result.Points, terminal.Counted(len(result.Log), "move"), result.Log)
	case job.Blind:
		text = describeBlindGame(result, terms)
	default:
		text = describeSolution(result.Solution, terms)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// describeBlindGame gives a log that verify reads, whether or not the coach won.
func describeBlindGame(result batch.Result, terms string) string {
	deal := fmt.Sprintf("Par %s is %d.\n", terms, len(result.Log))
	if len(result.Log) == 0 {
		deal = describeSolution(result.Solution, terms)
	}
	return fmt.Sprintf("# %s# %s\n%s\n", deal, describeBlind(result.Blind), result.Blind.Log)
}

func describeSolution(solution solver.Solution, terms string) string {
	switch {
	case solution.Outcome != solver.Winnable:
		return fmt.Sprintf("This deal cannot be won %s.\n", terms)
	case len(solution.Log) == 0:
		return fmt.Sprintf("This deal can be won %s.\n", terms)
	}
	return fmt.Sprintf("# A shortest win %s: %s\n%s\n", terms, terminal.Counted(len(solution.Log), "move"), solution.Log)
}

func (f *solveFlags) solveMany(cmd *cobra.Command) error {
	job, origins, err := f.batch.job(cmd, f.game.rules.Rules, f.game.goal.Goal)
	if err != nil {
		return err
	}
	job.Blind, job.MostPoints = f.blind, f.game.goal.isMost
	out := bufio.NewWriter(cmd.OutOrStdout())
	// On a terminal the lines themselves show progress, and a bar would break them up.
	watched := isTerminal(cmd.OutOrStdout())
	err = runJob(cmd, job, !watched, func(index int, result batch.Result) error {
		if err := terminal.PrintJSON(out, f.answer(origins[index], result)); err != nil || !watched {
			return err
		}
		return out.Flush()
	})
	return cmp.Or(err, out.Flush())
}

// answer is the JSON for one deck. Par and Log are absent with --winnable-only, and
// so is Points, which is for goals other than clear.
type answer struct {
	origin
	Winnable bool              `json:"winnable"`
	Par      *int              `json:"par,omitempty"`
	Log      *engine.Log       `json:"log,omitempty"`
	Points   *int              `json:"points,omitempty"`
	Blind    *solver.BlindGame `json:"blind,omitempty"`
}

func (f *solveFlags) answer(from origin, found batch.Result) answer {
	result := answer{origin: from, Winnable: found.Outcome == solver.Winnable}
	if !f.batch.winnableOnly {
		result.Par, result.Log = new(len(found.Log)), &found.Log
		if f.game.goal.isMost || f.game.goal.Goal != engine.Clear {
			result.Points = &found.Points
		}
	}
	if f.blind {
		result.Blind = &found.Blind
	}
	return result
}
