package search

import (
	"math/bits"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Prove explains a lost position, and the move that lost it if that is not zero. The
// proof holds for every order of the stock that loses.
func (s *Search) Prove(position engine.Position, move engine.Move) why.Proof {
	proof := why.Proof{Goal: s.goal, Kinds: s.fewestLosingKinds(s.relax(position))}
	if proof.Kinds == nil {
		proof.Code = s.causeOfLoss(position)
		proof.Cards = s.cardsAtFault(proof.Code, position)
		return proof
	}
	var cards pyramidSet
	for _, rank := range proof.Kinds {
		cards |= s.inPyramid[rank] | s.inPyramid[kingRank-rank]
	}
	proof.Code, proof.Cards = why.Deadlock, s.cardsAt(cards&pyramidSetOf(position.Pyramid), 0)
	if len(proof.Kinds) == 1 {
		s.findStuck(&proof, position)
	}
	for _, card := range move.Cards() {
		if proof.Stuck != nil && card.Rank()+proof.Stuck[0].Rank() == kingRank {
			proof.Needed = []engine.Card{card}
		}
	}
	return proof
}

// ProveInHindsight is like [Search.Prove], but may also go by the order of the stock.
func (s *Search) ProveInHindsight(position engine.Position, move engine.Move) why.Proof {
	proof := s.Prove(position, move)
	if proof.Code != why.OutOfPasses {
		return proof
	}
	wanted := s.must
	if s.goal.Points() != 0 {
		wanted = pyramidBits
	}
	if proof.Cards = s.firstToStay(position, wanted, s.Winnable); proof.Cards == nil && s.goal.Rank() != 0 {
		proof.Cards = s.cardsAtFault(why.TooFewCards, position)
	}
	return proof
}

// cardsAtFault gives the cards of a proof that has no kinds.
func (s *Search) cardsAtFault(code string, position engine.Position) []engine.Card {
	inPiles, rank := stockSetOf(position.Stock|position.Waste), s.goal.Rank()
	switch code {
	case why.PyramidGone:
		return s.cardsAt(apex, 0)
	case why.TooFewPoints:
		return s.firstToStay(position, pyramidBits, s.winsRelaxed)
	case why.TooFewCards:
		return s.cardsAt(pyramidSetOf(position.Pyramid)&s.inPyramid[rank], inPiles&s.inStock[rank])
	case why.TooFewPartners:
		return s.cardsAt(0, inPiles&(s.inStock[rank]|s.inStock[kingRank-rank]))
	}
	return nil
}

// firstToStay returns the one of some pyramid cards, nearest the front, that can never
// come off, if there is one.
func (s *Search) firstToStay(position engine.Position, cards pyramidSet, wins func(engine.Position) bool) []engine.Card {
	defer s.AimAt(s.goal)
	for cards &= pyramidSetOf(position.Pyramid); cards != 0; {
		card := pyramidSet(1) << (bits.Len64(uint64(cards)) - 1)
		cards &^= card
		s.aimAtCard(card)
		if !wins(position) {
			return s.cardsAt(card, 0)
		}
	}
	return nil
}

// causeOfLoss gives the code for a lost position that no kinds prove.
func (s *Search) causeOfLoss(position engine.Position) string {
	switch {
	case position.Pyramid == 0:
		return why.PyramidGone
	case !s.hasTargets() || s.hasEnoughRemovals(position):
		return why.OutOfPasses
	case s.goal.Points() != 0:
		return why.TooFewPoints
	case s.goal.Size() < cardsOfRank:
		return why.TooFewCards
	}
	return why.TooFewPartners
}

// hasEnoughRemovals reports whether the relaxed game reaches a target.
func (s *Search) hasEnoughRemovals(position engine.Position) bool {
	s.prepare(position, anyWin)
	id := s.planFor(s.relax(position))
	if id == lostPlan {
		return false
	}
	cards := s.cardsThatCount(s.pilesOf(position), id)
	for i, o := range s.outlooksOf(id) {
		if s.fewestLeft(o, cards) <= s.targets[i].mayLeave {
			return true
		}
	}
	return false
}

// fewestLosingKinds tries every set of kinds, the smallest first. A kind with no debt
// leaves as soon as it is open, so a set is tried by forgiving all the other debts.
func (s *Search) fewestLosingKinds(o relaxedPosition) []int {
	for size := 1; size <= kinds; size++ {
		for set := range uint8(1 << kinds) {
			if bits.OnesCount8(set) != size {
				continue
			}
			var ranks []int
			trial := relaxedPosition(o.pyramid())
			for kind := range uint8(kinds) {
				if set>>kind&1 != 0 {
					ranks = append(ranks, int(kind)+1)
					trial += relaxedPosition(o.debt(kind)) * oneDebt(kind)
				}
			}
			s.visited.reset()
			if !s.canClear(trial) {
				return ranks
			}
		}
	}
	return nil
}

// findStuck looks, in a proof of one kind, for the fewest cards of one rank that
// outnumber the partners that they can reach. It prefers those whose partners lie
// behind them, which is the easiest to see.
func (s *Search) findStuck(proof *why.Proof, position engine.Position) {
	pyramid, inPiles := pyramidSetOf(position.Pyramid), stockSetOf(position.Stock|position.Waste)
	for _, rank := range []int{proof.Kinds[0], kingRank - proof.Kinds[0]} {
		all, partners := pyramid&s.inPyramid[rank]&s.must, pyramid&s.inPyramid[kingRank-rank]
		for stuck := all; stuck != 0; stuck = (stuck - 1) & all {
			blocked, inFront, behind := s.outOfReach(stuck, partners)
			code := why.PartnersInLine
			switch blocked {
			case behind:
				code = why.PartnersBehind
			case inFront:
				code = why.PartnersInFront
			}
			reachable := (partners &^ blocked).count() + (inPiles & s.inStock[kingRank-rank]).count()
			simpler := proof.Stuck == nil || stuck.count() < len(proof.Stuck) || stuck.count() == len(proof.Stuck) && code == why.PartnersBehind
			if reachable < stuck.count() && simpler {
				proof.Code, proof.Stuck, proof.Blocked, proof.Reachable = code, s.cardsAt(stuck, 0), s.cardsAt(blocked, 0), reachable
				proof.InFront, proof.Behind = s.cardsAt(inFront, 0), s.cardsAt(behind, 0)
			}
		}
	}
}

// outOfReach returns the partners that can pair with none of the cards, and of those
// the ones that cover them all and that lie behind them all.
func (b *layout) outOfReach(cards, partners pyramidSet) (blocked, inFront, behind pyramidSet) {
	behind, inFront, blocked = partners, partners, partners
	for ; cards != 0; cards &= cards - 1 {
		card := cards.lowest()
		behind &= card.withCovered()
		inFront &= card.withCoverers()
		blocked &= card.withCovered() | card.withCoverers()
		if b.pairsWithParent {
			blocked &^= card.rowAbove() | card.rowBelow()
		}
	}
	return blocked, blocked & inFront, blocked & behind
}
