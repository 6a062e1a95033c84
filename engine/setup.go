package engine

import (
	"errors"
	"strconv"
)

// Setup is all that is fixed before the first move: the deck, the rules and the goal,
// and for [NewSetupAt] the position to start from. It is checked once, so nothing that takes
// one need check it again. Setups can be compared with ==.
// The zero value has no cards, and its game refuses every move.
type Setup struct {
	deck    Deck
	placeOf [DeckSize]uint8
	rules   Rules
	goal    Goal
	valid   bool

	// start is the first position, and removals counts the pairs and kings that went before it.
	start    Position
	removals int
	// seen is the stock places that had been face up by then. The cards at the unseen ones are stand-ins.
	seen, unseen uint64
	ranksOnly    bool
}

// NewSetup checks that the deck holds each card once, and that the rules are one of
// the four sets. A wrong deck's error is a [*WrongCardsError].
func NewSetup(deck Deck, rules Rules, goal Goal) (Setup, error) {
	setup := Setup{deck: deck, rules: rules, goal: goal, start: dealtPosition()}
	var held uint64
	for place, card := range deck {
		held |= 1 << card
		setup.placeOf[card%DeckSize] = uint8(place)
	}
	setup.valid = held == 1<<DeckSize-1 && rules.known()
	return setup, setup.err()
}

func (s *Setup) err() error {
	switch {
	case s.valid:
		return nil
	case !s.rules.known():
		return errors.New("there is no rule set number " + strconv.Itoa(int(s.rules)))
	}
	return checkFullDeck(s.deck[:])
}

// Deck returns the cards in dealing order.
func (s Setup) Deck() Deck { return s.deck }

// Rules returns the rule set.
func (s Setup) Rules() Rules { return s.rules }

// Goal returns what wins.
func (s Setup) Goal() Goal { return s.goal }

// For returns the same cards and rules, played for another goal.
func (s Setup) For(goal Goal) Setup {
	s.goal = goal
	return s
}

// NewGame deals the setup's game.
func (s Setup) NewGame() (game Game) {
	game.deal(&s)
	return game
}

// Replay plays a log from the deal. At an illegal move it returns the game as
// it stood before that move, and an [*IllegalMoveError]. It allocates nothing
// for a legal log.
func (s Setup) Replay(log Log) (game Game, err error) {
	game.deal(&s)
	for _, move := range log {
		if reason := game.try(move); reason != legal {
			return game, game.explain(move, reason)
		}
	}
	return game, s.err()
}
