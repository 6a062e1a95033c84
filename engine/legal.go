package engine

// LegalMoves returns every legal move but [Undo] and [Restart]: the removals,
// then the draw or the reset. A game that is won, or has no pyramid left, has none,
// and nor has one in which an unseen card has turned up.
func (g *Game) LegalMoves() []Move { return g.appendLegalMoves(nil) }

func (g *Game) appendLegalMoves(moves []Move) []Move {
	if g.ended() || g.TurnedUp() {
		return moves
	}
	open := g.now.Open()
	moves = g.appendRemovals(moves, open|g.now.tops(g.setup.rules))
	if g.setup.rules.PairsWithParent() {
		moves = g.appendParentPairs(moves, open)
	}
	switch {
	case g.now.Stock != 0:
		return append(moves, Draw)
	case g.checkReset() == legal:
		return append(moves, Reset)
	}
	return moves
}

// appendRemovals adds the kings and pairs among the given places.
func (g *Game) appendRemovals(moves []Move, places uint64) []Move {
	for ; places != 0; places &= places - 1 {
		card := g.setup.deck[lowestPlace(places)]
		if card.Rank() == kingRank {
			moves = append(moves, Remove(card))
		}
		for others := places & (places - 1); others != 0; others &= others - 1 {
			if other := g.setup.deck[lowestPlace(others)]; arePartners(card, other) {
				moves = append(moves, Pair(card, other))
			}
		}
	}
	return moves
}

func (g *Game) appendParentPairs(moves []Move, open uint64) []Move {
	for covered := g.now.Pyramid &^ open; covered != 0; covered &= covered - 1 {
		parent := lowestPlace(covered)
		covering := g.now.covering(parent)
		if covering != lowestBit(covering&open) {
			continue
		}
		if a, b := g.setup.deck[parent], g.setup.deck[lowestPlace(covering)]; arePartners(a, b) {
			moves = append(moves, Pair(a, b))
		}
	}
	return moves
}

func arePartners(a, b Card) bool { return a.Rank()+b.Rank() == kingRank }

func (g *Game) checkReset() fault {
	switch {
	case g.now.Stock != 0:
		return stockNotEmpty
	case g.now.Waste == 0:
		return wasteEmpty
	case g.now.Pass == g.setup.rules.Passes():
		return noPassLeft
	}
	return legal
}

// checkRemoval returns the places that a king or a pair would leave.
func (g *Game) checkRemoval(move Move) (uint64, fault) {
	a, b := move.first(), move.second()
	switch {
	case a >= DeckSize || move.isPair() && b >= DeckSize:
		return 0, unknownMove
	case !move.isPair() && a.Rank() != kingRank:
		return 0, notAKing
	case !move.isPair():
		return g.bit(a), g.checkInPlay(a, 0)
	case !arePartners(a, b):
		return 0, wrongSum
	}
	places := g.bit(a) | g.bit(b)
	if reason := g.checkInPlay(a, places); reason != legal {
		return 0, reason
	}
	return places, g.checkInPlay(b, places)
}

// checkInPlay says whether card can come off as part of the given places.
func (g *Game) checkInPlay(card Card, together uint64) fault {
	bit := g.bit(card)
	switch {
	case g.now.Pyramid&bit != 0:
		if g.blockers(card, together) != 0 {
			return covered
		}
		return legal
	case g.now.tops(g.setup.rules)&bit != 0:
		return legal
	case (g.now.Stock|g.now.Waste)&bit != 0:
		return notInPlay
	}
	return alreadyRemoved
}

// blockers returns the places that keep a pyramid card from coming off.
func (g *Game) blockers(card Card, together uint64) uint64 {
	covering := g.now.covering(int(g.setup.placeOf[card]))
	if g.setup.rules.PairsWithParent() {
		return covering &^ together
	}
	return covering
}

func (g *Game) bit(card Card) uint64 { return 1 << (g.setup.placeOf[card] & 63) }
