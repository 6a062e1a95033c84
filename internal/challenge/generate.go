package challenge

import (
	"context"
	"encoding/binary"
	"fmt"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
)

// Generator works out the dailies and the bonuses. Without the secret nobody can, even from other dates' decks.
type Generator struct {
	Secret string
	// WeekFrom is the first date whose daily has its weekday's grade.
	WeekFrom   calendar.Date
	DailyRules engine.Rules
}

// Generate returns a date's [Daily] or [Bonus], with no layout: the first of the
// date's shuffles that suits the kind's recipe, with a shortest win.
func (g Generator) Generate(ctx context.Context, kind Kind, date calendar.Date) (Challenge, error) {
	c, suits := Undealt(kind, date), g.suitsDaily
	if kind == Bonus {
		suits = suitsBonus
	}
	var search solver.Solver
	for ; ctx.Err() == nil; c.Attempt++ {
		c.Deck = engine.Shuffle(binary.BigEndian.Uint64(randomcode.Keyed(g.Secret, fmt.Sprintf("%s/%s/%d", kind, date, c.Attempt))))
		if found, err := suits(ctx, &search, &c); found || err != nil {
			return c.completed(c.ID), err
		}
	}
	return Challenge{}, ctx.Err()
}

// weekGrades are the difficulties of a rising week, from Monday to Sunday.
var weekGrades = [7]int{1, 2, 2, 3, 3, 4, 5}

// suitsDaily makes a daily of a deck that can be won and has its weekday's grade.
// The cheapest question comes first, and par, the dearest, last.
func (g Generator) suitsDaily(ctx context.Context, search *solver.Solver, c *Challenge) (bool, error) {
	c.Rules, c.Goal = g.DailyRules, engine.Clear
	game := c.Setup().NewGame()
	if outcome, err := search.Winnable(ctx, game); err != nil || outcome != solver.Winnable {
		return false, err
	}
	c.Difficulty = solver.Difficulty(c.Setup())
	if c.Date >= g.WeekFrom && c.Difficulty != weekGrades[c.Date-c.Date.Monday()] {
		return false, nil
	}
	solution, err := search.Solve(ctx, game)
	c.Solution = solution.Log
	return true, err
}

const cardHunt = "cards"

// bonusWeek is what the bonus is on each day, from Monday to Sunday.
var bonusWeek = [7]struct {
	rules engine.Rules
	// goal is the goal's text. With cardHunt it is to take off a rank, which varies.
	goal string
	// mostPar keeps the puzzle shorter than most dailies.
	mostPar int
}{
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

// suitsBonus makes a bonus of a deck that is neither too easy nor too long under its weekday's recipe.
func suitsBonus(ctx context.Context, search *solver.Solver, c *Challenge) (_ bool, err error) {
	recipe := bonusWeek[c.Date-c.Date.Monday()]
	c.Rules = recipe.rules
	if recipe.goal == cardHunt {
		// A hunt has the next rank each day. With 13 ranks and 7 days, each weekday then meets them all.
		c.Goal, err = engine.CardsGoal(int(c.Date)%13 + 1)
	} else {
		c.Goal, err = engine.ParseGoal(recipe.goal)
	}
	if err != nil {
		return false, err
	}
	if rate := solver.WinRate(c.Setup()); rate < leastBonusWinRate || rate > mostBonusWinRate {
		return false, nil
	}
	solution, err := search.Solve(ctx, c.Setup().NewGame())
	c.Solution = solution.Log
	return len(c.Solution) >= leastBonusPar && len(c.Solution) <= recipe.mostPar, err
}
