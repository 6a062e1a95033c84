// Package solver finds out whether a game of Pyramid can be won, and in how
// few moves, whatever its goal. Hints, reviews and difficulty grades are built on that.
//
// Those answers are exact, and use hindsight: they look at the face-down stock. A
// search that runs out of budget says [Unknown] and never guesses. The fair calls
// ([Solver.FairHint], [Solver.FairReview] and [Solver.PlayBlind]) go only by what a
// player has seen, and estimate the rest from orders of the unseen cards.
//
// An answer depends only on the game and the budget: not on timing,
// nor on what the [Solver] was asked before.
//
// The relaxed game, in which every stock card is in reach, is solved first. It
// decides whether a game with unlimited passes can be won, and it cuts and guides
// an A* search of the real one. docs/inside/solver.md gives each cut with its reason.
//
// A win here never holds an undo or a restart. Like the engine, the package
// runs in browsers as WebAssembly and does without fmt and reflection. A nil context
// is taken as one that never ends, since any other makes that program larger.
package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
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

// Solver runs searches and keeps their memory for the next. The zero value is
// ready to use. It is not safe for concurrent use: give each goroutine its own.
type Solver struct {
	// Budget is the most positions that one call may examine; 0 means no limit. The
	// fair calls search many orders of the stock, and have this much for each search.
	Budget int

	search search
}

// Solution is the result of [Solver.Solve].
type Solution struct {
	Outcome Outcome
	// Log is a shortest win when the Outcome is [Winnable]. From the deal, its
	// length is par.
	Log engine.Log
}

// Winnable says whether the game can still be won, which is less work than
// finding a shortest win. The only error is that of ctx.
func (s *Solver) Winnable(ctx context.Context, game engine.Game) (Outcome, error) {
	s.search.begin(ctx, s.Budget, &game)
	outcome := s.search.winnable(game.Position())
	return outcome, s.search.end()
}

// Solve finds a shortest win from the game's position. The only error is that
// of ctx.
func (s *Solver) Solve(ctx context.Context, game engine.Game) (Solution, error) {
	s.search.begin(ctx, s.Budget, &game)
	solution := s.search.solve(&game)
	return solution, s.search.end()
}
