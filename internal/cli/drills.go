package cli

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine/solver/drill"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

func drillsCommand() *cobra.Command {
	var series drill.Series
	var count, seed int
	cmd := &cobra.Command{
		Use:   "drills [--count N] [--seed S]",
		Short: "Make exercises that ask whether a pair is safe, or a trap",
		Long: `Make exercises that ask whether a pair is safe, or a trap that loses the game.

Each is a line of JSON: a deck, the log that leads to the position, the move on
offer, and the answer. About half are traps. A seed always gives the same drills.`,
		Example: `  pyramid drills --count 20 --seed 1
  pyramid drills --pattern partners_behind --level 1`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if count < 0 || seed < 0 {
				return terminal.UsageError(cmd, errors.New("--count and --seed cannot be negative"))
			}
			if err := series.Validate(); err != nil {
				return err
			}
			if series.Seed = uint64(seed); !cmd.Flags().Changed("seed") {
				series.Seed = rand.Uint64()
			}
			for number := range count {
				made, err := series.Drill(cmd.Context(), number)
				if err == nil {
					err = terminal.PrintJSON(cmd.OutOrStdout(), made)
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().Var(terminal.Decimal(&count, 5), "count", "make `N` drills")
	cmd.Flags().Var(terminal.Decimal(&seed, 0), "seed", "a whole number `S` that chooses the drills (default: at random)")
	cmd.Flags().Var(terminal.Decimal(&series.Level, 0), "level", "only level `N`, from 1 (few cards) to 5 (many)")
	cmd.Flags().StringVar(&series.Pattern, "pattern", "", "only the pattern `CODE`: "+strings.Join(drill.Patterns(), ", "))
	cmd.Flags().Bool("json", true, "")
	_ = cmd.Flags().MarkHidden("json") // It is accepted because every other command has it.
	return cmd
}
