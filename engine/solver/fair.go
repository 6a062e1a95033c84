package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/coach"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Progress is told what share of a long call's work is done, from 0 to 1. It may be nil.
type Progress func(share float64)

func (p Progress) tell(done, all int) {
	if p != nil {
		p(float64(done) / float64(all))
	}
}

// FairHint is the advice for a position, by what its player has seen.
type FairHint struct {
	// Outcome is [Winnable] if some order of the unseen cards allows a win.
	Outcome Outcome
	// Move is the one to make, and Reason says why. Both are zero unless the Outcome
	// is [Winnable], and when the game is already won.
	Move   engine.Move
	Reason why.Reason
	// Avoid, unless it is zero, is a removal on offer that is clearly worse, and
	// AvoidReason says why.
	Avoid       engine.Move
	AvoidReason why.Reason
}

// FairHint gives the move that [Solver.PlayBlind] would make after a log, which a
// review's [Fair] judgement never faults.
func (s *Solver) FairHint(ctx context.Context, setup engine.Setup, log engine.Log) (FairHint, error) {
	if _, err := setup.Replay(log); err != nil {
		return FairHint{Outcome: Unknown}, err
	}
	c := s.beginCoach(ctx, setup)
	for _, move := range log {
		_ = c.Play(move) // The whole log has been replayed once.
	}
	var hint FairHint
	hope := c.HasHope()
	if hope && c.Game().Lacking() > 0 {
		hint.Move = c.Choose()
		hint.Reason = c.ReasonFor(hint.Move)
		if avoid, verdict := c.ToAvoid(hint.Move); avoid != 0 {
			hint.Avoid, hint.AvoidReason = avoid, c.ReasonAgainst(avoid, verdict)
		}
	}
	if s.search.Stopped() {
		hint = FairHint{}
	}
	hint.Outcome = s.outcome(hope)
	return hint, s.search.End()
}

// BlindGame is the result of [Solver.PlayBlind].
type BlindGame struct {
	Won bool
	// Log ends with the win, or as soon as no order of the unseen cards allows one.
	Log engine.Log
	// Complete is false when the budget ran out, and Log stops there.
	Complete bool
}

// PlayBlind plays a setup by [Solver.FairHint]: without looking at the face-down stock,
// and with no undo. Its progress is the share of the goal that is reached.
func (s *Solver) PlayBlind(ctx context.Context, setup engine.Setup, progress Progress) (BlindGame, error) {
	c, size := s.beginCoach(ctx, setup), setup.Goal().Size()
	var log engine.Log
	for c.Game().Lacking() > 0 && c.HasHope() {
		progress.tell(size-c.Game().Lacking(), size)
		if move := c.Choose(); !s.search.Stopped() {
			_ = c.Play(move) // The engine has listed it.
			log = append(log, move)
		}
	}
	return BlindGame{Won: c.Game().Lacking() == 0, Log: log, Complete: !s.search.Stopped()}, s.search.End()
}

func (s *Solver) beginCoach(ctx context.Context, setup engine.Setup) *coach.Coach {
	game := setup.NewGame()
	s.search.Begin(ctx, s.Budget, &game)
	return coach.New(&s.search, game)
}
