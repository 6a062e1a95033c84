package engine

// Status is how a game stands.
type Status string

const (
	// Playing means that another card can still come off the pyramid or, with a goal
	// other than [Clear], off any pile.
	Playing Status = "playing"
	// Blocked means that no sequence of moves without an undo or a restart takes
	// such a card off. Every legal move is still allowed.
	Blocked Status = "blocked"
	// Won means that the goal is reached.
	Won Status = "won"
)

// Status says how the game stands. It does not predict a later loss.
func (g *Game) Status() Status {
	switch {
	case g.won():
		return Won
	case g.canRemoveFrom(g.placesThatCount()):
		return Playing
	}
	return Blocked
}

func (g *Game) placesThatCount() uint64 {
	if g.setup.goal == Clear {
		return pyramidPlaces
	}
	return pyramidPlaces | stockPlaces
}

// canRemoveFrom plays a copy of the game through the stock, and through it
// once more if a reset is allowed, looking for a move that takes a card from
// the wanted places.
//
// One line is enough. Taking off a stock or waste card at the first chance
// uncovers every waste card that waiting would: where a later card could have
// been the partner instead, it can take over the first one's other job.
func (g *Game) canRemoveFrom(wanted uint64) bool {
	trial := *g
	var buffer [32]Move
	for trial.now.Pass <= g.now.Pass+1 {
		moves := trial.appendLegalMoves(buffer[:0])
		if len(moves) == 0 {
			return trial.TurnedUp() // That card may be a partner.
		}
		for _, move := range moves {
			if move.isRemoval() {
				if places, _ := trial.checkRemoval(move); places&wanted != 0 {
					return true
				}
			}
		}
		if trial.try(moves[0]) != legal {
			break
		}
	}
	return false
}
