package coach

import (
	"math/bits"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// view is a game as its player knows it.
type view struct {
	game engine.Game
	// standing is the moves that were not taken back.
	standing engine.Log
}

// seen counts the stock cards that have been face up: the first of the dealt stock.
func (v *view) seen() int { return bits.OnesCount64(v.game.Seen()) }

func (v *view) play(move engine.Move) error {
	if err := v.game.Play(move); err != nil {
		return err
	}
	switch move {
	case engine.Undo:
		v.standing = v.standing[:len(v.standing)-1]
	case engine.Restart:
		v.standing = v.standing[:0]
	default:
		v.standing = append(v.standing, move)
	}
	return nil
}

// knowsTheOrder is true with one card unseen too, as there is only one place for it.
func (v *view) knowsTheOrder() bool { return engine.PyramidSize+v.seen() >= engine.DeckSize-1 }

// guess returns the game with the unseen cards in the nth of a fixed series of
// orders. An order depends on which cards are unseen and not on where they really
// lie, which is what makes all that is worked out from guesses fair.
func (v *view) guess(n int) engine.Game {
	if v.knowsTheOrder() {
		return v.game
	}
	deck := v.game.Deck()
	unseen := deck[engine.PyramidSize+v.seen():]
	var isUnseen [engine.DeckSize]bool
	for _, card := range unseen {
		isUnseen[card] = true
	}
	// Every second order is the one before it backwards, so that a card that comes
	// early in one comes late in the other, and a few orders vary less by chance.
	shuffled := engine.Shuffle(guessSeed + uint64(n/2))
	copy(unseen, slices.DeleteFunc(shuffled[:], func(card engine.Card) bool { return !isUnseen[card] }))
	if n%2 == 1 {
		slices.Reverse(unseen)
	}
	setup, _ := engine.NewSetup(deck, v.game.Rules(), v.game.Goal())
	game, _ := setup.Replay(v.standing) // These moves name no unseen card.
	return game
}

// guessSeed is far from the seeds of the numbered deals, or a guess at one of those
// would be its real order.
const guessSeed = 1 << 40
