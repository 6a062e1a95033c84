package search

import "github.com/pyramid-daily/pyramid/engine"

// winKind says which win a search is after.
type winKind bool

const (
	shortestWin winKind = false
	anyWin      winKind = true
)

// anyWinWeight is how much more the moves to come weigh than those made, in a search
// for any win.
const anyWinWeight = 3

// findWin is an A* search of the real game. It never tries a draw alone: every draw
// of a win leads up to a removal or a reset, so it makes them together.
// It returns the winning node, or 0 when there is none or the search was stopped.
func (s *Search) findWin(start engine.Position, wanted winKind) nodeID {
	s.prepare(start, wanted)
	s.enqueue(s.pilesOf(start), s.planFor(s.relax(start)), s.resetsLeft(start), 0)
	for {
		id := s.frontier.pop()
		if id == 0 || !s.spend() {
			return 0
		}
		switch n := s.frontier.node(id); {
		case n.won:
			return id
		case s.hasEnded(n.plan):
			s.tryFinish(n, id)
		case s.claim(id):
			s.expand(id)
		}
	}
}

func (b *layout) resetsLeft(position engine.Position) uint8 {
	if b.passes > 0 {
		return uint8(b.passes - position.Pass)
	}
	return 1
}

func (s *Search) prepare(start engine.Position, wanted winKind) {
	if !s.planning {
		s.planning = true
		s.resetPlans()
	}
	s.countTable.fill(&s.layout)
	s.wanted, s.kings = wanted, pyramidSetOf(start.Pyramid)&s.inPyramid[kingRank]
	s.visited.reset()
	s.frontier.reset()
}

// enqueue queues a position, unless it is known to be lost.
func (s *Search) enqueue(t piles, id planID, resets uint8, parent nodeID) {
	if id == lostPlan {
		return
	}
	if t.kings.unplayed()&firstCards(t.drawn) != 0 && !s.hasEnded(id) {
		t = t.markTopKings()
	}
	var toCome int
	switch p := &s.plans.all[id]; {
	case s.hasTargets():
		toCome = s.fewestMovesToGoal(t, id, resets > 0)
	case s.stockInPlay:
		toCome = int(p.pairs) + s.fewestTurnsInPlay(t, p, resets > 0)
	default:
		toCome = int(p.pairs) + s.fewestTurns(t, p, &s.plans.late[id], resets > 0)
	}
	if toCome >= unreachable {
		return
	}
	if s.wanted == anyWin {
		toCome *= anyWinWeight
	}
	n := s.frontier.push(int(t.cost) + toCome)
	n.piles, n.plan, n.resets, n.parent = t, id, resets, parent
	n.won = id == emptyPlan && !s.hasTargets()
}

// claim records a node as expanded, or drops it if one that was is as good.
func (s *Search) claim(id nodeID) bool {
	n := s.frontier.node(id)
	rivals := s.visited.at(uint64(n.plan)<<stockSize | uint64(n.cards))
	for rival := *rivals; rival != 0; rival = s.frontier.node(rival).next {
		if s.dominates(s.frontier.node(rival), n) {
			s.frontier.drop(id)
			return false
		}
	}
	n.next, *rivals = *rivals, id
	return true
}

// dominates reports whether a rival with the same cards makes n needless. It does
// if it can draw until it is n, and, when a shortest win is wanted, at no more cost.
func (s *Search) dominates(rival, n *node) bool {
	if rival.resets < n.resets || rival.drawn > n.drawn {
		return false
	}
	t := rival.drawTo(n.drawn)
	if s.kingsCount() && s.kingsToReach(t)&^s.kingsToReach(n.piles) != 0 {
		return false
	}
	return s.wanted == anyWin || t.costToMatch(n.kings) <= int(n.cost)
}

func (s *Search) expand(id nodeID) {
	n := s.frontier.node(id)
	s.tryReset(n, id)
	if s.stockInPlay {
		s.tryPilePairs(n, id)
	}
	s.trySteps(n, id)
	if s.unseen != 0 {
		s.tryUnseen(n, id)
	}
	if s.kingsCount() {
		s.tryKings(n, id)
	}
	if s.hasTargets() {
		s.tryFinish(n, id)
	}
}

// tryReset skips a trip round the stock from an empty waste, which would lead back
// to n, unless it is worth making for the kings on the way.
func (s *Search) tryReset(n *node, id nodeID) {
	if n.resets == 0 || n.cards == 0 || n.waste() == 0 && !s.kingsCount() {
		return
	}
	resets := n.resets
	if s.passes > 0 {
		resets--
	}
	s.enqueue(n.reset(), n.plan, resets, id)
}

// trySteps takes each of the plan's steps with each card that fits it.
func (s *Search) trySteps(n *node, id nodeID) {
	stock, top := n.stock()&^s.unseen, n.waste().last()
	// A card is in play once drawn, or one draw sooner if the stock's top is.
	drawsItself := uint8(1)
	if s.stockInPlay {
		drawsItself = 0
	}
	for _, step := range s.plans.stepsFrom(n.plan) {
		t := n.piles
		t.cost += step.earlier
		partners := s.inStock[step.partner&15]
		if step.partner == 0 && !s.hasTargets() {
			s.enqueue(t.take(0), step.to, n.resets, id)
		}
		for cards := partners & stock; cards != 0; cards &= cards - 1 {
			s.enqueue(t.drawTo(cards.first()+drawsItself).take(cards.lowest()), step.to, n.resets, id)
		}
		if partners&top != 0 {
			s.enqueue(t.takeTopKings().take(top), step.to, n.resets, id)
		}
	}
}

// tryPilePairs pairs the waste's top with the stock's, wherever two neighbours fit.
func (s *Search) tryPilePairs(n *node, id nodeID) {
	for cards := n.stock()&^s.unseen | n.waste().last(); cards&(cards-1) != 0; cards &= cards - 1 {
		first, second := cards.first(), (cards & (cards - 1)).first()
		if s.stockPartners[first&31]&(1<<second) == 0 {
			continue
		}
		t := n.piles
		if first < t.drawn {
			t = t.takeTopKings()
		}
		s.enqueuePilePair(t.drawTo(second).take(1<<first|1<<second), s.stockRank[first&31], id)
	}
}

// enqueuePilePair queues the piles that a pair within them has left.
func (s *Search) enqueuePilePair(t piles, rank uint8, parent nodeID) {
	n := s.frontier.node(parent)
	o, plan := s.plans.all[n.plan].position, n.plan
	if after := s.afterPilePair(o, rank, t.cards); after != o {
		plan = s.planFor(after)
	}
	s.enqueue(t, plan, n.resets, parent)
}
