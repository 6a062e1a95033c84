package engine

import (
	"strings"
	"unicode/utf8"
)

// cardScanner reads the cards of one text, which all have suits or are all ranks alone. The
// first card says which. A rank alone is read as a club, until a [suitDealer] gives it its suit.
type cardScanner struct{ started, ranksOnly bool }

// scan returns the card at text[at:] and where it ends. If there is none, that is at, and the
// kind words what was wrong.
func (s *cardScanner) scan(text string, at int) (Card, int, entryKind) {
	card, end := scanCard(text, at)
	switch {
	case end > at && s.ranksOnly:
		return 0, at, suitedRank
	case end > at || s.started && !s.ranksOnly:
		s.started = true
		return card, end, cardEntry
	}
	card, end = scanRank(text, at)
	if end > at && !endsRank(text, end) {
		end = at
	}
	if end == at && !s.started {
		return 0, at, cardEntry
	}
	s.started, s.ranksOnly = true, true
	return card, end, rankEntry
}

func scanRank(text string, at int) (Card, int) {
	if strings.HasPrefix(text[at:], "10") {
		return 9, at + 2
	}
	if rank := ranksByLetter[text[at]]; rank != 0 {
		return Card(rank - 1), at + 1
	}
	return 0, at
}

// endsRank is false of what may be a mistyped suit, so that "9x" is refused whole.
func endsRank(text string, at int) bool {
	if at == len(text) {
		return true
	}
	char, _ := utf8.DecodeRuneInString(text[at:])
	_, end := scanRank(text, at)
	return end > at || isSeparator(char) || strings.ContainsRune("-?}", char)
}

// suitDealer counts the cards of each rank that it has given a suit.
type suitDealer [kingRank]uint8

// handOut gives the first card of a rank clubs, the next diamonds, and so on. A fifth is a
// club again, and so a repeated card. It returns the number of the first such, from 1, or 0.
func (d *suitDealer) handOut(cards []Card) (fifthAt int) {
	for i, card := range cards {
		if card >= kingRank {
			continue
		}
		if d[card] == suitCount && fifthAt == 0 {
			fifthAt = i + 1
		}
		cards[i] += Card(d[card]%suitCount) * kingRank
		d[card]++
	}
	return fifthAt
}
