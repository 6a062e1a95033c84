package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/terminal"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// rulesFlag is the value of --rules.
type rulesFlag struct{ engine.Rules }

func (r *rulesFlag) Set(name string) error { return r.UnmarshalText([]byte(name)) }
func (r *rulesFlag) Type() string          { return "name" }

func (r *rulesFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(r, "rules", "the rule set: classic, parent-pair, one-pass or three-pass")
}

// goalFlag is the value of --goal.
type goalFlag struct {
	engine.Goal
	// takesMost lets the goal end in max, and isMost says that it does.
	takesMost, isMost bool
}

func (g *goalFlag) Set(text string) (err error) {
	if g.Goal, g.isMost, err = solver.ParseGoal(text); g.isMost && !g.takesMost {
		return fmt.Errorf("only solve takes %s: give the points, from 5 to %d, or the cards, from 1 to 4", text, engine.MaxPoints)
	}
	return err
}

func (g *goalFlag) Type() string { return "goal" }

func (g *goalFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(g, "goal", "what wins: clear, all of a rank like cards:7, two of it like cards:7:2, or points like score:900")
}

// describeTerms words the rules and the goal, to follow "won" or "par".
func describeTerms(rules engine.Rules, goal engine.Goal) string {
	if goal == engine.Clear {
		return fmt.Sprintf("under %s rules", rules)
	}
	return fmt.Sprintf("under %s rules with the goal %s", rules, goal)
}

// gameFlags are the flags that choose one game: --deal or --deck, --rules and --goal.
type gameFlags struct {
	deal     int
	deckFile string
	rules    rulesFlag
	goal     goalFlag
}

func (f *gameFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(terminal.Decimal(&f.deal, 0), "deal", "numbered deal `N`, from 1 to 50000")
	cmd.Flags().StringVar(&f.deckFile, "deck", "", "a `FILE` with the 52 cards")
	f.rules.addTo(cmd)
	f.goal.addTo(cmd)
}

func (f *gameFlags) deck(cmd *cobra.Command) (engine.Deck, error) {
	switch hasDeal := cmd.Flags().Changed("deal"); {
	case hasDeal == cmd.Flags().Changed("deck"):
		return engine.Deck{}, terminal.UsageError(cmd, errors.New("give either --deal or --deck"))
	case hasDeal:
		return engine.Deal(f.deal)
	}
	return parseFile(cmd, f.deckFile, parseDeck)
}

// read gives the setup, and the log in the file that is the command's argument.
func (f *gameFlags) read(cmd *cobra.Command, args []string) (game verify.Game, err error) {
	if len(args) != 1 {
		return game, terminal.UsageError(cmd, errors.New("give one log file, or - for standard input"))
	}
	if args[0] == "-" && f.deckFile == "-" {
		return game, errors.New("the deck and the log cannot both come from standard input")
	}
	deck, err := f.deck(cmd)
	if err != nil {
		return game, err
	}
	if game.Setup, err = engine.NewSetup(deck, f.rules.Rules, f.goal.Goal); err != nil {
		return game, err
	}
	game.Log, err = parseFile(cmd, args[0], parseLog)
	return game, err
}
