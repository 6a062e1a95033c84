package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

type solveFlags struct {
	game         gameFlags
	batch        batchFlags
	positionFile string
	blind        bool
	asJSON       bool
}

func solveCommand() *cobra.Command {
	var flags solveFlags
	flags.game.goal.takesMost = true
	cmd := &cobra.Command{
		Use:   "solve (--deal N | --deck FILE | --position FILE | --deals A-B | --decks FILE)",
		Short: "Find a shortest win, or prove that there is none",
		Long: `Find a shortest win, or prove that there is none.

One deal's win is printed as a log that verify reads. With --deals or --decks
the output is JSON Lines, a deck a line, in order. The exit status is 0 whether
or not a deal can be won.

--position starts from a game as it lies on a table:

  {"pyramid": ["6d", "5h", "-", ...], "waste": ["9s"], "stock": ["3s", "?"], "pass": 1}

Cards may all be ranks alone. "-" is a card that is gone and "?" one not yet seen,
and a --deck of 28 to 51 cards has the rest unseen. The coach then plays until it
turns up an unseen card, and prints the position for you to fill in.

With --blind, the coach also plays the deal as a person must: without looking at
the face-down stock, and with no undo. Its game is then the log that is printed.

With --goal score:max or cards:7:max, it finds the most points or cards of that
rank that can be had, and the fewest moves that get them.`,
		Example: `  pyramid solve --deal 1
  pyramid solve --deal 1 --blind
  pyramid solve --deal 1 --goal cards:K
  pyramid solve --deal 1 --goal score:max
  pyramid solve --deck cards.txt --rules three-pass --json
  pyramid solve --position table.json --goal cards:7:max
  pyramid solve --deals 1-50000 --winnable-only`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	flags.game.addTo(cmd)
	flags.batch.addTo(cmd, "")
	cmd.Flags().StringVar(&flags.positionFile, "position", "", "a `FILE` with the position to start from")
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
	for _, name := range []string{"deal", "deck", "position", "deals", "decks"} {
		if cmd.Flags().Changed(name) {
			given++
		}
	}
	switch {
	case given != 1:
		return terminal.UsageError(cmd, errors.New("give one of --deal, --deck, --position, --deals and --decks"))
	case cmd.Flags().Changed("deals") || cmd.Flags().Changed("decks"):
		return f.solveMany(cmd)
	}
	return f.solveOne(cmd)
}

func (f *solveFlags) question() solver.Question {
	return solver.Question{Most: f.game.goal.isMost, WinnableOnly: f.batch.winnableOnly, Blind: f.blind}
}

func (f *solveFlags) solveOne(cmd *cobra.Command) error {
	setup, err := f.setup(cmd)
	if err != nil {
		return err
	}
	game, question := setup.NewGame(), f.question()
	if err := question.Check(setup); err != nil {
		return terminal.UsageError(cmd, err)
	}
	question.Explain = cmd.Flags().Changed("position") || game.Unseen() != 0
	answer, err := new(solver.Solver).Answer(cmd.Context(), setup, question)
	if err != nil {
		return err
	}
	if f.asJSON {
		return terminal.PrintJSON(cmd.OutOrStdout(), labelled{origin{Deal: f.game.deal}, answer})
	}
	_, err = io.WriteString(cmd.OutOrStdout(), describeAnswer(&game, question, answer))
	return err
}

func (f *solveFlags) setup(cmd *cobra.Command) (engine.Setup, error) {
	rules, goal := f.game.rules.Rules, f.game.goal.Goal
	if cmd.Flags().Changed("deal") {
		deck, err := engine.Deal(f.game.deal)
		if err != nil {
			return engine.Setup{}, err
		}
		return engine.NewSetup(deck, rules, goal)
	}
	path, parse := f.game.deckFile, parseShortDeck
	if cmd.Flags().Changed("position") {
		path, parse = f.positionFile, parsePosition
	}
	return parseFile(cmd, path, func(cmd *cobra.Command, text string) (engine.Setup, error) {
		layout, err := parse(cmd, text)
		if err != nil {
			return engine.Setup{}, err
		}
		return engine.NewSetupAt(layout, rules, goal)
	})
}

func (f *solveFlags) solveMany(cmd *cobra.Command) error {
	if err := f.question().Check(engine.Setup{}); err != nil {
		return terminal.UsageError(cmd, err)
	}
	job, origins, err := f.batch.job(cmd, f.game.rules.Rules, f.game.goal.Goal)
	if err != nil {
		return err
	}
	job.Question = f.question()
	out := bufio.NewWriter(cmd.OutOrStdout())
	// On a terminal the lines themselves show progress, and a bar would break them up.
	watched := isTerminal(cmd.OutOrStdout())
	err = runJob(cmd, job, !watched, func(index int, answer solver.Answer) error {
		if err := terminal.PrintJSON(out, labelled{origins[index], answer}); err != nil || !watched {
			return err
		}
		return out.Flush()
	})
	return cmp.Or(err, out.Flush())
}

// labelled is an answer, and which deck it is for.
type labelled struct {
	from   origin
	answer solver.Answer
}

// MarshalJSON joins the fields of both in one object.
func (l labelled) MarshalJSON() ([]byte, error) {
	answer, err := l.answer.MarshalJSON()
	if err != nil || l.from == (origin{}) {
		return answer, err
	}
	label, err := json.Marshal(l.from)
	return fmt.Appendf(nil, "%s,%s", label[:len(label)-1], answer[1:]), err
}
