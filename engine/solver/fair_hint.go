package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// FairHint is the advice for a position, by what its player has seen.
type FairHint struct {
	// Outcome is [Winnable] if some order of the unseen cards allows a win.
	Outcome Outcome
	// Move is the one to make, and Reason says why. Both are zero unless the Outcome
	// is [Winnable], and when the game is already won.
	Move   engine.Move
	Reason Reason
	// Avoid, unless it is zero, is a removal on offer that is clearly worse, and
	// AvoidReason says why.
	Avoid       engine.Move
	AvoidReason Reason
}

// FairHint gives the move that [Solver.PlayBlind] would make after a log, which
// [Solver.FairReview] never faults. The error is an [*engine.IllegalMoveError] for an
// illegal log, and otherwise that of ctx.
func (s *Solver) FairHint(ctx context.Context, setup engine.Setup, log engine.Log) (FairHint, error) {
	c := s.newCoach(ctx, setup)
	for _, move := range log {
		if err := c.play(move); err != nil {
			_ = s.search.end() // No search has run.
			return FairHint{Outcome: Unknown}, err
		}
	}
	var hint FairHint
	hope := c.hasHope()
	if hope && c.game.Lacking() > 0 {
		hint = c.hint()
	}
	if s.search.stopped {
		hint = FairHint{}
	}
	hint.Outcome = s.search.outcome(hope)
	return hint, s.search.end()
}

func (c *coach) hint() FairHint {
	hint := FairHint{Move: c.choose()}
	hint.Reason = c.reasonFor(hint.Move)
	if c.isFreeKing(hint.Move) {
		return hint
	}
	for _, move := range c.movesByAppeal() {
		if move == hint.Move || move.Cards() == nil {
			continue
		}
		if found := c.judge(move); found.better != nil {
			hint.Avoid, hint.AvoidReason = move, c.reasonAgainst(move, found)
			break
		}
	}
	return hint
}
