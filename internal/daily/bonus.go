package daily

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

// BonusSeries is the [Config.Series] of each date's second puzzle.
const BonusSeries = string(leaderboard.Bonus)

// bonusRecipe is what the bonus is on one day of the week.
type bonusRecipe struct {
	rules engine.Rules
	// goal is the goal's text. With cardHunt it is to take off a rank, which varies.
	goal string
	// mostPar keeps the puzzle shorter than most dailies.
	mostPar int
}

const cardHunt = "cards"

// bonusWeek runs from Monday to Sunday.
var bonusWeek = [7]bonusRecipe{
	{engine.Classic, cardHunt, 42},
	{engine.ParentPair, "clear", 46},
	{engine.Classic, "score:250", 40},
	{engine.ThreePass, cardHunt, 36},
	{engine.ParentPair, "score:500", 44},
	{engine.OnePass, "score:150", 36},
	{engine.ThreePass, "clear", 42},
}

const (
	// leastBonusPar keeps out a puzzle that is over before it has begun.
	leastBonusPar = 15
	// The simulated player must win a bonus sometimes, and must not always.
	leastBonusWinRate, mostBonusWinRate = 0.2, 0.9
)

// goalOn gives a hunt the next rank each day. With 13 ranks and 7 days, each
// weekday then meets them all.
func (r bonusRecipe) goalOn(date calendar.Date) (engine.Goal, error) {
	if r.goal == cardHunt {
		return engine.CardsGoal(int(date)%13 + 1)
	}
	return engine.ParseGoal(r.goal)
}

// GenerateBonus works out the bonus for a secret and a date, with a shortest win.
// It is the first of the date's decks that suits the weekday's recipe. It leaves
// the layout unset.
func GenerateBonus(ctx context.Context, secret string, date calendar.Date) (Deal, error) {
	recipe := bonusWeek[date-date.Monday()]
	goal, err := recipe.goalOn(date)
	if err != nil {
		return Deal{}, err
	}
	var search solver.Solver
	for attempt := 0; ctx.Err() == nil; attempt++ {
		deck := shuffle(secret, BonusSeries, date, attempt)
		setup, _ := engine.NewSetup(deck, recipe.rules, goal) // A shuffled deck is whole.
		if rate := solver.WinRate(setup); rate < leastBonusWinRate || rate > mostBonusWinRate {
			continue
		}
		solution, err := search.Solve(ctx, setup.NewGame())
		if err != nil {
			return Deal{}, err
		}
		if par := len(solution.Log); par >= leastBonusPar && par <= recipe.mostPar {
			return Deal{Series: BonusSeries, Date: date, Rules: recipe.rules, Goal: goal, Deck: deck, Attempt: attempt, Par: par, Solution: solution.Log}, nil
		}
	}
	return Deal{}, ctx.Err()
}

// BonusDay is a player's result for a date's bonus in brief, as the API gives it.
type BonusDay struct {
	Date        calendar.Date       `json:"date"`
	Outcome     leaderboard.Outcome `json:"outcome"`
	Moves       int                 `json:"moves"`
	Par         int                 `json:"par"`
	Medal       leaderboard.Medal   `json:"medal,omitempty"`
	Assisted    bool                `json:"assisted,omitempty"`
	Ranked      bool                `json:"ranked"`
	Struck      bool                `json:"struck,omitempty"`
	SolvedLater bool                `json:"solvedLater"`
}

// BonusDays leaves out of some days what only the daily has: a streak, and cards left.
func BonusDays(days []Day) []BonusDay {
	return mapped(days, func(d Day) BonusDay {
		return BonusDay{d.Date, d.Outcome, d.Moves, d.Par, d.Medal, d.Assisted, d.Ranked, d.Struck, d.SolvedLater}
	})
}
