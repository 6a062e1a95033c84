package solver

import (
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// view is a game as its player knows it.
type view struct {
	game engine.Game
	// standing is the moves that were not taken back.
	standing engine.Log
	// seen counts the stock cards that have been face up, in moves taken back too.
	// Cards are drawn in order, so these are the first of the dealt stock.
	seen uint8
}

func newView(deck engine.Deck, rules engine.Rules) view {
	v := view{game: engine.NewGame(deck, rules)}
	v.look()
	return v
}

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
	v.look()
	return nil
}

// look notes the cards that are face up now.
func (v *view) look() {
	position := v.game.Position()
	faceUp := stockSetOf(position.Waste)
	if v.game.Rules().StockInPlay() {
		faceUp |= stockSetOf(position.Stock).lowest()
	}
	v.seen = max(v.seen, faceUp.end())
}

// knowsTheOrder is true with one card unseen too, as there is only one place for it.
func (v *view) knowsTheOrder() bool { return v.seen >= stockSize-1 }

// guess returns the game with the unseen cards in the nth of a fixed series of
// orders. An order depends on which cards are unseen and not on where they really
// lie, which is what makes all that is worked out from guesses fair.
func (v *view) guess(n int) engine.Game {
	if v.knowsTheOrder() {
		return v.game
	}
	deck := v.game.Deck()
	unseen := deck[engine.PyramidSize+v.seen:]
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
	game, _ := engine.Replay(deck, v.game.Rules(), v.standing) // These moves name no unseen card.
	return game
}

// guessSeed is far from the seeds of the numbered deals, or a guess at one of those
// would be its real order.
const guessSeed = 1 << 40

// someOrderWins decides whether a position can be won under any order of the stock
// cards after the first seen.
//
// The kindest order holds those cards in the order that they are wanted, and the
// unwanted ones last. So the search lets any of them come next, whenever a pass has
// got through the cards that were seen.
func (s *search) someOrderWins(position engine.Position, seen uint8) bool {
	s.unseen = firstCards(stockSize) &^ firstCards(seen)
	outcome := s.winnable(position)
	s.unseen = 0
	return outcome == Winnable
}

// tryUnseen draws the rest of the seen cards, and pairs an unseen one of each rank.
func (s *search) tryUnseen(n *node, id nodeID) {
	drawn := n.drawTo(s.unseen.first())
	unseen := n.cards & s.unseen
	for _, step := range s.plans.stepsFrom(n.plan) {
		if partners := unseen & s.inStock[step.partner]; partners != 0 {
			s.enqueue(drawn.take(partners.lowest()), step.to, n.resets, id)
		}
	}
	if top := drawn.waste().last(); top != 0 && s.rules.StockInPlay() {
		if partners := unseen & s.stockPartners[top.first()]; partners != 0 {
			s.enqueuePilePair(drawn.take(top|partners.lowest()), s.stockRank[top.first()], id)
		}
	}
}
