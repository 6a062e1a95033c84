package search

// unreachable is more moves than any shortest win takes.
const unreachable = 1 << 12

// fewestTurns is a lower bound on the moves of a win beyond its plan's fewest pairs, where
// only the waste's top is in play.
//
// Every win needs certain ranks from the piles. To reach the last of them, play has to get
// past each card before it, for a move each. If this pass cannot give them all, it has to
// finish the pass, reset, and go on until it has brought up those that were missing.
func (s *Search) fewestTurns(t piles, p *plan, canReset bool) int {
	buried, inReach := s.buried(t, p)
	ahead := t.withKings() &^ firstCards(t.drawn)
	missing := p.needs.minus(inReach)
	if missing == 0 {
		end := s.lastNeeded(t.stock(), inReach, p.needs)
		if missing = s.buriedOnTheWay(t.cards&^buried, end, p); missing == 0 {
			return (ahead & firstCards(end)).count()
		}
	} else {
		// What comes after a missing card comes after the reset too. More ranks would tell little more.
		missing = missing.max(p.late[missing.above(0).lowestRank()])
	}
	if !canReset {
		return unreachable
	}
	// The next pass meets each card again, but for those that this one can take.
	again := (t.cards | t.kingsForNextPass()) & firstCards(s.firstEnough(t.cards, missing))
	gone := s.countTable.of(again &^ buried).min(p.uses - missing)
	return ahead.count() + 1 + again.count() - gone.total() + p.extraPairs(gone+missing)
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

// firstEnough returns how far a new pass must be drawn to bring up the needs.
func (s *Search) firstEnough(cards stockSet, needs rankCounts) (end uint8) {
	for got := rankCounts(0); cards != 0 && !got.covers(needs); cards &= cards - 1 {
		got += s.stockCount[cards.first()&31]
		end = cards.first() + 1
	}
	return end
}

// fewestTurnsInPlay is fewestTurns where the stock's top is in play too. A card that pairs
// with the pyramid straight from there needs no draw, and the plan has counted the pair.
func (s *Search) fewestTurnsInPlay(t piles, p *plan, canReset bool) int {
	buried, inReach := s.buried(t, p)
	end, inTime := s.bringUp(t.stock(), inReach-s.countTable.of(t.stock()), p)
	passed, resets := t.withKings()&^firstCards(t.drawn), 0
	switch {
	case inReach.covers(p.needs):
		passed &= firstCards(end)
	case canReset:
		end, inTimeAgain := s.bringUp(buried, inReach, p)
		passed, inTime, resets = passed|t.withKings()&firstCards(end), inTime+inTimeAgain, 1
	default:
		return unreachable
	}
	direct := inTime.min(p.uses)
	return resets + passed.count() - direct.total() + p.extraPairs(direct)
}

// bringUp goes through some cards until, with those that play has got already, they cover
// the needs. A card is in time if it comes after the early cards of its rank. Any other
// cannot pair with the pyramid yet.
func (s *Search) bringUp(cards stockSet, got rankCounts, p *plan) (end uint8, inTime rankCounts) {
	for ; cards != 0 && !got.covers(p.needs); cards &= cards - 1 {
		i := cards.first() & 31
		card := s.stockCount[i]
		got += card
		if !got.covers(p.early[s.stockRank[i]]) {
			card = 0
		}
		end, inTime = i+1, inTime+card
	}
	return end, inTime
}

// extraPairs is how many pairs over the fewest a win makes if it takes some cards from the
// piles. Each two beyond those of the shortest stand in for one pair inside the pyramid.
func (p *plan) extraPairs(taken rankCounts) int {
	return max(0, taken.max(p.needs).total()-int(p.stockPairs)+1) / 2
}
