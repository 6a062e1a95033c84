package search

// buried is the waste cards that stay there until a reset, and inReach counts the piles' others.
//
// The waste comes off from the top, and only as long as each card has a partner. One in the
// pyramid must not be used up, and the early cards that it waits for must be in reach.
func (s *Search) buried(t piles, p *plan) (buried stockSet, inReach rankCounts) {
	inReach = s.countTable.of(t.stock())
	// room is how many more cards of each rank could find a partner.
	room := p.uses | guardBits
	var inPlay stockSet
	if s.stockInPlay {
		room, inPlay = room+inReach.partners(), t.stock()
	}
	for buried = t.waste(); buried != 0; {
		top := (buried.end() - 1) & 31
		if room -= s.stockCount[top]; room&guardBits != guardBits {
			break
		}
		if !inReach.covers(p.early[s.stockRank[top]]) {
			if partners := s.stockPartners[top] & inPlay; partners == 0 || !s.canMeet(t.cards&^buried, partners, p) {
				break
			}
		}
		inReach += s.stockCount[top]
		buried &= firstCards(top)
	}
	return buried, inReach
}

// canMeet reports whether a waste card could pair with one of its partners in the stock.
// The cards between the two must go first, and with no help from the rest of the piles.
func (s *Search) canMeet(above, partners stockSet, p *plan) bool {
	if partners&s.unseen != 0 {
		return true
	}
	for ; partners != 0; partners &= partners - 1 {
		if p.canTakeAll(s.countTable.of(above & (partners.lowest() - 1))) {
			return true
		}
	}
	return false
}

// canTakeAll reports whether the pyramid could take those of some cards that do not pair with each other.
func (p *plan) canTakeAll(cards rankCounts) bool {
	unpaired := cards.minus(cards.partners())
	if !p.uses.covers(unpaired) {
		return false
	}
	for ranks := unpaired.above(0); ranks != 0; ranks &= ranks - 1 {
		if !cards.covers(p.early[ranks.lowestRank()]) {
			return false
		}
	}
	return true
}

// buriedOnTheWay looks ahead to the end of the stock's needed cards, and returns those of the
// late cards that will be buried by then. It is for rules where only the waste's top is in play.
func (s *Search) buriedOnTheWay(inReach stockSet, end uint8, p *plan, lateByRank *lateNeeds) rankCounts {
	if end == 0 || s.unseen&firstCards(end) != 0 {
		return 0
	}
	late, waste := lateByRank[s.stockRank[(end-1)&31]], inReach&firstCards(end)
	further := s.countTable.of(inReach &^ waste)
	for dug := rankCounts(0); !(further + dug).covers(late); waste &^= waste.last() {
		top := s.stockCount[(waste.end()-1)&31]
		if waste == 0 || !p.uses.covers(dug+top) {
			return late.minus(further + dug)
		}
		dug += top
	}
	return 0
}
