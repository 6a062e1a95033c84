package solver

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// Loss is the result of [Solver.Loss].
type Loss struct {
	// Outcome is that of the game as it stands. All else is zero unless it is [Unwinnable].
	Outcome Outcome
	// At is the number in the log, from 1, of the standing move that lost the game.
	// It is 0, and so is Move, when the deal itself cannot be won.
	At   int
	Move engine.Move
	// Why is for the position just after Move, or for the deal.
	Why Proof
	// WayBack leads from the end of the log to just before Move: undos or, if it takes
	// fewer entries, a restart and the standing moves before Move. Its length is its price.
	WayBack engine.Log
}

// Loss says which move lost a game, why, and how to get back to before it. It names
// no better move and needs no shortest win, so it is quick. The error is an
// [*engine.IllegalMoveError] for an illegal log, and otherwise that of ctx.
func (s *Solver) Loss(ctx context.Context, setup engine.Setup, log engine.Log) (Loss, error) {
	game := setup.NewGame()
	line, err := standingLineOf(game, log)
	if err != nil {
		return Loss{Outcome: Unknown}, err
	}
	s.search.begin(ctx, s.Budget, &game)
	loss := Loss{Outcome: Winnable}
	if lost, _ := s.search.firstLost(line.positions); lost < len(line.positions) {
		loss = Loss{Outcome: Unwinnable, At: line.moveNumbers[lost]}
		if lost > 0 {
			loss.Move, loss.WayBack = log[loss.At-1], wayBack(log, line, lost)
		}
		loss.Why = s.search.prove(line.positions[lost], loss.Move)
	}
	if s.search.stopped {
		loss = Loss{Outcome: Unknown}
	}
	return loss, s.search.end()
}

// wayBack leads from the line's last position to the one before the given index.
func wayBack(log engine.Log, line standingLine, lost int) engine.Log {
	restart := engine.Log{engine.Restart}
	for _, at := range line.moveNumbers[1:lost] {
		restart = append(restart, log[at-1])
	}
	if undos := len(line.positions) - lost; undos <= len(restart) {
		return slices.Repeat(engine.Log{engine.Undo}, undos)
	}
	return restart
}
