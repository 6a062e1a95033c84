package games

import (
	"github.com/pyramid-daily/pyramid/engine"
)

// Solved is a game with the length of its shortest win, by the uncut search.
type Solved struct {
	Game     engine.Game
	Distance int
	// From lists the games that lead here in one move.
	From []*Solved
}

// Uncut knows nothing but the engine's legal moves. It visits every position that
// can be reached, the start first, and counts the moves back from the won ones.
func Uncut(start engine.Game) []*Solved {
	all := []*Solved{{Game: start}}
	seen := map[engine.Position]*Solved{positionKey(&start): all[0]}
	for i := 0; i < len(all); i++ {
		for _, move := range all[i].Game.LegalMoves() {
			after := Played(all[i].Game, move)
			next := seen[positionKey(&after)]
			if next == nil {
				next = &Solved{Game: after}
				seen[positionKey(&after)], all = next, append(all, next)
			}
			next.From = append(next.From, all[i])
		}
	}
	countBack(all)
	return all
}

func positionKey(game *engine.Game) engine.Position {
	position := game.Position()
	if game.Rules().Passes() == 0 {
		position.Pass = 0
	}
	return position
}

func countBack(all []*Solved) {
	var queue []*Solved
	for _, p := range all {
		p.Distance = NoWin
		if p.Game.Lacking() == 0 {
			p.Distance, queue = 0, append(queue, p)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, before := range queue[0].From {
			if before.Distance == NoWin {
				before.Distance, queue = queue[0].Distance+1, append(queue, before)
			}
		}
	}
}
