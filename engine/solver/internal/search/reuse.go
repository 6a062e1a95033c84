package search

import (
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// These spare a search where the answer to another will do.

// KeyOf is a game's position, but the same on each trip round an unlimited stock.
func KeyOf(game *engine.Game) engine.Position {
	position := game.Position()
	if game.Rules().Passes() == 0 {
		position.Pass = 1
	}
	return position
}

// RestOfWin takes a move that has just been made out of a shortest win from before
// it. If the rest still wins it is a shortest win, since no move saves more than itself.
func RestOfWin(win engine.Log, move engine.Move, game engine.Game) (engine.Log, bool) {
	i := slices.Index(win, move)
	if i < 0 {
		return nil, false
	}
	rest := slices.Concat(win[:i], win[i+1:])
	return rest, i == 0 || isWin(game, rest)
}

func isWin(game engine.Game, log engine.Log) bool {
	for _, move := range log {
		if game.Play(move) != nil {
			return false
		}
	}
	return game.Lacking() == 0
}
