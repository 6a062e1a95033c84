package engine

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ParseLayout reads a position as people type it, or as JSON. Each part follows its name:
//
//	pyramid: 6d 5h - …
//	waste: 9s 2c
//	stock: 3s ? ?
//	pass: 2
//
// Cards are written as for [ParseDeck]. Those before any name are the pyramid's 28 and then the
// stock's, so a deck is a position too. If the stock is not named, and the pyramid is whole or the
// cards that are gone are listed, the cards that are left out are unseen.
//
// It checks only the writing: [NewSetupAt] checks that the position can exist. The error is a [*LayoutError].
func ParseLayout(text string) (Layout, error) {
	r := layoutReader{text: text}
	for r.skip(); r.at < len(text); r.skip() {
		if err := r.readEntry(); err != nil {
			return Layout{}, err
		}
	}
	l := r.layout
	if l.RanksOnly = r.cards.ranksOnly; l.RanksOnly {
		var suits suitDealer
		for _, pile := range l.piles() {
			suits.handOut(*pile.cards)
		}
	}
	if gaps := l.gaps(); !slices.Contains(r.named, stockPart) && len(l.Gone) >= gaps {
		for len(l.Waste)+len(l.Stock)+len(l.Gone) < stockSize+gaps {
			l.Stock = append(l.Stock, Unseen)
		}
	}
	return l, nil
}

// ParseShortDeck is [ParseDeck], but the stock may stop early or end in "?": the rest is unseen.
func ParseShortDeck(text string) (Layout, error) {
	_, err := ParseDeck(text)
	if wrong, ok := errors.AsType[*WrongCardsError](err); ok && wrong.Count < DeckSize {
		if wrong.Count < PyramidSize {
			return Layout{}, (&Layout{Pyramid: make([]Card, wrong.Count)}).checkSizes()
		}
		// Past an empty cell every card would be in the wrong place. With only 28, none is missing.
		if wrong.Count == PyramidSize || !hasEmptyCell(text) {
			err = nil
		}
	}
	if syntax, ok := errors.AsType[*SyntaxError](err); ok && strings.HasPrefix(syntax.Text, "?") {
		err = nil
	}
	if err != nil {
		return Layout{}, err
	}
	return ParseLayout(text)
}

// hasEmptyCell reports a gap between two entries in a row of a spreadsheet.
func hasEmptyCell(text string) bool {
	asCommas := func(char rune) rune {
		switch char {
		case ';', '\t':
			return ','
		case ' ', '"':
			return -1
		}
		return char
	}
	return slices.ContainsFunc(strings.FieldsFunc(text, isLineBreak), func(row string) bool {
		return strings.Contains(strings.Trim(strings.Map(asCommas, row), ","), ",,")
	})
}

type layoutReader struct {
	text   string
	at     int
	cards  cardScanner
	layout Layout
	// named lists the parts that have been named. The last is being read.
	named []string
}

// layoutMarks are what JSON, and a name's colon, add to the separators of a deck.
const layoutMarks = "{}:="

func (r *layoutReader) skip() {
	for r.at = skipSeparators(r.text, r.at); r.at < len(r.text) && strings.IndexByte(layoutMarks, r.text[r.at]) >= 0; {
		r.at = skipSeparators(r.text, r.at+1)
	}
}

// word is the text up to the next separator.
func (r *layoutReader) word() string {
	rest := r.text[r.at:]
	if end := strings.IndexFunc(rest, func(char rune) bool { return isSeparator(char) || strings.ContainsRune(layoutMarks+"[", char) }); end >= 0 {
		return rest[:end]
	}
	return rest
}

func (r *layoutReader) readEntry() error {
	word := r.word()
	for _, name := range [...]string{pyramidPart, wastePart, stockPart, gonePart, passPart} {
		if equalFoldASCII(word, name) {
			return r.beginPart(name)
		}
	}
	pile, found := r.pile()
	card, end, kind := r.scanCard()
	switch {
	case end == r.at && r.isName(word), !found:
		return &LayoutError{Reason: "bad_part", Text: shorten(word),
			Why: quote(word) + " is not a part of a position: those are pyramid, waste, stock, gone and pass"}
	case end == r.at && kind == suitedRank:
		return badEntry("mixed_suits", pile.name, len(*pile.cards), word, kind.fault)
	case end == r.at:
		return badEntry("not_a_card", pile.name, len(*pile.cards), word, kind.fault)
	case len(*pile.cards) == DeckSize:
		return &LayoutError{Reason: "too_many_cards", Part: pile.name, Why: "there are more than 52 cards under " + quote(pile.name)}
	}
	*pile.cards, r.at = append(*pile.cards, card), end
	return nil
}

// isName reports a word that a colon follows.
func (r *layoutReader) isName(word string) bool {
	return strings.HasPrefix(strings.TrimLeft(r.text[r.at+len(word):], `"' `), ":")
}

func (r *layoutReader) beginPart(name string) error {
	for _, pile := range r.layout.piles() {
		if pile.name == name && len(*pile.cards) > 0 {
			r.named = append(r.named, name) // It began without its name.
		}
	}
	if slices.Contains(r.named, name) {
		return &LayoutError{Reason: "bad_part", Part: name, Text: name, Why: quote(name) + " is given twice"}
	}
	r.named, r.at = append(r.named, name), r.at+len(name)
	if name != passPart {
		return nil
	}
	r.skip()
	word := r.word()
	pass, err := strconv.Atoi(word)
	if err != nil || pass < 1 {
		return &LayoutError{Reason: "bad_pass", Part: passPart, Text: shorten(word), Why: "the pass is a whole number from 1, not " + quote(word)}
	}
	r.layout.Pass, r.at = pass, r.at+len(word)
	return nil
}

// pile is the one that the next card goes to. There is none after the pass.
func (r *layoutReader) pile() (pile, bool) {
	name := pyramidPart
	if len(r.named) > 0 {
		name = r.named[len(r.named)-1]
	} else if len(r.layout.Pyramid) == PyramidSize {
		name = stockPart
	}
	for _, pile := range r.layout.piles() {
		if pile.name == name {
			return pile, true
		}
	}
	return pile{}, false
}

// scanCard also takes the marks for a gap, as whatever dash an editor has made of it, and for an unseen card.
func (r *layoutReader) scanCard() (Card, int, entryKind) {
	switch char, size := utf8.DecodeRuneInString(r.text[r.at:]); char {
	case '-', '‐', '‑', '–', '—', '−':
		return Gone, r.at + size, cardEntry
	case '?':
		return Unseen, r.at + size, cardEntry
	}
	return r.cards.scan(r.text, r.at)
}
