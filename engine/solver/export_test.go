package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// These let the tests hold each cut on its own against the uncut search.

func (s *Solver) WinsRelaxed(game engine.Game) bool {
	s.search.begin(context.Background(), 0, &game)
	return s.search.winsRelaxed(game.Position())
}

// SomeOrderWins lets the stock cards after the first seen come in any order.
func (s *Solver) SomeOrderWins(game engine.Game, seen int) bool {
	s.search.begin(context.Background(), 0, &game)
	return s.search.someOrderWins(game.Position(), uint8(seen))
}

// Prove explains a lost position.
func (s *Solver) Prove(game engine.Game) Proof {
	s.search.begin(context.Background(), 0, &game)
	return s.search.prove(game.Position(), 0)
}

// LowerBound is the fewest moves that the search expects of a win, if it expects one.
func (s *Solver) LowerBound(game engine.Game) (moves int, possible bool) {
	s.search.begin(context.Background(), 0, &game)
	s.search.prepare(game.Position(), shortestWin)
	start := s.search.nodeAt(game.Position())
	s.search.enqueue(start.piles, s.search.planFor(s.search.relax(game.Position())), start.resets, 0)
	moves = len(s.search.frontier.buckets) - 1
	if !s.search.hasTargets() {
		moves += s.search.kings.count()
	}
	return moves, s.search.frontier.pop() != 0
}

// DominatingLead is the fewest moves by which a rival with the same cards, kings
// aside, must be ahead of a game for the search to drop the game.
func (s *Solver) DominatingLead(rival, game engine.Game) (lead int, dominates bool) {
	s.search.begin(context.Background(), 0, &game)
	s.search.wanted = shortestWin
	ahead, behind := s.search.nodeAt(rival.Position()), s.search.nodeAt(game.Position())
	for ; behind.cost <= 2*stockSize; behind.cost++ {
		if s.search.dominates(&ahead, &behind) {
			return int(behind.cost), true
		}
	}
	return 0, false
}

func (s *search) nodeAt(position engine.Position) node {
	return node{piles: s.pilesOf(position), resets: s.resetsLeft(position)}
}
