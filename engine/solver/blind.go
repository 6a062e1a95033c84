package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// BlindGame is the result of [Solver.PlayBlind].
type BlindGame struct {
	Won bool
	// Log ends with the win, or as soon as no order of the unseen cards allows one.
	Log engine.Log
	// Complete is false when the budget ran out, and Log stops there.
	Complete bool
}

// PlayBlind plays a deal by [Solver.FairHint]: without looking at the face-down stock,
// and with no undo. Unless progress is nil, it is told before each move what share
// of the goal is reached. The only error is that of ctx.
func (s *Solver) PlayBlind(ctx context.Context, setup engine.Setup, progress func(share float64)) (BlindGame, error) {
	c := s.newCoach(ctx, setup)
	for c.game.Lacking() > 0 && c.hasHope() {
		if progress != nil {
			progress(1 - float64(c.game.Lacking())/float64(setup.Goal().Size()))
		}
		if move := c.choose(); !s.search.stopped {
			_ = c.play(move) // The engine has listed it.
		}
	}
	return BlindGame{Won: c.game.Lacking() == 0, Log: c.standing, Complete: !s.search.stopped}, s.search.end()
}
