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
	const rows = 7
	cards := strings.Fields(deck.String())
	var drawing strings.Builder
	fmt.Fprintf(&drawing, "# Deal %d\n", n)
	for width := 1; width <= rows; width++ {
		fmt.Fprintf(&drawing, "%*s%s\n", 2*(rows-width), "", strings.Join(cards[:width], "  "))
		cards = cards[width:]
	}
	fmt.Fprintf(&drawing, "\n# Stock, first drawn first\n%s\n", strings.Join(cards, " "))
	return drawing.String()
}
