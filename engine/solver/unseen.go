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
}

// seen counts the stock cards that have been face up: the first of the dealt stock.
func (v *view) seen() uint8 { return stockSetOf(v.game.Seen()).end() }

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
func (v *view) knowsTheOrder() bool { return v.seen() >= stockSize-1 }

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

// someOrderWins decides whether a position can be won under any order of the stock
// cards after the first seen.
//
// The kindest order holds those cards in the order that they are wanted, and the
// unwanted ones last. So the search lets any of them come next, whenever a pass has
// got through the cards that were seen.
func (s *search) someOrderWins(position engine.Position, seen uint8) bool {
	if s.rules.Passes() > 0 {
		s.unseen = firstCards(stockSize) &^ firstCards(seen)
	}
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
	if kings := drawn.kings.all() & s.unseen; kings != 0 && s.kingsCount() {
		t := drawn.takeKings(kings)
		t.kings &^= pileKings(kings) << unplayedShift
		s.enqueue(t, n.plan, n.resets, id)
	}
	if !s.rules.StockInPlay() {
		return
	}
	// Two unseen cards are never in the way, so only a target gains by pairing them.
	firsts := drawn.waste().last()
	if s.hasTargets() {
		firsts |= unseen
	}
	for ; firsts != 0; firsts &= firsts - 1 {
		if partners := unseen & s.stockPartners[firsts.first()]; partners != 0 {
			s.enqueuePilePair(drawn.take(firsts.lowest()|partners.lowest()), s.stockRank[firsts.first()], id)
		}
	}
}
