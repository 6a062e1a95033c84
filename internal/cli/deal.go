package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/terminal"
	"github.com/pyramid-daily/pyramid/internal/typed"
)

func dealCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "deal N",
		Short: "Draw a numbered deal, from 1 to 50000",
		Long:  "Draw a numbered deal, from 1 to 50000. The drawing is also a valid --deck file.",
		Example: `  pyramid deal 617
  pyramid deal 617 --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return terminal.UsageError(cmd, errors.New("give one deal number"))
			}
			n, err := strconv.Atoi(typed.Plain(args[0]))
			if err != nil {
				return fmt.Errorf("%q is not a deal number: deals run from 1 to %d", args[0], engine.MaxDeal)
			}
			deck, err := engine.Deal(n)
			if err != nil {
				return err
			}
			if asJSON {
				return terminal.PrintJSON(cmd.OutOrStdout(), map[string]any{"deal": n, "deck": deck})
			}
			_, err = io.WriteString(cmd.OutOrStdout(), drawDeal(n, deck))
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the deal and its deck as JSON")
	return cmd
}

func drawDeal(n int, deck engine.Deck) string {
	return fmt.Sprintf("# Deal %d\n%s\n\n# Stock, first drawn first\n%s\n", n, drawPyramid(deck[:]), listCards(deck[engine.PyramidSize:]))
}

func drawPyramid(cards []engine.Card) string {
	const rows = 7
	var lines []string
	for width := 1; width <= rows; width, cards = width+1, cards[width:] {
		line := []byte(strings.Repeat("  ", rows-width))
		for _, card := range cards[:width] {
			line = fmt.Appendf(line, "%-4s", card)
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	return strings.Join(lines, "\n")
}

func listCards(cards []engine.Card) string { return strings.Trim(fmt.Sprintf("%v", cards), "[]") }
