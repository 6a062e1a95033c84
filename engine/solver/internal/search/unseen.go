package search

import "github.com/pyramid-daily/pyramid/engine"

// SomeOrderWins decides whether a position can be won under any order of the stock
// cards after the first seen.
//
// The kindest order holds those cards in the order that they are wanted, and the
// unwanted ones last. So the search lets any of them come next, whenever a pass has
// got through the cards that were seen.
func (s *Search) SomeOrderWins(position engine.Position, seen int) bool {
	if s.passes > 0 {
		s.unseen = firstCards(stockSize) &^ firstCards(uint8(seen))
	}
	won := s.Winnable(position)
	s.unseen = 0
	return won
}

// tryUnseen draws the rest of the seen cards, and pairs an unseen one of each rank.
func (s *Search) tryUnseen(n *node, id nodeID) {
	drawn := n.drawTo(s.unseen.first())
	unseen := n.cards & s.unseen
	for _, step := range s.plans.stepsFrom(n.plan) {
		if partners := unseen & s.inStock[step.partner]; partners != 0 {
			s.enqueue(drawn.take(partners.lowest()), step.to, n.resets, id)
		}
	}
	if kings := drawn.kings.all() & s.unseen; kings != 0 && s.kingsCount() {
		t := drawn.takeKings(kings)
		t.kings &^= pileKings(kings) << unplayedShift
		s.enqueue(t, n.plan, n.resets, id)
	}
	if !s.stockInPlay {
		return
	}
	// Two unseen cards are never in the way, so only a target gains by pairing them.
	firsts := drawn.waste().last()
	if s.hasTargets() {
		firsts |= unseen
	}
	for ; firsts != 0; firsts &= firsts - 1 {
		if partners := unseen & s.stockPartners[firsts.first()]; partners != 0 {
			s.enqueuePilePair(drawn.take(firsts.lowest()|partners.lowest()), s.stockRank[firsts.first()], id)
		}
	}
}
