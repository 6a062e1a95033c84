package search

// unreachable is more moves than any shortest win takes.
const unreachable = 1 << 12

// fewestTurns is a lower bound on the moves of a win that take no pyramid card:
// draws, resets, and removals within the piles.
//
// Every win needs certain ranks from the piles. To reach the last of them, play has
// to get past each card before it, for a move each. If some of them are buried in
// the waste, it has to finish this pass, reset, and go on until it reaches those. Some
// pairs are late: they cannot be made before the last of the needed cards is reached.
func (s *Search) fewestTurns(t piles, p *plan, canReset bool) int {
	if p.needs == 0 {
		return 0
	}
	buried := s.buried(t, p)
	inReach := s.countTable.of(t.cards &^ buried)
	ahead := t.withKings() &^ firstCards(t.drawn)
	switch {
	case inReach.covers(p.needs):
		end := s.lastNeeded(t.stock(), inReach, p.needs)
		if end == 0 {
			return 0
		}
		last := (end - 1) & 31
		return s.costToPass(ahead&firstCards(end), p.late[s.stockRank[last]]-s.stockCount[last], p)
	case canReset:
		var late rankCounts
		for ranks := p.needs.above(inReach); ranks != 0; ranks &= ranks - 1 {
			late = late.max(p.late[ranks.lowestRank()])
		}
		again := t.withKings() & firstCards(s.firstEnough(buried, late.max(p.needs-p.needs.min(inReach))))
		return 1 + s.costToPass(ahead|again, late-late.min(s.countTable.of(again)), p)
	}
	return unreachable
}

// buried is the waste cards that stay there until a reset. The waste comes off
// from the top, and only as long as the pyramid, or a stock that is in play, has
// a partner left for each card.
func (s *Search) buried(t piles, p *plan) stockSet {
	// room is how many more cards of each rank could find a partner.
	room := p.uses | guardBits
	if s.rules.StockInPlay() {
		room += s.countTable.of(t.stock()).partners()
	}
	waste := t.waste()
	if (room-s.countTable.of(waste))&guardBits == guardBits {
		return 0
	}
	for waste != 0 {
		top := waste.end() - 1
		room -= s.stockCount[top&31]
		if room&guardBits != guardBits {
			break
		}
		waste &= firstCards(top)
	}
	return waste
}

// lastNeeded returns how far the stock must be drawn. It drops cards from the
// stock's end for as long as the cards in reach still cover the needs.
func (s *Search) lastNeeded(stock stockSet, inReach, needs rankCounts) uint8 {
	for stock != 0 {
		last := stock.end() - 1
		inReach -= s.stockCount[last&31]
		if !inReach.covers(needs) {
			break
		}
		stock &= firstCards(last)
	}
	return stock.end()
}

// firstEnough returns how far the next pass must be drawn: until it has brought up the
// needs, or else all the buried cards.
func (s *Search) firstEnough(buried stockSet, needs rankCounts) (end uint8) {
	for got := rankCounts(0); buried != 0 && !got.covers(needs); buried &= buried - 1 {
		got += s.stockCount[buried.first()&31]
		end = buried.first() + 1
	}
	return end
}

// costToPass is the fewest moves that get past some cards: as a rule, one each.
//
// Where the stock's top is in play, a card that pairs from there needs no draw, and
// the plan has already counted the pair. That holds for as many cards as the plan's
// shortest win takes from the piles. Each two beyond those stand in for one pair
// inside the pyramid, so together they save only one move. The late pairs are made
// after play has got past all these cards, and so save nothing.
func (s *Search) costToPass(cards stockSet, late rankCounts, p *plan) int {
	if !s.rules.StockInPlay() {
		return cards.count()
	}
	direct := s.countTable.of(cards).min(p.uses - late)
	beyond := max(0, (direct+late).max(p.needs).total()-s.fewestStockPairs(p))
	return cards.count() - direct.total() + (beyond+1)/2
}

func (s *Search) fewestStockPairs(p *plan) int {
	return 2*int(p.pairs) - (p.position.pyramid() &^ s.inPyramid[kingRank]).count()
}
