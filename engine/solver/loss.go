package solver

import (
	"context"
	"slices"
	"sort"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Loss says which move lost a game. A losing move that was taken back did not.
type Loss struct {
	// Outcome is that of the game as it stands. All else is zero unless it is [Unwinnable].
	Outcome Outcome
	// At is the number in the log, from 1, of the move that lost the game.
	// It is 0, and so is Move, when the deal itself cannot be won.
	At   int
	Move engine.Move
	// Why is for the position just after Move, or for the deal.
	Why why.Proof
	// Undos is how many lead from the end of the log to just before Move. WayBack is those or,
	// if it takes fewer entries, a restart and the standing moves before Move.
	Undos   int
	WayBack engine.Log
}

// Loss is the part of a [Review] that says which move lost, why, and how to get back to before
// it. It names no better move and needs no shortest win, so it is quick.
func (s *Solver) Loss(ctx context.Context, setup engine.Setup, log engine.Log) (Loss, error) {
	game, err := setup.Replay(log)
	if err != nil {
		return Loss{Outcome: Unknown}, err
	}
	s.search.Begin(ctx, s.Budget, &game)
	loss := s.loss(game, log)
	return loss, s.search.End()
}

// loss takes the game that the log has led to.
func (s *Solver) loss(game engine.Game, log engine.Log) Loss {
	loss, line := Loss{Outcome: Winnable}, positionsOf(game)
	if lost, undos := s.firstLost(line); lost < len(line) {
		loss = Loss{Outcome: Unwinnable, Undos: undos}
		if undos > 0 {
			standing := standingMoves(log)
			loss.At = standing[lost-1]
			loss.Move, loss.WayBack = log[loss.At-1], wayBack(log, standing[:lost-1], undos)
		}
		loss.Why = s.search.ProveInHindsight(line[lost], loss.Move)
	}
	if s.search.Stopped() {
		return Loss{Outcome: Unknown}
	}
	return loss
}

// firstLost returns the index of the first position in a line of play that cannot be won, or
// the line's length. Every later one is lost too, so a binary search finds it. The undos lead
// from the line's end to just before it, and are 0 if no way back is known.
func (s *Solver) firstLost(line []engine.Position) (index, undos int) {
	index = sort.Search(len(line), func(i int) bool { return !s.search.Winnable(line[i]) })
	if index == 0 || s.search.Stopped() {
		return index, 0
	}
	return index, len(line) - index
}

// positionsOf returns a game's position, and before it those that undos lead back through.
func positionsOf(game engine.Game) []engine.Position {
	line := []engine.Position{game.Position()}
	for game.CanUndo() && game.Play(engine.Undo) == nil {
		line = append(line, game.Position())
	}
	slices.Reverse(line)
	return line
}

// standingMoves returns the numbers, from 1, of a legal log's moves that were not taken back.
func standingMoves(log engine.Log) (numbers []int) {
	for i, move := range log {
		switch move {
		case engine.Undo:
			numbers = numbers[:len(numbers)-1]
		case engine.Restart:
			numbers = numbers[:0]
		default:
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// wayBack is the undos or, if it is shorter, a restart and the moves with some numbers.
func wayBack(log engine.Log, kept []int, undos int) engine.Log {
	if undos <= 1+len(kept) {
		return slices.Repeat(engine.Log{engine.Undo}, undos)
	}
	restart := engine.Log{engine.Restart}
	for _, at := range kept {
		restart = append(restart, log[at-1])
	}
	return restart
}
