package solver

import (
	"slices"
	"sort"

	"github.com/pyramid-daily/pyramid/engine"
)

// standingLine is the part of a log that was not taken back.
type standingLine struct {
	// positions starts with the deal.
	positions []engine.Position
	// moveNumbers is the number in the log, from 1, of the move that led to each.
	moveNumbers []int
}

func standingLineOf(game engine.Game, log engine.Log) (standingLine, error) {
	line := standingLine{[]engine.Position{game.Position()}, []int{0}}
	for i, move := range log {
		if err := game.Play(move); err != nil {
			return line, err
		}
		switch move {
		case engine.Undo:
			line.keep(len(line.positions) - 1)
		case engine.Restart:
			line.keep(1)
		default:
			line.positions = append(line.positions, game.Position())
			line.moveNumbers = append(line.moveNumbers, i+1)
		}
	}
	return line, nil
}

func (l *standingLine) keep(n int) { l.positions, l.moveNumbers = l.positions[:n], l.moveNumbers[:n] }

// positionsBefore returns those that undos lead back through, from the deal on.
func positionsBefore(game engine.Game) (line []engine.Position) {
	for game.CanUndo() && game.Play(engine.Undo) == nil {
		line = append(line, game.Position())
	}
	slices.Reverse(line)
	return line
}

// firstLost returns the index of the first position in a line of play that
// cannot be won, or the line's length. Every later one is lost too, so a binary
// search finds it.
func (s *search) firstLost(line []engine.Position) (index int, known bool) {
	index = sort.Search(len(line), func(i int) bool { return s.winnable(line[i]) != Winnable })
	return index, !s.stopped
}
