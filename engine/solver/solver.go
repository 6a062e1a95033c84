// Package solver finds out whether a game of Pyramid can be won, and in how
// few moves, whatever its goal. Hints, reviews and difficulty grades are built on that.
//
// Those answers are exact, and use hindsight: they look at the face-down stock. The fair
// ones ([Solver.FairHint], [Solver.PlayBlind] and a review's [Fair] judgements) go only by
// what a player has seen, and estimate the rest from orders of the unseen cards.
//
// An answer depends only on the game and the budget: not on timing, nor on what the
// [Solver] was asked before. A search that runs out of budget says [Unknown] and never
// guesses. A win never holds an undo or a restart.
//
// A call's error is that of its context, or of [engine.Game.Err] for a deck that does not
// hold each card once, or an [*engine.IllegalMoveError] for a log with an illegal move.
// Only [Solver.Answer] takes a position with unseen cards: the others give [ErrUnseen].
package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/search"
)

// Outcome is what a search found out about a position.
type Outcome string

const (
	// Winnable means that some sequence of moves wins.
	Winnable Outcome = "winnable"
	// Unwinnable means that none does.
	Unwinnable Outcome = "unwinnable"
	// Unknown means that the search ended before it could tell.
	Unknown Outcome = "unknown"
)

// ServerBudget is a [Solver.Budget] for deals that strangers choose. It keeps a call
// within a few seconds and 256 MB. Only a deck that was built to be hard needs more.
const ServerBudget = 1_500_000

// ErrUnseen is the error of a call that needs the whole stock, for a position with unseen cards.
var ErrUnseen = search.ErrUnseen

// Solver runs searches and keeps their memory for the next. The zero value is
// ready to use. It is not safe for concurrent use: give each goroutine its own.
type Solver struct {
	// Budget is the most positions that one call may examine; 0 means no limit. Reviews
	// and the fair calls make many searches, and have this much for each.
	Budget int

	search search.Search
}

// Solution is the result of [Solver.Solve].
type Solution struct {
	Outcome Outcome
	// Log is a shortest win when the Outcome is [Winnable]. From the deal, its
	// length is par.
	Log engine.Log
}

// Winnable says whether the game can still be won, which is less work than finding a shortest win.
func (s *Solver) Winnable(ctx context.Context, game engine.Game) (Outcome, error) {
	s.search.Begin(ctx, s.Budget, &game)
	outcome := s.outcome(s.search.Winnable(game.Position()))
	return outcome, s.search.End()
}

// Solve finds a shortest win from the game's position.
func (s *Solver) Solve(ctx context.Context, game engine.Game) (Solution, error) {
	s.search.Begin(ctx, s.Budget, &game)
	solution := s.solve(&game)
	return solution, s.search.End()
}

func (s *Solver) solve(game *engine.Game) Solution {
	win, found := s.search.Solve(game)
	return Solution{Outcome: s.outcome(found), Log: win}
}

func (s *Solver) outcome(won bool) Outcome {
	switch {
	case s.search.Stopped():
		return Unknown
	case won:
		return Winnable
	}
	return Unwinnable
}
