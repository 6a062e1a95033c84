package search

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// These let the tests hold each cut on its own against the uncut search.

func (s *Search) WinsRelaxed(game engine.Game) bool {
	s.Begin(context.Background(), 0, &game)
	return s.winsRelaxed(game.Position())
}

// LowerBound is the fewest moves that the search expects of a win, if it expects one.
func (s *Search) LowerBound(game engine.Game) (moves int, possible bool) {
	s.Begin(context.Background(), 0, &game)
	s.prepare(game.Position(), shortestWin)
	start := s.nodeAt(game.Position())
	s.enqueue(start.piles, s.planFor(s.relax(game.Position())), start.resets, 0)
	moves = len(s.frontier.buckets) - 1
	if !s.hasTargets() {
		moves += s.kings.count()
	}
	return moves, s.frontier.pop() != 0
}

// DominatingLead is the fewest moves by which a rival with the same cards, kings
// aside, must be ahead of a game for the search to drop the game.
func (s *Search) DominatingLead(rival, game engine.Game) (lead int, dominates bool) {
	s.Begin(context.Background(), 0, &game)
	s.wanted = shortestWin
	ahead, behind := s.nodeAt(rival.Position()), s.nodeAt(game.Position())
	for ; behind.cost <= 2*stockSize; behind.cost++ {
		if s.dominates(&ahead, &behind) {
			return int(behind.cost), true
		}
	}
	return 0, false
}

func (s *Search) nodeAt(position engine.Position) node {
	return node{piles: s.pilesOf(position), resets: s.resetsLeft(position)}
}
