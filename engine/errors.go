package engine

import "strconv"

// SyntaxError is the error of [ParseDeck] and [ParseLog] for an entry that is
// not a card, or not a move.
type SyntaxError struct {
	// Text is the entry as it was written, cut short with "…" if it is long.
	Text string
	// At is the entry's number in the deck or the log. It counts from 1, as Line
	// and Column do.
	At           int
	Line, Column int

	expected entryKind
}

// entryKind words what an entry should have been.
type entryKind struct{ noun, fault string }

var (
	cardEntry     = entryKind{"card", "is not a card: write a rank (A 2-9 T J Q K) and a suit (c d h s), like Ah"}
	rankEntry     = entryKind{"card", "is not a rank: write A, 2 to 9, T or 10, J, Q or K"}
	suitedRank    = entryKind{"card", "has a suit, but the first card has none: give every card its suit, or none"}
	moveEntry     = entryKind{"move", "is not a move: write D, R, U, S, a king like Kh or a pair like 6h+7s"}
	commentedMove = entryKind{"move", "is inside a comment: start a new line before the moves"}
)

func (k entryKind) refuse(text string) string {
	return quote(text) + " " + k.fault
}

// newSyntaxError describes entry number at, which starts at text[offset:].
func newSyntaxError(expected entryKind, at int, text string, offset int) error {
	line, column := lineAndColumn(text, offset)
	return &SyntaxError{Text: shorten(trimSpace(text[offset:entryEnd(text, offset)])), At: at, Line: line, Column: column, expected: expected}
}

func (e *SyntaxError) Error() string {
	return e.expected.noun + " " + strconv.Itoa(e.At) +
		" (line " + strconv.Itoa(e.Line) + ", column " + strconv.Itoa(e.Column) + "): " + e.expected.refuse(e.Text)
}

// WrongCardsError is the error of [ParseDeck] and [Deck.Validate] for a deck
// that does not hold each card once.
type WrongCardsError struct {
	// Count is how many cards were given. It is 0 for an empty text.
	Count             int
	Missing, Repeated []Card

	// ranksOnly says that the suits were handed out. Then fifthAt is the number of the
	// first card that had none left, or 0.
	ranksOnly bool
	fifthAt   int
}

func (e *WrongCardsError) Error() string {
	if e.Count == 0 {
		return "the deck is empty: it needs 52 cards"
	}
	text := "the deck must hold each card once"
	if e.ranksOnly {
		text = "the deck must hold four cards of each rank"
	}
	if e.Count != DeckSize {
		text = "the deck needs 52 cards and has " + strconv.Itoa(e.Count)
	}
	if e.Missing != nil {
		text += "; missing:"
	}
	for _, card := range e.Missing {
		text += " " + (&Layout{RanksOnly: e.ranksOnly}).word(card)
	}
	if e.fifthAt > 0 {
		text += "; card " + strconv.Itoa(e.fifthAt) + " is the fifth of its rank"
	} else if e.Repeated != nil {
		text += "; repeated: " + joinCards(e.Repeated, " ")
	}
	return text
}

// quote shows a piece of input in an error.
func quote(text string) string { return strconv.Quote(shorten(text)) }

func shorten(text string) string {
	const longest = 24
	count := 0
	for offset := range text {
		if count == longest {
			return text[:offset] + "…"
		}
		count++
	}
	return text
}
