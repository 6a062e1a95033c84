package engine

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
)

const stockSize = DeckSize - PyramidSize

// NewSetupAt is [NewSetup] for a game that starts from a position. Its goal and its points
// count from the deal, so the cards that are gone count too. An undo or a restart goes back
// no further than the position.
//
// The setup's deck is one from which the position could have come. Other cards stand in for
// the unseen ones: see [Game.Unseen]. A position that cannot exist is a [*LayoutError].
func NewSetupAt(layout Layout, rules Rules, goal Goal) (Setup, error) {
	if err := layout.checkSizes(); err != nil {
		return Setup{}, err
	}
	if err := cmp.Or(layout.checkEntries(), layout.checkCovers(), layout.checkPass(rules)); err != nil {
		return Setup{}, err
	}
	gone, unseen, err := layout.cardsNotShown()
	if err != nil {
		return Setup{}, err
	}
	removals, err := layout.removalsOf(gone, rules)
	if err != nil {
		return Setup{}, err
	}

	// The gone cards fill the pyramid's gaps, and the rest of them come first in the stock.
	cards, start := slices.Clone(layout.Pyramid), Position{Pyramid: layout.pyramidPlaces(), Pass: max(1, layout.Pass)}
	for place, card := range cards {
		if card == Gone {
			cards[place], gone = gone[0], gone[1:]
		}
	}
	cards = slices.Concat(cards, gone, layout.Waste, layout.Stock[:len(layout.Stock)-len(unseen)], unseen)
	start.Stock = lastPlaces(len(layout.Stock))
	start.Waste = lastPlaces(len(layout.Waste)+len(layout.Stock)) &^ start.Stock

	setup, err := NewSetup(Deck(cards), rules, goal)
	setup.start, setup.removals, setup.unseen, setup.ranksOnly = start, removals, lastPlaces(len(unseen)), layout.RanksOnly
	setup.seen = stockPlaces &^ start.Stock
	if unseen != nil || start.Pass > 1 {
		setup.seen = stockPlaces &^ setup.unseen
	}
	return setup, err
}

func lastPlaces(count int) uint64 { return (1<<count - 1) << (DeckSize - count) }

func (l *Layout) checkSizes() error {
	switch inPiles := len(l.Waste) + len(l.Stock); {
	case len(l.Pyramid) != PyramidSize:
		return &LayoutError{Reason: "pyramid_size", Part: pyramidPart, Count: len(l.Pyramid),
			Why: "the pyramid needs 28 places, with - for a card that is gone, and has " + strconv.Itoa(len(l.Pyramid))}
	case inPiles > stockSize:
		return &LayoutError{Reason: "too_many_cards", Part: stockPart, Count: inPiles - stockSize,
			Why: "the stock and the waste hold at most 24 cards, and have " + strconv.Itoa(inPiles)}
	}
	return nil
}

func (l *Layout) checkEntries() error {
	var named uint64
	for _, pile := range l.piles() {
		for i, card := range *pile.cards {
			var reason, fault string
			switch {
			case card == Gone && pile.name == pyramidPart, card == Unseen && pile.name == stockPart:
				continue
			case card == Gone:
				reason, fault = "misplaced", "marks a gap, which only the pyramid has: leave it out"
			case card == Unseen:
				reason, fault = "misplaced", "marks an unseen card, which only the stock has: write the card"
			case card >= DeckSize:
				reason, fault = "not_a_card", cardEntry.fault
			case named>>card&1 != 0 && l.RanksOnly:
				reason, fault = "repeated", "is the fifth card of its rank"
			case named>>card&1 != 0:
				reason, fault = "repeated", "is there twice"
			case i > 0 && (*pile.cards)[i-1] == Unseen:
				reason, fault = "after_unseen", "comes after an unseen card, but the stock is seen in order: write ? for it"
			default:
				named |= 1 << card
				continue
			}
			return badEntry(reason, pile.name, i, l.word(card), fault)
		}
	}
	return nil
}

func (l *Layout) checkCovers() error {
	for place, card := range l.Pyramid {
		for covering := coverers[place]; card == Gone && covering != 0; covering &= covering - 1 {
			if at := lowestPlace(covering); l.Pyramid[at] != Gone {
				cover := l.word(l.Pyramid[at])
				return &LayoutError{Reason: "covered", Part: pyramidPart, At: place + 1, Text: cover,
					Why: "it cannot be gone while " + cover + " still covers it"}
			}
		}
	}
	return nil
}

func (l *Layout) checkPass(rules Rules) error {
	if most := cmp.Or(rules.Passes(), MaxLogMoves); l.Pass < 0 || l.Pass > most {
		return &LayoutError{Reason: "bad_pass", Part: passPart, Text: strconv.Itoa(l.Pass), Count: most,
			Why: "there is no pass " + strconv.Itoa(l.Pass) + " under " + rules.String() + " rules: the last is " + strconv.Itoa(most)}
	}
	return nil
}

// cardsNotShown divides the cards that are nowhere on the table into the gone and the unseen.
func (l *Layout) cardsNotShown() (gone, unseen []Card, err error) {
	var named uint64
	for _, card := range slices.Concat(l.Pyramid, l.Waste, l.Stock, l.Gone) {
		named |= 1 << card // Gone and Unseen are shifted out.
	}
	var others []Card
	for card := range Card(DeckSize) {
		if named>>card&1 == 0 {
			others = append(others, card)
		}
	}
	first := slices.Index(l.Stock, Unseen)
	if first < 0 {
		return append(others, l.Gone...), nil, nil
	}
	switch unlisted := len(others) - len(l.Stock[first:]); {
	case unlisted > 0:
		err = &LayoutError{Reason: "gone_unknown", Part: gonePart, Count: unlisted,
			Why: "the cards add up to " + strconv.Itoa(DeckSize-unlisted) + `, not 52: write a ? for each unseen card, and list under "gone" all that have come off`}
	case unlisted < 0:
		err = &LayoutError{Reason: "too_many_cards", Part: gonePart, Count: -unlisted,
			Why: "with those that are gone, the cards add up to " + strconv.Itoa(DeckSize-unlisted) + ", not 52"}
	}
	return l.Gone, others, err
}

// removalsOf counts the pairs and kings that took some cards off, if any could have.
func (l *Layout) removalsOf(gone []Card, rules Rules) (int, error) {
	var ofRank [kingRank + 1]int
	for _, card := range gone {
		ofRank[card.Rank()]++
	}
	for rank := 1; rank < kingRank; rank++ {
		if more, fewer := ofRank[rank], ofRank[kingRank-rank]; more > fewer {
			return 0, &LayoutError{Reason: "unpaired", Text: rankLetter(rank), Count: more - fewer,
				Why: "cards go in pairs, but " + strconv.Itoa(more) + " of rank " + rankLetter(rank) + " would be gone and " + strconv.Itoa(fewer) +
					" of rank " + rankLetter(kingRank-rank) + ": a card is left out or mistyped"}
		}
	}
	pairs, gaps := (len(gone)-ofRank[kingRank])/2, l.gaps()
	if pairs > gaps && !rules.StockInPlay() {
		return 0, &LayoutError{Reason: "too_few_cards", Part: stockPart, Count: 2 * (pairs - gaps),
			Why: "the stock and the waste hold too few cards: under " + rules.String() + " rules each pair takes one from the pyramid, which has lost " + strconv.Itoa(gaps)}
	}
	return pairs + ofRank[kingRank], nil
}

func (l *Layout) gaps() int { return len(l.Pyramid) - bits.OnesCount64(l.pyramidPlaces()) }

// pyramidPlaces returns those that still hold a card.
func (l *Layout) pyramidPlaces() (places uint64) {
	for place, card := range l.Pyramid {
		if card != Gone {
			places |= 1 << place
		}
	}
	return places
}
