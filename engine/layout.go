package engine

import (
	"strconv"
	"strings"
)

// These stand in a [Layout] where there is no card to name.
const (
	// Gone is a place of the pyramid whose card has come off. It is written "-".
	Gone Card = 253 + iota
	// Unseen is a stock card that the player has not seen. It is written "?".
	Unseen
)

// Layout is a position written out card by card, as it lies on somebody's table.
// [ParseLayout] reads one, [Game.Layout] writes one, and [NewSetupAt] starts a game from one.
type Layout struct {
	// Pyramid has 28 places, in dealing order. Waste ends with its top, and Stock starts
	// with the next card.
	Pyramid, Waste, Stock []Card
	// Gone lists the cards that have come off. Only a layout with unseen cards needs it,
	// to tell which cards those are.
	Gone []Card
	// Pass counts the trips through the stock, from 1. Zero stands for 1.
	Pass int
	// RanksOnly says that the suits were handed out and not given, so its text leaves them out.
	RanksOnly bool
}

// The names of a layout's parts, in its text and in a [LayoutError].
const (
	pyramidPart = "pyramid"
	wastePart   = "waste"
	stockPart   = "stock"
	gonePart    = "gone"
	passPart    = "pass"
)

type pile struct {
	name  string
	cards *[]Card
}

// piles lists them in the order in which suits are handed out.
func (l *Layout) piles() []pile {
	return []pile{{pyramidPart, &l.Pyramid}, {wastePart, &l.Waste}, {stockPart, &l.Stock}, {gonePart, &l.Gone}}
}

// Layout writes out where the cards are now.
func (g *Game) Layout() Layout {
	layout := Layout{Pass: g.now.Pass, RanksOnly: g.setup.ranksOnly}
	for place, card := range g.setup.deck {
		bit := uint64(1) << place
		if g.setup.unseen&bit != 0 {
			card = Unseen
		}
		switch {
		case g.now.Pyramid&bit != 0:
			layout.Pyramid = append(layout.Pyramid, card)
		case g.now.Waste&bit != 0:
			layout.Waste = append(layout.Waste, card)
		case g.now.Stock&bit != 0:
			layout.Stock = append(layout.Stock, card)
		case place < PyramidSize:
			layout.Pyramid = append(layout.Pyramid, Gone)
			fallthrough
		default:
			if g.setup.unseen != 0 {
				layout.Gone = append(layout.Gone, card)
			}
		}
	}
	return layout
}

// String gives the layout as a person would type it, with a line for each part.
func (l Layout) String() string {
	var text string
	l.eachPile(func(name string, words []string) {
		text += strings.Join(append([]string{name + ":"}, words...), " ") + "\n"
	})
	return text + passPart + ": " + strconv.Itoa(max(1, l.Pass))
}

// MarshalJSON implements json.Marshaler.
func (l Layout) MarshalJSON() ([]byte, error) {
	text := "{"
	l.eachPile(func(name string, words []string) {
		for i, word := range words {
			words[i] = `"` + word + `"`
		}
		text += `"` + name + `":[` + strings.Join(words, ",") + "],"
	})
	return []byte(text + `"` + passPart + `":` + strconv.Itoa(max(1, l.Pass)) + "}"), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (l *Layout) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	layout, err := ParseLayout(string(data))
	if err == nil {
		*l = layout
	}
	return err
}

// eachPile visits the piles that are written, with the text of their cards.
func (l *Layout) eachPile(visit func(name string, words []string)) {
	for _, pile := range l.piles() {
		words := make([]string, len(*pile.cards))
		for i, card := range *pile.cards {
			words[i] = l.word(card)
		}
		if pile.name != gonePart || len(words) > 0 {
			visit(pile.name, words)
		}
	}
}

func (l *Layout) word(card Card) string {
	if l.RanksOnly {
		return card.String()[:1]
	}
	return card.String()
}

// LayoutError is the error of [ParseLayout] and [NewSetupAt] for a position that cannot be
// read, or cannot exist. Its Reason is one of these:
//
//   - not_a_card: an entry cannot be read.
//   - mixed_suits: a card has a suit among ranks alone.
//   - bad_part: a part is unknown, or is given twice.
//   - bad_pass: the rules have no such pass.
//   - pyramid_size: the pyramid does not have 28 places.
//   - too_many_cards: there are more cards than a deck has.
//   - misplaced: a "-" is outside the pyramid, or a "?" outside the stock.
//   - after_unseen: a known card follows a "?".
//   - repeated: a card is there twice, or is the fifth of its rank.
//   - covered: a card is gone while one that covers it is not.
//   - gone_unknown: there is a "?", and not all that is gone is listed.
//   - unpaired, too_few_cards: cards are lacking that cannot have come off in pairs.
type LayoutError struct {
	// Reason is a stable code.
	Reason string
	// Part is pyramid, waste, stock, gone or pass, and At the entry's number in it, from 1.
	// Either is zero if the fault is in no one place.
	Part string
	At   int
	// Text is the entry or the rank at fault, and Count the number that is wrong, if there is one.
	Text  string
	Count int
	// Why is the reason in words.
	Why string
}

func (e *LayoutError) Error() string {
	if e.At == 0 {
		return e.Why
	}
	place := e.Part + " card " + strconv.Itoa(e.At)
	if e.Part == pyramidPart && e.At <= PyramidSize {
		row, column := 1, e.At
		for ; column > row; row++ {
			column -= row
		}
		place += " (row " + strconv.Itoa(row) + ", card " + strconv.Itoa(column) + ")"
	}
	return place + ": " + e.Why
}

// badEntry refuses a pile's entry, by its index.
func badEntry(reason, part string, index int, text, fault string) error {
	return &LayoutError{Reason: reason, Part: part, At: index + 1, Text: shorten(text), Why: quote(text) + " " + fault}
}
