package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// Hint is the advice for a position.
type Hint struct {
	Outcome Outcome
	// Move begins a shortest win, of MovesToWin moves in all. Both are zero
	// unless the Outcome is [Winnable], and when the game is already won.
	Move       engine.Move
	MovesToWin int
	// Undos is, when the Outcome is [Unwinnable], the fewest undos that lead back
	// to a position that can be won. It is 0 when the deal itself cannot be.
	Undos int
	// UndosUnknown means that the budget ran out while Undos was being counted,
	// so that its 0 says nothing.
	UndosUnknown bool
}

// Hint gives the next move of a shortest win, or the way back from a game that
// can no longer be won.
func (s *Solver) Hint(ctx context.Context, game engine.Game) (Hint, error) {
	s.search.Begin(ctx, s.Budget, &game)
	solution := s.solve(&game)
	hint := Hint{Outcome: solution.Outcome, MovesToWin: len(solution.Log)}
	switch {
	case len(solution.Log) > 0:
		hint.Move = solution.Log[0]
	case solution.Outcome == Unwinnable:
		_, hint.Undos = s.firstLost(positionsOf(game))
		hint.UndosUnknown = s.search.Stopped()
	}
	return hint, s.search.End()
}
