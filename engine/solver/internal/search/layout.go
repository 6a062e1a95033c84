package search

import (
	"math/bits"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

const (
	kingRank  = 13
	stockSize = engine.DeckSize - engine.PyramidSize
	// kinds counts the kinds of pair: ace and queen, two and jack, and so on.
	kinds = 6
)

// pyramidSet is a set of pyramid cards, in rows of 8 bits from the apex. The cards
// that cover bit i are then bits i+8 and i+9, so one shift looks at every card.
type pyramidSet uint64

const (
	rowBits                = 8
	pyramidBits pyramidSet = 0x7f3f1f0f070301
	apex        pyramidSet = 1
)

func (s pyramidSet) open() pyramidSet   { return s &^ (s>>rowBits | s>>(rowBits+1)) }
func (s pyramidSet) lowest() pyramidSet { return s & -s }
func (s pyramidSet) count() int         { return bits.OnesCount64(uint64(s)) }

// rowAbove is the places that the cards lie directly on, and rowBelow those that lie on them.
func (s pyramidSet) rowAbove() pyramidSet { return (s>>rowBits | s>>(rowBits+1)) & pyramidBits }
func (s pyramidSet) rowBelow() pyramidSet { return (s<<rowBits | s<<(rowBits+1)) & pyramidBits }

// withCoverers adds every card that covers the cards, directly or not.
func (s pyramidSet) withCoverers() pyramidSet {
	for row := s; row != 0; row = row.rowBelow() {
		s |= row
	}
	return s
}

// withCovered adds every card that the cards cover, directly or not.
func (s pyramidSet) withCovered() pyramidSet {
	for row := s; row != 0; row = row.rowAbove() {
		s |= row
	}
	return s
}

// pyramidSetOf converts the engine's set of pyramid places, which are indexes in the deck.
func pyramidSetOf(places uint64) (s pyramidSet) {
	for row := 0; places != 0; row++ {
		s |= pyramidSet(places&(1<<(row+1)-1)) << (row * rowBits)
		places >>= row + 1
	}
	return s
}

// stockSet is a set of stock and waste cards: bit i is the ith card of the dealt stock.
type stockSet uint32

// firstCards is the first n cards of the dealt stock.
func firstCards(n uint8) stockSet { return 1<<(n&31) - 1 }

func (p stockSet) count() int       { return bits.OnesCount32(uint32(p)) }
func (p stockSet) lowest() stockSet { return p & -p }
func (p stockSet) first() uint8     { return uint8(bits.TrailingZeros32(uint32(p))) }

// end is one past the set's last card, and 0 for an empty set.
func (p stockSet) end() uint8 { return uint8(bits.Len32(uint32(p))) }

// last is the set's last card alone, or no card.
func (p stockSet) last() stockSet { return 1 << p.end() >> 1 }

// layout is a deal and its rules, arranged for the searches. The arrays' sizes are
// powers of two, so that a masked index needs no bounds check.
type layout struct {
	deck  engine.Deck
	rules engine.Rules
	// These spare asking the rules, which the WebAssembly does not inline.
	passes                       int
	stockInPlay, pairsWithParent bool

	pyramidCard [64]engine.Card
	pyramidRank [64]uint8
	stockRank   [32]uint8
	// stockCount and stockPartners give each stock card as a count, and the stock
	// cards that pair with it.
	stockCount    [32]rankCounts
	stockPartners [32]stockSet
	// inPyramid and inStock hold the cards of each rank.
	inPyramid [16]pyramidSet
	inStock   [16]stockSet
}

func (b *layout) deal(deck engine.Deck, rules engine.Rules) {
	*b = layout{deck: deck, rules: rules}
	b.passes, b.stockInPlay, b.pairsWithParent = rules.Passes(), rules.StockInPlay(), rules.PairsWithParent()
	places := pyramidSetOf(1<<engine.PyramidSize - 1)
	for _, card := range deck[:engine.PyramidSize] {
		bit := bits.TrailingZeros64(uint64(places))
		b.pyramidCard[bit], b.pyramidRank[bit] = card, uint8(card.Rank())
		b.inPyramid[card.Rank()] |= places.lowest()
		places &= places - 1
	}
	for i, card := range deck[engine.PyramidSize:] {
		b.stockRank[i], b.stockCount[i] = uint8(card.Rank()), oneOf(uint8(card.Rank()))
		b.inStock[card.Rank()] |= 1 << i
	}
	for i, rank := range b.stockRank[:stockSize] {
		b.stockPartners[i] = b.inStock[partnerOf(rank)]
	}
}

// setOf is a card alone, or no card if it was not dealt to the pyramid.
func (b *layout) setOf(card engine.Card) pyramidSet {
	if place := slices.Index(b.deck[:engine.PyramidSize], card); place >= 0 {
		return pyramidSetOf(1 << place)
	}
	return 0
}

// Covers reports whether one pyramid card must go before another, or is that card.
func (b *layout) Covers(card, other engine.Card) bool {
	return b.setOf(card).withCovered()&b.setOf(other) != 0
}

// rankOf is the rank of the lowest card in a set.
func (b *layout) rankOf(cards pyramidSet) uint8 {
	return b.pyramidRank[bits.TrailingZeros64(uint64(cards))&63] & 15
}

func partnerOf(rank uint8) uint8 { return (kingRank - rank) & 15 }

// kindOf numbers the kinds of pair from 0.
func kindOf(rank uint8) uint8 { return min(rank, partnerOf(rank)) - 1 }

// without takes cards off a pyramid, and then every king that is open. That is
// never wrong: a king costs one move whenever it goes, and can only be in the way.
func (b *layout) without(pyramid, cards pyramidSet) pyramidSet {
	for {
		pyramid &^= cards
		cards = pyramid.open() & b.inPyramid[kingRank]
		if cards == 0 {
			return pyramid
		}
	}
}

// partners returns the pyramid cards that an open card can come off with,
// naming each pair at only one of its two cards.
func (b *layout) partners(pyramid, card pyramidSet) pyramidSet {
	inPlay := pyramid.open()
	if b.pairsWithParent {
		inPlay = (pyramid &^ card).open()
	}
	return inPlay & (card - 1) & b.inPyramid[partnerOf(b.rankOf(card))]
}
