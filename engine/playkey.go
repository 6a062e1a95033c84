package engine

import "slices"

// PlayKey is the same for decks that play the same, so that a win of one is a win of the
// other with its cards renamed. Such decks differ only in what no rule looks at: the
// suits, which ranks stand for which pair, and the pyramid's left and right. A key
// says nothing of the rules or the goal, and never changes for a deck.
func (d Deck) PlayKey() string {
	mirrored := d
	for start, width := 0, 1; start < PyramidSize; start, width = start+width, width+1 {
		slices.Reverse(mirrored[start : start+width])
	}
	return min(d.renamedRanks(), mirrored.renamedRanks())
}

// renamedRanks writes a letter for each card's rank, as if the first pair to appear were
// A and Q in that order, the next 2 and J, and so on.
func (d *Deck) renamedRanks() string {
	renamed, pairs := [kingRank + 1]int{kingRank: kingRank}, 0
	var letters [DeckSize]byte
	for place, card := range d {
		rank := card.Rank()
		if renamed[rank] == 0 {
			pairs++
			renamed[rank], renamed[kingRank-rank] = pairs, kingRank-pairs
		}
		letters[place] = rankLetters[renamed[rank]-1]
	}
	return string(letters[:])
}
