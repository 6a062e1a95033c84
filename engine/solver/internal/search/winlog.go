package search

import (
	"math/bits"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// removals is the removals of a win, without the draws and resets between them.
type removals struct {
	// inOrder is the pairs that take a card from the piles.
	inOrder []engine.Move
	// anyTime is the kings and the pairs inside the pyramid.
	anyTime []engine.Move
}

// logTo spells out the way to a winning node by playing it in the engine, each
// removal as soon as it is legal.
func (s *Search) logTo(win nodeID, game engine.Game) engine.Log {
	n, pyramidKings := s.frontier.node(win), s.kings
	if s.hasTargets() {
		end, _ := s.bestFinish(s.frontier.node(n.parent))
		pyramidKings = end.pyramidKings
	}
	removals := s.removalsTo(n, pyramidKings)
	log := make(engine.Log, int(n.cost)+pyramidKings.count())
	for i := range log {
		legal := game.LegalMoves()
		if i < len(log)-1 {
			// The apex ends the game, so it waits for the last move.
			legal = slices.DeleteFunc(legal, func(move engine.Move) bool { return game.CardsLeft() <= 2 && slices.Contains(move.Cards(), s.deck[0]) })
		}
		log[i] = removals.choose(legal)
		_ = game.Play(log[i]) // The engine has just listed it.
	}
	return log
}

// choose picks a removal if one is due, and otherwise the draw or the reset.
func (s *removals) choose(legal []engine.Move) engine.Move {
	for _, move := range legal {
		if slices.Contains(s.anyTime, move) {
			return move
		}
	}
	if len(s.inOrder) == 0 || !slices.Contains(legal, s.inOrder[0]) {
		return legal[len(legal)-1]
	}
	move := s.inOrder[0]
	s.inOrder = s.inOrder[1:]
	return move
}

func (s *Search) removalsTo(n *node, pyramidKings pyramidSet) (removals removals) {
	for _, king := range s.cardsAt(pyramidKings, s.inStock[kingRank]&^n.kings.all()) {
		removals.anyTime = append(removals.anyTime, engine.Remove(king))
	}
	for ; n.parent != 0; n = s.frontier.node(n.parent) {
		before := s.frontier.node(n.parent)
		s.addPairs(&removals, before.plan, n.plan, before.cards&^n.cards)
	}
	slices.Reverse(removals.inOrder)
	return removals
}

// addPairs adds the pairs that lead from one plan to another and take the given
// cards from the piles.
func (s *Search) addPairs(removals *removals, from, to planID, fromPiles stockSet) {
	for s.taken(from, to).count()+fromPiles.count() > 2 {
		steps := s.plans.stepsFrom(from)
		fits := func(step step) bool { return step.to == to && s.inStock[step.partner]&fromPiles == fromPiles }
		via := steps[slices.IndexFunc(steps, fits)].via
		s.addPairs(removals, from, via, 0)
		from = via
	}
	switch cards := s.cardsAt(s.taken(from, to), fromPiles); {
	case fromPiles != 0:
		removals.inOrder = append(removals.inOrder, engine.Pair(cards[0], cards[1]))
	case len(cards) > 0:
		removals.anyTime = append(removals.anyTime, engine.Pair(cards[0], cards[1]))
	}
}

func (b *layout) cardsAt(pyramid pyramidSet, stock stockSet) (cards []engine.Card) {
	for ; pyramid != 0; pyramid &= pyramid - 1 {
		cards = append(cards, b.pyramidCard[bits.TrailingZeros64(uint64(pyramid))])
	}
	for ; stock != 0; stock &= stock - 1 {
		cards = append(cards, b.deck[engine.PyramidSize+stock.first()])
	}
	return cards
}
