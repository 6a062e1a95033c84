package search

import "github.com/pyramid-daily/pyramid/engine"

// relaxedPosition is a position of the relaxed game, in which every stock and waste
// card is always in reach.
//
// Suits and the order of the piles do not matter there. What does is the pyramid,
// and a debt for each kind of pair: how many such pairs must be made inside the
// pyramid, because the piles hold too few partners. The debts, 0 to 4, lie in bits
// that no row of a pyramidSet uses.
type relaxedPosition uint64

// debtShift says where each kind's three bits lie.
var debtShift = [8]uint8{1, 4, 10, 13, 19, 28}

func (o relaxedPosition) pyramid() pyramidSet { return pyramidSet(o) & pyramidBits }

func (o relaxedPosition) debt(kind uint8) int { return int(o>>(debtShift[kind&7]&63)) & 7 }

func oneDebt(kind uint8) relaxedPosition { return 1 << (debtShift[kind&7] & 63) }

func (b *layout) relax(position engine.Position) relaxedPosition {
	pyramid, cards := pyramidSetOf(position.Pyramid), stockSetOf(position.Stock|position.Waste)
	o := relaxedPosition(b.without(pyramid, 0))
	for rank := uint8(1); rank <= kinds; rank++ {
		o += relaxedPosition(b.shortfall(pyramid, cards, rank)) * oneDebt(kindOf(rank))
	}
	return o
}

// shortfall counts the pyramid cards of a rank for which the piles have no partner.
// Cards only go in pairs, so it is the same for both ranks of a kind.
func (b *layout) shortfall(pyramid pyramidSet, cards stockSet, rank uint8) int {
	return max(0, (pyramid&b.inPyramid[rank&15]).count()-(cards&b.inStock[partnerOf(rank)]).count())
}

// stockHasPartner reports whether a pyramid card of the rank can pair with the stock.
func (b *layout) stockHasPartner(o relaxedPosition, rank uint8) bool {
	return (pyramidSet(o) & b.inPyramid[rank]).count() > o.debt(kindOf(rank))
}

// afterStockPair takes off pyramid cards that pair with the stock.
func (b *layout) afterStockPair(o relaxedPosition, cards pyramidSet) relaxedPosition {
	return o&^relaxedPosition(pyramidBits) | relaxedPosition(b.without(o.pyramid(), cards))
}

// afterPyramidPair takes off two pyramid cards, which pays a debt if there is one.
func (b *layout) afterPyramidPair(o relaxedPosition, cards pyramidSet) relaxedPosition {
	if kind := kindOf(b.rankOf(cards)); o.debt(kind) > 0 {
		o -= oneDebt(kind)
	}
	return b.afterStockPair(o, cards)
}

// afterPilePair adds a debt if a pair of the rank has left too few cards in the piles.
func (b *layout) afterPilePair(o relaxedPosition, rank uint8, left stockSet) relaxedPosition {
	if b.shortfall(o.pyramid(), left, rank) > 0 {
		o += oneDebt(kindOf(rank))
	}
	return o
}
