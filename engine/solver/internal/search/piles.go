package search

import (
	"math/bits"

	"github.com/pyramid-daily/pyramid/engine"
)

// piles is the stock and the waste, with the moves spent so far. It has four
// fields, and is passed by value, so that the compiler keeps it in registers.
type piles struct {
	// cards is what is left of both piles, kings aside.
	cards stockSet
	// drawn is how far this pass has got through the dealt stock. The cards before
	// that point are the waste, and the others the stock.
	drawn uint8
	// cost leaves out the pyramid's kings, which cost the same in every win.
	cost  uint16
	kings pileKings
}

// pileKings is the kings in the stock and the waste. They are kept apart from the
// other cards so that the search never has to branch on when to take one off.
//
// Taking a king off costs a move, which is wasted unless the king would later be
// in the way. So the search leaves each king where it is. When one does get in the
// way, of a draw or of a waste card under it, the search pays that move after the
// fact, as if it had taken the king off when it was in play. A king that has not
// yet been in play must be drawn first, which is one more move.
//
// The low half holds all the kings, and the high half those not yet in play.
type pileKings uint64

const unplayedShift = 32

func (k pileKings) all() stockSet      { return stockSet(k) }
func (k pileKings) unplayed() stockSet { return stockSet(k >> unplayedShift) }

func stockSetOf(places uint64) stockSet { return stockSet(places >> engine.PyramidSize) }

func (b *layout) pilesOf(position engine.Position) piles {
	all := stockSetOf(position.Stock | position.Waste)
	kings := all & b.inStock[kingRank]
	t := piles{cards: all &^ kings, drawn: stockSetOf(position.Waste).end(), kings: pileKings(kings)}
	if !b.stockInPlay {
		t.kings |= pileKings(kings) << unplayedShift
	}
	if position.Pyramid == 0 {
		return t
	}
	return t.markTopKings()
}

func (t piles) stock() stockSet { return t.cards &^ firstCards(t.drawn) }
func (t piles) waste() stockSet { return t.cards & firstCards(t.drawn) }

// withKings is every card that costs a move to get past.
func (t piles) withKings() stockSet { return t.cards | t.kings.all() }

// kingsForNextPass is those that cost a move besides any that the rest of this pass spends on them.
func (t piles) kingsForNextPass() stockSet {
	return t.kings.all() & (firstCards(t.drawn) | t.kings.unplayed())
}

// drawTo draws on to a point in the dealt stock that is not behind this pass. Of
// the kings on the way, those that had been in play go, and the others now have been.
func (t piles) drawTo(drawn uint8) piles {
	crossed := pileKings(firstCards(drawn) &^ firstCards(t.drawn))
	t.cost += uint16(bits.OnesCount64(uint64((pileKings(t.cards) | t.kings) & crossed)))
	t.kings &^= crossed<<unplayedShift | crossed&^(t.kings>>unplayedShift)
	t.drawn = drawn
	return t
}

// reset draws the rest of the stock and turns the waste over.
func (t piles) reset() piles {
	t = t.drawTo(stockSize)
	t.drawn = 0
	t.cost++
	return t
}

// aboveTopCard is the part of the waste that holds only kings, at its top.
func (t piles) aboveTopCard() stockSet { return firstCards(t.drawn) &^ firstCards(t.waste().end()) }

// takeTopKings takes off the kings that lie on top of the waste.
func (t piles) takeTopKings() piles { return t.takeKings(t.aboveTopCard()) }

// takeKings takes off any kings among some cards, for a move each.
func (t piles) takeKings(cards stockSet) piles {
	kings := t.kings.all() & cards
	t.cost += uint16(kings.count())
	t.kings &^= pileKings(kings)
	return t
}

// take makes one removal, which takes these cards from the piles.
func (t piles) take(cards stockSet) piles {
	t.cards &^= cards
	t.cost++
	return t
}

// markTopKings notes that the kings on top of the waste have been in play.
func (t piles) markTopKings() piles {
	t.kings &^= pileKings(t.aboveTopCard()) << unplayedShift
	return t
}

// costToMatch is the moves spent, once each king has been paid for that other piles,
// with these kings, have already paid for.
func (t piles) costToMatch(kings pileKings) int {
	return int(t.cost) + bits.OnesCount64(uint64(t.kings&^kings))
}
