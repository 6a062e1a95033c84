package challenge

import (
	"context"
	"crypto/rand"
	"encoding/binary"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

const (
	// randomTries is enough that a goal which one deck in 20 allows all but never fails.
	randomTries = 200
	// randomBudget is each try's. Passing over a hard deck is cheaper than solving it,
	// and all the tries together then cost a few chosen decks.
	randomBudget = solver.ServerBudget / 50
)

var errTooHard = problem.New(problem.TooHard, "the solver could not prove this game's par within its budget: choose another deal or goal")

// Solve returns a shortest win, or nil if there is none. It is too_hard if the
// server's budget cannot tell.
func Solve(ctx context.Context, setup engine.Setup) (engine.Log, error) {
	search := solver.Solver{Budget: solver.ServerBudget}
	solution, err := search.Solve(ctx, setup.NewGame())
	if err == nil && solution.Outcome == solver.Unknown {
		err = errTooHard
	}
	return solution.Log, err
}

// proveChosen gives a shortest win to a challenge whose maker chose the deck.
func (s *Service) proveChosen(ctx context.Context, c *Challenge) (err error) {
	if err := s.checkNotInPlay(ctx, c.Deck); err != nil {
		return err
	}
	c.Solution, err = Solve(ctx, c.Setup())
	if err == nil && len(c.Solution) == 0 {
		err = problem.New(problem.Unwinnable, "no game of these cards reaches the goal %s under the %s rules", c.Goal, c.Rules)
	}
	return err
}

// dealAtRandom gives a challenge a deck that can be won, and a shortest win.
func dealAtRandom(ctx context.Context, c *Challenge) error {
	search := solver.Solver{Budget: randomBudget}
	for range randomTries {
		var seed [8]byte
		_, _ = rand.Read(seed[:]) // It never fails.
		c.Deck = engine.Shuffle(binary.BigEndian.Uint64(seed[:]))
		solution, err := search.Solve(ctx, c.Setup().NewGame())
		if err != nil || solution.Outcome == solver.Winnable {
			c.Solution = solution.Log
			return err
		}
	}
	return problem.New(problem.Unwinnable, "none of %d random deals was found to reach the goal %s under the %s rules: choose an easier one", randomTries, c.Goal, c.Rules)
}
