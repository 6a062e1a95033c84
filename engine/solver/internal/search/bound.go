package search

// The bound rests on what all the relaxed wins from a position have in common, since every real
// win is one of them:
//
//   - The needs are the fewest cards of each rank that a win takes from the piles, and the uses
//     the most.
//   - A rank's early cards are those that every win takes from the piles before its first of
//     that rank, usually because their partners cover its own.
//   - A needed rank's late cards are those that every win takes from the last needed card of
//     that rank onward.
//
// It adds up these moves:
//
//   - The pairs to come. No real win has fewer pairs than the shortest relaxed win. One that
//     takes more cards from the piles than that win does makes a further pair for every two,
//     since those stand in for one pair inside the pyramid.
//   - The draws to come. To reach the last of the needs, play must get past each card before
//     it, for a move each. Under three-pass a card can pair with the pyramid straight from the
//     stock, with no draw. So the bound leaves out the cards that come up after their early
//     cards, as far as the uses go.
//   - A reset, if one must come. It must if the needs cannot be met without a card that is
//     buried, one that stays in the waste for the rest of this pass. A position with no pass
//     left is then dropped.
//   - The draws after that reset. The next pass must go far enough to bring up the cards that
//     were missing. Where only the waste's top is in play, a missing rank's late cards must
//     come up again too, and the pass meets every card on the way but for those that the uses
//     let this pass take.
//
// The waste comes off from the top, so a card that cannot come off buries all below it. There
// are three ways to tell:
//
//   - Its partners are used up. The cards above it, of its own rank, take all the uses, and
//     under three-pass all the partners in the stock too.
//   - Its early cards are out of reach. They must be taken before it, so they can only come
//     from the stock or from above it. Under three-pass it may still pair with a stock card,
//     but only if the cards between the two can go first. Nothing else in the piles can be
//     touched until then, so those that do not pair with each other must be within the uses,
//     and have their early cards among the same cards.
//   - It will be buried on the way. Play must draw as far as the last needed card, and take its
//     late cards after that. Those that are not further on in the stock must be dug out of the
//     waste as it will be then, and the digging stops where the uses run out. This is not tried
//     under three-pass, where the stock's cards can help to dig.
//
// The last two depend on the order of the stock, so they leave out any case that turns on an
// unseen card.

// unreachable is more moves than any shortest win takes.
const unreachable = 1 << 12

// fewestTurns is a lower bound on the moves of a win beyond its plan's fewest pairs, where
// only the waste's top is in play.
//
// Every win needs certain ranks from the piles. To reach the last of them, play has to get
// past each card before it, for a move each. If this pass cannot give them all, it has to
// finish the pass, reset, and go on until it has brought up those that were missing.
func (s *Search) fewestTurns(t piles, p *plan, late *lateNeeds, canReset bool) int {
	buried, inReach := s.buried(t, p)
	ahead := t.withKings() &^ firstCards(t.drawn)
	missing := p.needs.minus(inReach)
	if missing == 0 {
		end := s.lastNeeded(t.stock(), inReach, p.needs)
		if missing = s.buriedOnTheWay(t.cards&^buried, end, p, late); missing == 0 {
			return (ahead & firstCards(end)).count()
		}
	} else {
		// What comes after a missing card comes after the reset too. More ranks would tell little more.
		missing = missing.max(late[missing.above(0).lowestRank()])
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
