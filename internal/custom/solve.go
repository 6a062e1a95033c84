package custom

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
func (s *Service) Solve(ctx context.Context, deck engine.Deck, rules engine.Rules, goal engine.Goal) (engine.Log, error) {
	setup, err := engine.NewSetup(deck, rules, goal)
	if err != nil {
		return nil, err
	}
	solution, err := s.search(ctx, &solver.Solver{Budget: solver.ServerBudget}, setup.NewGame())
	if err == nil && solution.Outcome == solver.Unknown {
		err = errTooHard
	}
	return solution.Log, err
}

func (s *Service) search(ctx context.Context, search *solver.Solver, game engine.Game) (solver.Solution, error) {
	select {
	case s.solving <- struct{}{}:
		defer func() { <-s.solving }()
		return search.Solve(ctx, game)
	case <-ctx.Done():
		return solver.Solution{}, ctx.Err()
	}
}

// prove returns a plan's deck, and a shortest win of it.
func (s *Service) prove(ctx context.Context, plan Plan) (engine.Deck, engine.Log, error) {
	if plan.Deck == nil {
		return s.dealAtRandom(ctx, plan.Rules, plan.Goal)
	}
	win, err := s.Solve(ctx, *plan.Deck, plan.Rules, plan.Goal)
	if err == nil && len(win) == 0 {
		err = problem.New(problem.Unwinnable, "no game of these cards reaches the goal %s under the %s rules", plan.Goal, plan.Rules)
	}
	return *plan.Deck, win, err
}

func (s *Service) dealAtRandom(ctx context.Context, rules engine.Rules, goal engine.Goal) (engine.Deck, engine.Log, error) {
	search := solver.Solver{Budget: randomBudget}
	for range randomTries {
		var seed [8]byte
		_, _ = rand.Read(seed[:]) // It never fails.
		deck := engine.Shuffle(binary.BigEndian.Uint64(seed[:]))
		setup, _ := engine.NewSetup(deck, rules, goal) // A shuffled deck is whole.
		solution, err := s.search(ctx, &search, setup.NewGame())
		if err != nil || solution.Outcome == solver.Winnable {
			return deck, solution.Log, err
		}
	}
	return engine.Deck{}, nil, problem.New(problem.Unwinnable, "none of %d random deals was found to reach the goal %s under the %s rules: choose an easier one", randomTries, goal, rules)
}
