package engine

// Card is one of the 52 cards, numbered from 0 in the order
// Ac 2c … Kc Ad … Kd Ah … Kh As … Ks.
type Card uint8

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "cdhs"
	suitCount   = 4

	// kingRank is also the sum that a pair must reach.
	kingRank = 13
)

// Rank is the card's value, from 1 for an ace to 13 for a king.
func (c Card) Rank() int { return int(c%kingRank) + 1 }

// Suit is 0 for clubs, 1 for diamonds, 2 for hearts and 3 for spades.
func (c Card) Suit() int { return int(c / kingRank) }

// String gives the card's canonical text, such as "Ah" or "Td".
func (c Card) String() string { return string(c.appendText(nil)) }

// MarshalText implements encoding.TextMarshaler.
func (c Card) MarshalText() ([]byte, error) { return c.appendText(nil), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Card) UnmarshalText(text []byte) error {
	card, err := ParseCard(string(text))
	if err == nil {
		*c = card
	}
	return err
}

func (c Card) appendText(text []byte) []byte {
	switch {
	case c < DeckSize:
		return append(text, rankLetters[c.Rank()-1], suitLetters[c.Suit()])
	case c == Gone:
		return append(text, '-')
	case c == Unseen:
		return append(text, '?')
	}
	return append(text, "??"...)
}

func rankLetter(rank int) string { return rankLetters[rank-1 : rank] }

func joinCards(cards []Card, separator string) string {
	var text []byte
	for i, card := range cards {
		if i > 0 {
			text = append(text, separator...)
		}
		text = card.appendText(text)
	}
	return string(text)
}
