package engine

import (
	"errors"
	"strconv"
)

// ErrLogTooLong is [ParseLog]'s error for more than [MaxLogMoves] moves.
var ErrLogTooLong = errors.New("the log has more than " + strconv.Itoa(MaxLogMoves) + " moves")

// ParseCard reads one card: a rank, then a suit. It takes any letter case, "10"
// for "T", and the suit signs.
func ParseCard(text string) (Card, error) {
	card, end := scanCard(text, 0)
	if end == 0 || end != len(text) {
		return 0, errors.New(cardEntry.refuse(text))
	}
	return card, nil
}

// ParseDeck reads 52 cards as people type them: written as [ParseCard] takes
// them, with any white space, commas, semicolons, quotes and square brackets
// between them, or nothing at all. Lines that start with # are skipped.
//
// The error is a [*SyntaxError] or a [*WrongCardsError].
func ParseDeck(text string) (Deck, error) {
	cards := make([]Card, 0, DeckSize)
	for at := skipSeparators(text, 0); at < len(text); {
		card, end := scanCard(text, at)
		if end == at {
			return Deck{}, newSyntaxError(cardEntry, len(cards)+1, text, at)
		}
		cards = append(cards, card)
		at = skipSeparators(text, end)
	}
	if err := checkFullDeck(cards); err != nil {
		return Deck{}, err
	}
	return Deck(cards), nil
}

// ParseLog reads moves as people type them. It takes what [ParseDeck] does,
// except that moves need a separator; also a pair in either order, with space
// around its "+", and the words draw, reset, recycle, undo and restart.
//
// The error is a [*SyntaxError] or [ErrLogTooLong].
func ParseLog(text string) (Log, error) {
	log := make(Log, 0, min(len(text)/2+1, MaxLogMoves))
	for at := skipSeparators(text, 0); at < len(text); {
		move, next := scanCanonicalMove(text, at)
		if move == 0 {
			move, next = scanMove(text, at)
			if move == 0 {
				return nil, newSyntaxError(moveEntry, len(log)+1, text, at)
			}
			next = skipSeparators(text, next)
		}
		if len(log) == MaxLogMoves {
			return nil, ErrLogTooLong
		}
		log = append(log, move)
		at = next
	}
	return log, nil
}

// scanCanonicalMove is the fast path for the two commonest entries, a draw and
// a pair, when a single space and the start of another move follow. It returns
// where that next move starts, or the zero Move.
func scanCanonicalMove(text string, at int) (Move, int) {
	rest := text[at:]
	if len(rest) > 2 && rest[0] == 'D' && rest[1] == ' ' && isAlphanumeric(rest[2]) {
		return Draw, at + 2
	}
	if len(rest) > 6 && rest[2] == '+' && rest[5] == ' ' && isAlphanumeric(rest[6]) {
		a, okA := cardOf(rest[0], rest[1])
		b, okB := cardOf(rest[3], rest[4])
		if okA && okB {
			return Pair(a, b), at + 6
		}
	}
	return 0, at
}

// scanMove returns the move at text[at:] and where it ends, or the zero Move.
func scanMove(text string, at int) (Move, int) {
	card, end := scanCard(text, at)
	if end == at {
		end = wordEnd(text, at)
		return namedMove(text[at:end]), end
	}
	move := Remove(card)
	if plus := skipSpace(text, end); plus < len(text) && text[plus] == '+' {
		start := skipSpace(text, plus+1)
		partner, partnerEnd := scanCard(text, start)
		if partnerEnd == start {
			return 0, at
		}
		move, end = Pair(card, partner), partnerEnd
	}
	if wordEnd(text, end) != end {
		return 0, at
	}
	return move, end
}

var moveNames = [...]struct {
	name string
	move Move
}{
	{"d", Draw}, {"r", Reset}, {"u", Undo}, {"s", Restart},
	{"draw", Draw}, {"reset", Reset}, {"recycle", Reset}, {"undo", Undo}, {"restart", Restart},
}

func namedMove(word string) Move {
	for i := range moveNames {
		if equalFoldASCII(word, moveNames[i].name) {
			return moveNames[i].move
		}
	}
	return 0
}

// entryEnd is wordEnd, carried on across the spaces around a pair's "+".
func entryEnd(text string, at int) int {
	end := wordEnd(text, at)
	for {
		next := skipSpace(text, end)
		if next == end || next == len(text) || text[next] != '+' && text[end-1] != '+' {
			return end
		}
		end = wordEnd(text, next)
	}
}
