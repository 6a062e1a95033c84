package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

type reviewFlags struct {
	game   gameFlags
	asJSON bool
}

type reviewReport struct {
	Status    engine.Status `json:"status"`
	Moves     int           `json:"moves"`
	CardsLeft int           `json:"cardsLeft"`
	Winnable  bool          `json:"winnable"`
	Par       int           `json:"par"`
	Points    int           `json:"points"`
	// Goal and Lacking are for goals other than clear.
	Goal    engine.Goal `json:"goal,omitzero"`
	Lacking *int        `json:"lacking,omitempty"`
	fairReport
	LostAt   int             `json:"lostAt"`
	Mistakes []mistakeReport `json:"mistakes"`
	// Next and MovesToWin are for a game that can still be won, Undos for a lost one.
	Next       string `json:"next,omitempty"`
	MovesToWin int    `json:"movesToWin,omitempty"`
	Undos      int    `json:"undos,omitempty"`
}

type mistakeReport struct {
	At     int    `json:"at"`
	Move   string `json:"move"`
	Better string `json:"better"`
	Cost   int    `json:"cost"`
	Lost   bool   `json:"lost"`
	Undone bool   `json:"undone"`
}

func reviewCommand() *cobra.Command {
	var flags reviewFlags
	cmd := &cobra.Command{
		Use:   "review (--deal N | --deck FILE) LOGFILE",
		Short: "Find the moves that cost a game moves, or lost it",
		Long: `Find the moves that cost a game moves against the best line, or lost it, and
what was better. An unfinished game also gets a hint, and a lost one the reason.

That part uses hindsight. The second part judges each move only by the cards that
had been seen, and tells skill from luck.`,
		Example: `  pyramid review --deal 1 game.txt
  echo "Kc Kh D D D" | pyramid review --deal 1 --json -`,
		RunE: flags.run,
	}
	flags.game.addTo(cmd)
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the review as JSON")
	return cmd
}

func (f *reviewFlags) run(cmd *cobra.Command, args []string) error {
	played, err := f.game.read(cmd, args)
	if err != nil {
		return err
	}
	game, err := played.Replay(played.Log)
	if err != nil {
		cmd.PrintErrln("pyramid: the log is illegal:", err)
		return exitIllegal
	}
	report, err := reviewGame(cmd.Context(), game, played.Log)
	if err != nil {
		return err
	}
	if f.asJSON {
		return printJSON(cmd.OutOrStdout(), report)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), report.String())
	return err
}

func reviewGame(ctx context.Context, game engine.Game, log engine.Log) (reviewReport, error) {
	var s solver.Solver
	review, err := s.Review(ctx, game.Setup(), log)
	if err != nil {
		return reviewReport{}, err
	}
	fair, err := reviewFairly(ctx, &s, game, log)
	if err != nil {
		return reviewReport{}, err
	}
	hint, err := s.Hint(ctx, game)
	report := reviewReport{
		fairReport: fair,
		Status:     game.Status(), Moves: game.Moves(), CardsLeft: game.CardsLeft(), Points: game.Points(), Goal: game.Goal(),
		Winnable: review.Outcome == solver.Winnable, Par: review.Par, LostAt: review.LostAt,
		Mistakes: []mistakeReport{}, MovesToWin: hint.MovesToWin, Undos: hint.Undos,
	}
	if game.Goal() != engine.Clear {
		report.Lacking = new(game.Lacking())
	}
	if hint.MovesToWin > 0 {
		report.Next = hint.Move.String()
	}
	for _, m := range review.Mistakes {
		report.Mistakes = append(report.Mistakes, mistakeReport{m.At, m.Move.String(), m.Better.String(), m.Cost, m.Lost, m.Undone})
	}
	return report, err
}

func (r reviewReport) String() string {
	lines := []string{r.headline()}
	for _, mistake := range r.Mistakes {
		lines = append(lines, "  "+mistake.String())
	}
	switch {
	case r.MovesToWin > 0:
		lines = append(lines, fmt.Sprintf("It can still be won in %s, starting with %s.", counted(r.MovesToWin, "more move"), r.Next))
	case r.Undos > 0:
		lines = append(lines, fmt.Sprintf("It can no longer be won: go back with %s.", counted(r.Undos, "undo")))
	}
	lines = append(lines, r.lossLines()...)
	if fair := r.lines(); fair != nil {
		lines = append(append(lines, ""), fair...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func (r reviewReport) headline() string {
	state := fmt.Sprintf("%s after %s.", describeLack(*cmp.Or(r.Lacking, &r.CardsLeft), r.Goal), counted(r.Moves, "move"))
	switch {
	case !r.Winnable:
		return state + " This deal cannot be won, whatever is played."
	case r.Status != engine.Won:
		return fmt.Sprintf("%s Par is %d.", state, r.Par)
	case r.Moves == r.Par:
		return fmt.Sprintf("Won in %d moves, which is par.", r.Moves)
	}
	return fmt.Sprintf("Won in %d moves, %d over the par of %d.", r.Moves, r.Moves-r.Par, r.Par)
}

func (m mistakeReport) String() string {
	verdict := "cost " + counted(m.Cost, "move")
	switch {
	case m.Lost:
		verdict = "lost the game"
	case m.Undone:
		return fmt.Sprintf("moves %d to %d, from %s: taken back, which %s; best was %s", m.At, m.At+m.Cost-1, m.Move, verdict, m.Better)
	}
	return fmt.Sprintf("move %d, %s: %s; better was %s", m.At, m.Move, verdict, m.Better)
}
