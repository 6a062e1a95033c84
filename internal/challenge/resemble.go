package challenge

import (
	"math/bits"

	"github.com/pyramid-daily/pyramid/engine"
)

// alikePlaces is how many of a pyramid's 28 places must agree before one deck is taken for
// a copy of another. Shuffled decks agree in about 8 by chance, and all but never in so many.
const alikePlaces = 19

// resembles reports whether one pyramid is the other, or the other with a few cards moved.
// Moving a few often leaves the shortest win as it was.
func resembles(a, b engine.Deck) bool {
	return max(agreement(a, b), agreement(a, b.Mirrored())) >= alikePlaces
}

// agreement counts the places in which two pyramids have the same rank, under the
// best choice of which of one's pairs of ranks stands for which of the other's.
func agreement(a, b engine.Deck) int {
	const king, pairs = 13, 6
	var shared [king + 1][king + 1]int
	for place := range engine.PyramidSize {
		shared[a[place].Rank()][b[place].Rank()]++
	}
	// best is by the set of b's pairs that stand for a's first ones.
	var best [1 << pairs]int
	for taken := range uint(len(best)) {
		p := bits.OnesCount(taken) + 1
		for q := 1; q <= pairs; q++ {
			if next := taken | 1<<(q-1); next != taken {
				gain := max(shared[p][q]+shared[king-p][king-q], shared[p][king-q]+shared[king-p][q])
				best[next] = max(best[next], best[taken]+gain)
			}
		}
	}
	return best[len(best)-1] + shared[king][king]
}
