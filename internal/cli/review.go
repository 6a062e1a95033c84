package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

type reviewFlags struct {
	game   gameFlags
	asJSON bool
}

func reviewCommand() *cobra.Command {
	var flags reviewFlags
	cmd := &cobra.Command{
		Use:   "review (--deal N | --deck FILE) LOGFILE",
		Short: "Find the moves that cost a game moves, or lost it",
		Long: `Find the moves that cost a game moves against the best line, or lost it, and
what was better. An unfinished game also gets a hint, and a lost one the reason.

That uses hindsight. Each move is also judged only by the cards that had been
seen, which tells skill from luck.`,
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
	review, err := new(solver.Solver).Review(cmd.Context(), played.Setup, played.Log, solver.ReviewOptions{Advise: true})
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		cmd.PrintErrln("pyramid: the log is illegal:", illegal)
		return exitIllegal
	}
	if err != nil {
		return err
	}
	if f.asJSON {
		return terminal.PrintJSON(cmd.OutOrStdout(), review)
	}
	lines := append(describeGame(&review), describeSkill(&review)...)
	_, err = io.WriteString(cmd.OutOrStdout(), strings.Join(lines, "\n")+"\n")
	return err
}

// describeGame says how the game stands, and judges each mistake both ways.
func describeGame(r *solver.Review) []string {
	lines := []string{reviewHeadline(r)}
	for _, row := range r.Rows {
		if !row.Hindsight.IsMistake() {
			continue
		}
		lines = append(lines, "  "+describeMistake(row))
		if row.Moment != nil && row.Detour == 0 {
			// The proof of the loss gets a line of its own below.
			lines = append(lines, "    By what had been seen: "+strings.TrimSuffix(describeMoment(row), " "+r.Loss.Why.String()))
		}
	}
	if hint := r.Advice.Hint; hint.MovesToWin > 0 {
		lines = append(lines, fmt.Sprintf("It can still be won in %s, starting with %s.", terminal.Counted(hint.MovesToWin, "more move"), hint.Move))
	}
	if r.Loss.Undos > 0 {
		lines = append(lines, fmt.Sprintf("It can no longer be won: go back with %s.", terminal.Counted(r.Loss.Undos, "undo")))
	}
	if r.Loss.Outcome == solver.Unwinnable {
		lines = append(lines, "Why: "+r.Loss.Why.String())
	}
	if back := r.Loss.WayBack; len(back) < r.Loss.Undos {
		lines = append(lines, fmt.Sprintf("A restart gets back there sooner, in %s: %s", terminal.Counted(len(back), "move"), back))
	}
	return lines
}

func reviewHeadline(r *solver.Review) string {
	moves := r.Game.Moves()
	state := fmt.Sprintf("%s after %s.", describeLack(r.Game.Lacking(), r.Game.Goal()), terminal.Counted(moves, "move"))
	switch {
	case r.Outcome != solver.Winnable:
		return state + " This deal cannot be won, whatever is played."
	case r.Game.Lacking() > 0:
		return fmt.Sprintf("%s Par is %d.", state, r.Par)
	case moves == r.Par:
		return fmt.Sprintf("Won in %s, which is par.", terminal.Counted(moves, "move"))
	}
	return fmt.Sprintf("Won in %d moves, %d over the par of %d.", moves, moves-r.Par, r.Par)
}

func describeMistake(row solver.Row) string {
	h := row.Hindsight
	verdict := "cost " + terminal.Counted(h.Cost, "move")
	switch {
	case h.Lost:
		verdict = "lost the game"
	case row.Detour > 0:
		return fmt.Sprintf("moves %d to %d, from %s: taken back, which %s; best was %s", row.At, row.At+row.Detour-1, row.Move, verdict, h.Best)
	}
	line := fmt.Sprintf("move %d, %s: %s; better was %s", row.At, row.Move, verdict, h.Best)
	// A loss has its proof below, and a moment its fair reason.
	if !h.Lost && row.Moment == nil {
		line += ". " + h.Reason.String()
	}
	return line
}

func describeMoment(row solver.Row) string {
	var verdict string
	switch fair := row.Fair; {
	case row.Detour > 0 || row.Moment.Code == why.BadLuck:
		return row.Moment.String()
	case fair.Risk == 1:
		verdict = "gave up the win"
	case fair.Risk > 0:
		verdict = fmt.Sprintf("cut the chance of winning by about %.0f in 100", 100*fair.Risk)
	default:
		verdict = "a slip of about " + terminal.Counted(int(fair.Regret+0.5), "move")
	}
	if !row.Hindsight.IsMistake() || row.Fair.Better != row.Hindsight.Best {
		verdict += "; better was " + row.Fair.Better.String()
	}
	return verdict + ". " + row.Moment.String()
}

// describeSkill gives the fair coach's figures, the faults that only it finds, and its advice.
func describeSkill(r *solver.Review) (lines []string) {
	if r.HasSkill {
		lines = append(lines, fmt.Sprintf("Judged by what had been seen, skill is %d out of 100.", r.Skill))
	}
	if r.SlipCost != 0 || r.DetourCost != 0 || r.LuckCost != 0 {
		lines = append(lines, describeCosts(r))
	}
	for _, row := range r.Rows {
		if row.Moment != nil && !row.Hindsight.IsMistake() {
			lines = append(lines, fmt.Sprintf("  move %d, %s: %s", row.At, row.Move, describeMoment(row)))
		}
	}
	hint := r.Advice.FairHint
	if hint.Move != 0 {
		lines = append(lines, fmt.Sprintf("Fair hint: %s. %s", hint.Move, hint.Reason))
	}
	if hint.Avoid != 0 && !slices.Equal(hint.Avoid.Cards(), hint.Reason.Cards) {
		lines = append(lines, fmt.Sprintf("  Not %s: %s", hint.Avoid, hint.AvoidReason))
	}
	if len(r.Advice.Blind.Log) > 0 {
		lines = append(lines, describeBlind(r.Advice.Blind))
	}
	if lines == nil {
		return nil
	}
	return append([]string{""}, lines...)
}

func describeCosts(r *solver.Review) string {
	costs := fmt.Sprintf("Moves over par: %d from slips, %d from detours", r.SlipCost, r.DetourCost)
	if r.LuckCost < 0 {
		return fmt.Sprintf("%s, less %d saved by good luck.", costs, -r.LuckCost)
	}
	return fmt.Sprintf("%s and %d from bad luck.", costs, r.LuckCost)
}

func describeBlind(game solver.BlindGame) string {
	switch moves := terminal.Counted(len(game.Log), "move"); {
	case game.Won:
		return "Without seeing the stock, the coach won in " + moves + "."
	case len(game.Log) > 0:
		return "Without seeing the stock, the coach saw after " + moves + " that it could not win."
	}
	return "The coach made no move, as no order of the stock allows a win."
}
