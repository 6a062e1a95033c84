package engine

import (
	"errors"
	"strconv"
	"strings"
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
// The cards may all be ranks alone. The first of each rank is then a club, the
// next a diamond, the third a heart and the last a spade.
//
// The error is a [*SyntaxError] or a [*WrongCardsError].
func ParseDeck(text string) (Deck, error) {
	var scanner cardScanner
	cards := make([]Card, 0, DeckSize)
	for at := skipSeparators(text, 0); at < len(text); {
		card, end, kind := scanner.scan(text, at)
		if end == at {
			return Deck{}, newSyntaxError(kind, len(cards)+1, text, at)
		}
		cards = append(cards, card)
		at = skipSeparators(text, end)
	}
	var fifthAt int
	if scanner.ranksOnly {
		fifthAt = new(suitDealer).handOut(cards)
	}
	err := checkFullDeck(cards)
	if wrong, ok := errors.AsType[*WrongCardsError](err); ok {
		wrong.ranksOnly, wrong.fifthAt = scanner.ranksOnly, fifthAt
		return Deck{}, wrong
	}
	return Deck(cards), nil
}

// ParseLog reads moves as people type them. It takes what [ParseDeck] does,
// except that moves need a separator; also a pair in either order, with space
// around its "+", and the words draw, reset, recycle, undo and restart. A move may be
// numbered, as in "1. Kh", and a removal spelt out, as in "Remove 5c and 8c".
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
	if len(log) == 0 {
		return log, checkLastComment(text)
	}
	return log, nil
}

// checkLastComment refuses a text with no moves whose last comment ends in some: two or more,
// or a pair. That is what a log under a comment becomes when its line break turns into a space.
func checkLastComment(text string) error {
	text = strings.TrimRightFunc(text, isSeparator)
	first, evidence := 0, 0
	for at := 0; at < len(text); {
		move, end := scanMove(text, at)
		switch {
		case move == 0:
			evidence, end = 0, wordEnd(text, at)
		case evidence == 0:
			first, evidence = at, max(1, len(move.Cards()))
		default:
			evidence++
		}
		at = len(text) - len(strings.TrimLeftFunc(text[end:], isSeparator))
	}
	if evidence < 2 {
		return nil
	}
	return newSyntaxError(commentedMove, 1, text, first)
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
	at = skipNumber(text, at)
	cardAt := skipWord(text, at, "remove")
	card, end := scanCard(text, cardAt)
	if end == cardAt {
		end = wordEnd(text, at)
		return namedMove(text[at:end]), end
	}
	move := Remove(card)
	if start, joined := skipJoin(text, end); joined {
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

// skipNumber passes over a move's number in a list, such as "12." or "12)".
func skipNumber(text string, at int) int {
	rest := strings.TrimLeft(text[at:], "0123456789")
	if len(rest) == len(text[at:]) || rest == "" || strings.IndexByte(".):", rest[0]) < 0 {
		return at
	}
	return skipSpace(text, len(text)-len(rest)+1)
}

// skipWord passes over a word and the space after it, if that word is next.
func skipWord(text string, at int, word string) int {
	if end := wordEnd(text, at); equalFoldASCII(text[at:end], word) {
		return skipSpace(text, end)
	}
	return at
}

// skipJoin passes over the "+" or the "and" that joins a card to its partner.
func skipJoin(text string, at int) (partnerAt int, joined bool) {
	next := skipSpace(text, at)
	if strings.HasPrefix(text[next:], "+") {
		return skipSpace(text, next+1), true
	}
	partnerAt = skipWord(text, next, "and")
	return partnerAt, partnerAt > next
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

// entryEnd is wordEnd, carried on across the spaces that a move may have inside it.
func entryEnd(text string, at int) int {
	end := wordEnd(text, skipWord(text, skipNumber(text, at), "remove"))
	for {
		next, joined := skipJoin(text, end)
		if !joined && (text[end-1] != '+' || wordEnd(text, next) == end) {
			return end
		}
		end = wordEnd(text, next)
	}
}
