package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// describeAnswer words the answer about a game. A win is a log, with the rest as comments.
func describeAnswer(game *engine.Game, asked solver.Question, answer solver.Answer) string {
	headline := describeOutcome(game, asked, answer)
	if answer.Why != nil {
		headline += "\nWhy: " + answer.Why.String()
	}
	if layout := game.Layout(); layout.RanksOnly && (answer.Why != nil || len(answer.Log) > 0 || asked.Blind) {
		headline += "\nThe suits were handed out like this:\n" + drawPyramid(layout.Pyramid)
		if piles := slices.Concat(layout.Waste, layout.Stock); len(piles) > answer.Unseen {
			headline += "\nThe waste and then the stock: " + listCards(piles[:len(piles)-answer.Unseen])
		}
	}
	switch {
	case asked.Blind:
		return comment(headline+"\n"+describeBlind(answer.Blind)) + answer.Blind.Log.String() + "\n"
	case answer.TurnsUp && answer.Outcome == solver.Winnable:
		next := "An unseen card is now face up. Write it for the first ? below, and give that to --position:"
		return comment(headline) + answer.Log.String() + "\n\n" + comment(next) + answer.After.String() + "\n"
	case asked.Most || len(answer.Log) > 0:
		return comment(headline) + answer.Log.String() + "\n"
	}
	return headline + "\n"
}

func describeOutcome(game *engine.Game, asked solver.Question, answer solver.Answer) string {
	terms, moves := describeTerms(game.Rules(), game.Goal()), terminal.Counted(len(answer.Log), "move")
	subject, unseen := "This deal", terminal.Counted(answer.Unseen, "unseen card")
	if asked.Explain {
		subject = "This position"
	}
	switch {
	case asked.Most:
		most := fmt.Sprintf("The most %s under %s rules: %d", describeUnits(game.Goal()), game.Rules(), answer.Most)
		if answer.Unseen > 0 {
			return fmt.Sprintf("%s, with the kindest order of the %s.", most, unseen)
		}
		return most + ", in " + moves
	case answer.Outcome != solver.Winnable:
		return fmt.Sprintf("%s cannot be won %s.", subject, terms)
	case game.Lacking() == 0:
		return fmt.Sprintf("%s is already won %s.", subject, terms)
	case answer.Unseen > 0:
		return fmt.Sprintf("Some order of the %s allows a win %s.", unseen, terms)
	case asked.WinnableOnly:
		return fmt.Sprintf("%s can be won %s.", subject, terms)
	case asked.Blind:
		return fmt.Sprintf("Par %s is %d.", terms, len(answer.Log))
	}
	return fmt.Sprintf("A shortest win %s: %s", terms, moves)
}

func describeUnits(goal engine.Goal) string {
	if goal.Rank() == 0 {
		return "points"
	}
	return "cards of rank " + strings.TrimPrefix(goal.String(), "cards:")
}

func comment(text string) string { return "# " + strings.ReplaceAll(text, "\n", "\n# ") + "\n" }
