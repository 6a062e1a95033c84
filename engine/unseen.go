package engine

import "math/bits"

// Unseen returns the places of the stock cards that the game's [Layout] did not name. They are
// the deck's last. The cards there are the right ones, but in an order that means nothing.
func (g *Game) Unseen() uint64 { return g.setup.unseen }

// TurnedUp reports that an unseen card lies face up, in a game that has not ended. Play cannot
// go on until it is named, which takes a new [Layout].
func (g *Game) TurnedUp() bool {
	return g.setup.unseen != 0 && g.now.tops(g.setup.rules)&g.setup.unseen != 0 && !g.ended()
}

// Reordered returns the game as it would stand if the stock cards that its player has not seen
// came in the order that they have in another deck. None of its cards is [Game.Unseen].
func (g *Game) Reordered(order Deck) Game {
	game, place := *g, PyramidSize+bits.OnesCount64(g.Seen())
	var rest uint64
	for _, card := range g.setup.deck[place:] {
		rest |= 1 << card
	}
	// The game's own deck supplies any card that the other lacks.
	for _, deck := range [...]*Deck{&order, &g.setup.deck} {
		for i := 0; i < DeckSize && rest != 0; i++ {
			if card := deck[i]; rest>>card&1 != 0 {
				game.setup.deck[place], game.setup.placeOf[card%DeckSize] = card, uint8(place)
				place, rest = place+1, rest&^(1<<card)
			}
		}
	}
	game.setup.unseen, game.seen = 0, g.Seen()
	game.look()
	return game
}

// Onward returns the setup of a game that starts where this one stands.
func (g *Game) Onward() Setup {
	setup := g.setup
	setup.start, setup.removals, setup.seen = g.now.Position, setup.removals+g.removals, g.Seen()
	return setup
}
