package engine

import "slices"

// PlayKey is the same for decks that play the same, so that a win of one is a win of the
// other with its cards renamed. Such decks differ only in what no rule looks at: the
// suits, which ranks stand for which pair, and the pyramid's left and right. A key
// says nothing of the rules or the goal, and never changes for a deck.
func (d Deck) PlayKey() string {
	mirrored := d.Mirrored()
	return min(renamedRanks(d[:]), renamedRanks(mirrored[:]))
}

// PyramidKey is [Deck.PlayKey] for the pyramid alone. With unlimited passes, decks that
// share one are won by the same pairs, whatever the order of their stocks.
func (d Deck) PyramidKey() string { return d.PlayKey()[:PyramidSize] }

// telling is how many cards must fit before a position is taken for a deck's. Fewer fit by chance.
const telling = 10

// ComesFrom reports whether a position is that of a game dealt from a deck. It goes by the
// pyramid, and is not misled by what [Deck.PlayKey] ignores. With under ten cards there, it
// goes by the plain ranks of all the cards shown, and an ending with under ten in all is nobody's.
func (l Layout) ComesFrom(deck Deck) bool {
	var shown, dealt, dealtMirrored []Card
	mirrored := deck.Mirrored()
	for place, card := range l.Pyramid[:min(len(l.Pyramid), PyramidSize)] {
		if card != Gone {
			shown, dealt, dealtMirrored = append(shown, card), append(dealt, deck[place]), append(dealtMirrored, mirrored[place])
		}
	}
	if len(shown) >= telling {
		key := renamedRanks(shown)
		return key == renamedRanks(dealt) || key == renamedRanks(dealtMirrored)
	}
	sameRank := func(a, b Card) bool { return a.Rank() == b.Rank() }
	piles := slices.DeleteFunc(slices.Concat(l.Waste, l.Stock), func(card Card) bool { return card == Unseen })
	if len(shown)+len(piles) < telling || !slices.EqualFunc(shown, dealt, sameRank) {
		return false
	}
	// The piles keep the stock's order.
	for _, card := range deck[PyramidSize:] {
		if len(piles) > 0 && sameRank(card, piles[0]) {
			piles = piles[1:]
		}
	}
	return len(piles) == 0
}

// Mirrored swaps the pyramid's left and right, which no rule tells apart.
func (d Deck) Mirrored() Deck {
	for start, width := 0, 1; start < PyramidSize; start, width = start+width, width+1 {
		slices.Reverse(d[start : start+width])
	}
	return d
}

// renamedRanks writes a letter for each card's rank, as if the first pair to appear were
// A and Q in that order, the next 2 and J, and so on.
func renamedRanks(cards []Card) string {
	renamed, pairs := [kingRank + 1]int{kingRank: kingRank}, 0
	letters := make([]byte, len(cards))
	for place, card := range cards {
		rank := card.Rank()
		if renamed[rank] == 0 {
			pairs++
			renamed[rank], renamed[kingRank-rank] = pairs, kingRank-pairs
		}
		letters[place] = rankLetters[renamed[rank]-1]
	}
	return string(letters)
}
