package search

import "math/bits"

// rankCounts counts stock cards by rank, in four bits for each, so that one machine
// operation compares or adds all the ranks. No count is above 4.
type rankCounts uint64

const (
	// guardBits is each count's top bit, which stops a borrow from reaching the next.
	guardBits rankCounts = 0x8888888888888888
	// tooMany is more of every rank than there can be.
	tooMany = ^guardBits
)

func oneOf(rank uint8) rankCounts { return 1 << (4 * rank & 63) }

// covers reports whether t has at least the other's count of every rank.
func (t rankCounts) covers(other rankCounts) bool {
	return ((t|guardBits)-other)&guardBits == guardBits
}

// above has a bit set for each rank of which t has more than the other.
func (t rankCounts) above(other rankCounts) rankCounts { return ^((other | guardBits) - t) & guardBits }

func (t rankCounts) lowestRank() uint8 { return uint8(bits.TrailingZeros64(uint64(t)) / 4) }

// min takes the lower count of each rank. The other's may be one over tooMany.
func (t rankCounts) min(other rankCounts) rankCounts {
	otherIsLower := ((t | guardBits) - other) & guardBits >> 3 * 0xf
	return other&otherIsLower | t&^otherIsLower
}

// max takes the higher count of each rank.
func (t rankCounts) max(other rankCounts) rankCounts { return t + other - t.min(other) }

// minus takes away the other's count of each rank, down to none.
func (t rankCounts) minus(other rankCounts) rankCounts { return t - t.min(other) }

// total adds up the counts.
func (t rankCounts) total() int {
	const lowHalves, everyByte = 0x0f0f0f0f0f0f0f0f, 0x0101010101010101
	return int((t + t>>4) & lowHalves * everyByte >> 56)
}

// partners gives each count to the rank that pairs with it.
func (t rankCounts) partners() rankCounts {
	const lowHalves = 0x0f0f0f0f0f0f0f0f
	swapped := t&lowHalves<<4 | t>>4&lowHalves
	return rankCounts(bits.ReverseBytes64(uint64(swapped))) >> (4 * (15 - kingRank))
}

func (t rankCounts) kings() int { return int(t >> (4 * kingRank) & 7) }

func (t rankCounts) withoutKings() rankCounts { return t & (oneOf(kingRank) - 1) }

// removals is the most pairs and kings that the cards make.
func (t rankCounts) removals() int { return t.min(t.partners()).total()/2 + t.kings() }

// countTable holds the counts of every subset of each third of the stock.
type countTable [stockSize / 8][256]rankCounts

func (t *countTable) fill(b *layout) {
	for i := range stockSize {
		third, card := &t[i/8], 1<<(i%8)
		for others := range card {
			third[card|others] = third[others] + b.stockCount[i]
		}
	}
}

func (t *countTable) of(p stockSet) rankCounts {
	return t[0][uint8(p)] + t[1][uint8(p>>8)] + t[2][uint8(p>>16)]
}
