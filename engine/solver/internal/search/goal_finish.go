package search

import "math/bits"

// finish is the end of a win with a target: the removals after its last pair from the
// piles. Those are pairs inside the pyramid, and kings.
type finish struct {
	piles
	plan planID
	// pyramidKings is all that the whole win takes.
	pyramidKings pyramidSet
}

func (f finish) moves() int { return int(f.cost) + f.pyramidKings.count() }

// tryFinish queues the end of the game, if n is near enough to one.
func (s *Search) tryFinish(n *node, id nodeID) {
	best, found := s.bestFinish(n)
	if !found {
		return
	}
	priority := best.moves()
	if s.wanted == anyWin {
		priority = 0
	}
	end := s.frontier.push(priority)
	end.piles, end.plan, end.parent, end.won = best.piles, best.plan, id, true
}

func (s *Search) bestFinish(n *node) (best finish, found bool) {
	consider := func(id planID, pairs uint16) {
		for _, target := range s.targets {
			if s.plans.all[id].position.pyramid()&target.must != 0 {
				return
			}
			f := finish{n.piles, id, (s.plans.goals[id].dugOut | target.must) & s.kings}
			f.cost += pairs
			if s.makeUpWithKings(&f, target.mayLeave, !s.hasEnded(n.plan)) && (!found || f.moves() < best.moves()) {
				best, found = f, true
			}
		}
	}
	consider(n.plan, 0)
	for _, step := range s.plans.stepsFrom(n.plan) {
		if step.partner == 0 {
			consider(step.to, step.earlier+1)
		}
	}
	return best, found
}

// makeUpWithKings takes kings until few enough removals are left, if it can: those
// that are open in the pyramid, those that have been in play in the piles, and then
// those that it must draw to. Of the first two sorts the last dealt goes first, as it
// may lie on another.
func (s *Search) makeUpWithKings(f *finish, mayLeave int, canDraw bool) bool {
	open := s.kings & s.counted &^ f.pyramidKings &^ s.plans.all[f.plan].position.pyramid()
	left := s.cardsThatCount(f.piles, f.plan)
	for short := left.removals() + open.count() - mayLeave; short > 0; short-- {
		toReach := s.kingsToReach(f.piles)
		switch played, ahead := f.kings.all()&^toReach, toReach&^firstCards(f.drawn); {
		case !s.kingsCount():
			return false
		case open != 0:
			king := pyramidSet(1) << (bits.Len64(uint64(open)) - 1)
			f.pyramidKings, open = f.pyramidKings|king, open&^king
		case played != 0:
			f.piles = f.takeKings(played.last())
		case ahead != 0 && canDraw:
			f.piles = f.drawTo(ahead.first() + 1).takeKings(ahead.lowest())
		default:
			return false
		}
	}
	return true
}

// tryKings takes kings from the piles for their own sake, in the two cases in which a
// finish would come too late for them.
func (s *Search) tryKings(n *node, id nodeID) {
	// A king that was left in the waste is about to be covered.
	if king := (s.kingsToReach(n.piles) & n.aboveTopCard()).last(); king != 0 {
		s.enqueue(n.takeKings(king), n.plan, n.resets, id)
	}
	// A pair with the waste is about to end the game, and the stock has kings on top.
	for _, step := range s.plans.stepsFrom(n.plan) {
		if step.partner == 0 || !s.hasEnded(step.to) {
			continue
		}
		for ahead := s.kingsToReach(n.piles) &^ firstCards(n.drawn); ahead != 0; ahead &= ahead - 1 {
			t := n.drawTo(ahead.first() + 1).takeTopKings()
			t.cost += step.earlier
			if top := t.waste().last() & s.inStock[step.partner&15]; top != 0 {
				s.enqueue(t.take(top), step.to, n.resets, id)
			}
		}
	}
}
