package engine

import (
	"errors"
	"strconv"

	"github.com/pyramid-daily/pyramid/engine/internal/splitmix"
)

const (
	// DeckSize is the number of cards in a deck.
	DeckSize = 52
	// PyramidSize is the number of cards dealt to the pyramid.
	PyramidSize = 28
	// MaxDeal is the highest numbered deal.
	MaxDeal = 50_000
)

// Deck is the cards in dealing order: 28 for the pyramid (apex first, each row
// left to right), then 24 for the stock (first drawn first). A card's index is
// its place.
type Deck [DeckSize]Card

// Deal returns numbered deal n, from 1 to [MaxDeal]. Not all can be won.
func Deal(n int) (Deck, error) {
	if n < 1 || n > MaxDeal {
		return Deck{}, errors.New("there is no deal " + strconv.Itoa(n) + ": deals run from 1 to " + strconv.Itoa(MaxDeal))
	}
	return Shuffle(uint64(n)), nil
}

// Shuffle returns the deck for a seed: a Fisher-Yates shuffle from the last
// card down, driven by SplitMix64.
func Shuffle(seed uint64) Deck {
	var deck Deck
	for place := range deck {
		deck[place] = Card(place)
	}
	random := splitmix.Random(seed)
	for i := DeckSize - 1; i > 0; i-- {
		j := random.Below(i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck
}

// String gives the deck's canonical text: its cards with single spaces.
func (d Deck) String() string { return joinCards(d[:], " ") }

// Validate reports a deck that does not hold each card once. Decks from [Deal],
// [Shuffle] and [ParseDeck] always do.
func (d Deck) Validate() error { return checkFullDeck(d[:]) }

func checkFullDeck(cards []Card) error {
	var copies [256]int
	for _, card := range cards {
		copies[card]++
	}
	var missing, repeated []Card
	for card := range Card(DeckSize) {
		switch {
		case copies[card] == 0:
			missing = append(missing, card)
		case copies[card] > 1:
			repeated = append(repeated, card)
		}
	}
	if missing == nil && repeated == nil {
		return nil
	}
	return &WrongCardsError{Count: len(cards), Missing: missing, Repeated: repeated}
}
