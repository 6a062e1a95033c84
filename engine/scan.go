package engine

import (
	"strings"
	"unicode/utf8"
)

// ranksByLetter and suitsByLetter hold an index plus one, and 0 for other bytes.
var (
	ranksByLetter = letterTable(rankLetters)
	suitsByLetter = letterTable(suitLetters)
)

func letterTable(letters string) (table [256]uint8) {
	for i := range len(letters) {
		lower := lowerASCII(letters[i])
		table[lower] = uint8(i + 1)
		if lower >= 'a' {
			table[lower-'a'+'A'] = uint8(i + 1)
		}
	}
	return table
}

func cardOf(rankLetter, suitLetter byte) (Card, bool) {
	rank, suit := ranksByLetter[rankLetter], suitsByLetter[suitLetter]
	return Card((suit-1)*kingRank + rank - 1), rank != 0 && suit != 0
}

// scanCard returns the card at text[at:] and where it ends, which is at when
// there is none.
func scanCard(text string, at int) (Card, int) {
	if len(text)-at < 2 {
		return 0, at
	}
	rank, suitAt := text[at], at+1
	if rank == '1' && text[suitAt] == '0' {
		rank, suitAt = 'T', at+2
	}
	suit, end := scanSuit(text, suitAt)
	card, ok := cardOf(rank, suit)
	if !ok {
		return 0, at
	}
	return card, end
}

// scanSuit returns the letter for the suit sign at text[at:], or else the byte there.
func scanSuit(text string, at int) (letter byte, end int) {
	sign, size := utf8.DecodeRuneInString(text[at:])
	switch sign {
	case '♣', '♧':
		letter = 'c'
	case '♦', '♢':
		letter = 'd'
	case '♥', '♡':
		letter = 'h'
	case '♠', '♤':
		letter = 's'
	default:
		return byte(min(sign, utf8.RuneSelf)), at + size
	}
	end = at + size
	if selector, size := utf8.DecodeRuneInString(text[end:]); selector == '\uFE0E' || selector == '\uFE0F' {
		end += size
	}
	return letter, end
}

// skipSeparators passes over separators and comment lines.
func skipSeparators(text string, at int) int {
	lineStart := at == 0
	for at < len(text) {
		char, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case isLineBreak(char):
			lineStart = true
		case char == '#' && lineStart:
			size = strings.IndexFunc(text[at:], isLineBreak)
			if size < 0 {
				return len(text)
			}
		case !isSeparator(char) && char != '[':
			return at
		}
		at += size
	}
	return at
}

func skipSpace(text string, at int) int {
	for at < len(text) {
		char, size := utf8.DecodeRuneInString(text[at:])
		if !isSpace(char) {
			break
		}
		at += size
	}
	return at
}

func wordEnd(text string, at int) int {
	for at < len(text) {
		char, size := utf8.DecodeRuneInString(text[at:])
		if isSeparator(char) {
			break
		}
		at += size
	}
	return at
}

// isSeparator says what ends an entry, which in CSV and in programs' lists may
// be a quote or a bracket.
func isSeparator(char rune) bool {
	switch char {
	case ',', ';', '"', '\'', ']':
		return true
	}
	return isSpace(char)
}

func isLineBreak(char rune) bool {
	return char == '\n' || char == '\r' || char == '\u0085' || char == '\u2028' || char == '\u2029'
}

// isSpace is Unicode's white space, and the invisible characters that come
// along with pasted text: the zero-width space, word joiner and byte-order mark.
func isSpace(char rune) bool {
	if char < utf8.RuneSelf {
		return char == ' ' || char >= '\t' && char <= '\r'
	}
	switch char {
	case '\u00A0', '\u1680', '\u202F', '\u205F', '\u2060', '\u3000', '\uFEFF':
		return true
	}
	return char >= '\u2000' && char <= '\u200B' || isLineBreak(char)
}

func isAlphanumeric(b byte) bool { return b-'0' < 10 || (b|0x20)-'a' < 26 }

func lowerASCII(b byte) byte {
	if b >= 'A' && b <= 'Z' {
		return b - 'A' + 'a'
	}
	return b
}

func equalFoldASCII(text, lower string) bool {
	if len(text) != len(lower) {
		return false
	}
	for i := range len(text) {
		if lowerASCII(text[i]) != lower[i] {
			return false
		}
	}
	return true
}

func lineAndColumn(text string, at int) (line, column int) {
	line, column = 1, 1
	for i, char := range text[:at] {
		switch {
		case char == '\uFEFF', char == '\r' && text[i+1] == '\n':
		case isLineBreak(char):
			line, column = line+1, 1
		default:
			column++
		}
	}
	return line, column
}
