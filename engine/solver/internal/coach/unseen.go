package coach

import (
	"math/bits"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// view is a game as its player knows it.
type view struct{ game engine.Game }

// seen counts the stock cards that have been face up: the first of the dealt stock.
func (v *view) seen() int { return bits.OnesCount64(v.game.Seen()) }

// knowsTheOrder is true with one card unseen too, as there is only one place for it.
func (v *view) knowsTheOrder() bool { return engine.PyramidSize+v.seen() >= engine.DeckSize-1 }

// guess returns the game with the unseen cards in the nth of a fixed series of
// orders. An order depends on which cards are unseen and not on where they really
// lie, which is what makes all that is worked out from guesses fair.
func (v *view) guess(n int) engine.Game {
	// Every second order is the one before it backwards, so that a card that comes
	// early in one comes late in the other, and a few orders vary less by chance.
	order := engine.Shuffle(guessSeed + uint64(n/2))
	if n%2 == 1 {
		slices.Reverse(order[:])
	}
	return v.game.Reordered(order)
}

// guessSeed is far from the seeds of the numbered deals, or a guess at one of those
// would be its real order.
const guessSeed = 1 << 40
