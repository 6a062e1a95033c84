package engine

import "math/bits"

// maxRemovals is the most that a game can hold: 24 pairs and 4 kings.
const maxRemovals = 28

// Game is a game in progress with its whole undo history. Make one with
// [NewGame], [Setup.NewGame] or [Setup.Replay]. It holds no pointers: a copy is an independent game.
//
// Its size is fixed however long the game runs. Draws and resets can be turned
// back from the position alone, so only removals need a record.
type Game struct {
	setup Setup
	moves int
	seen  uint64

	now      moment
	removals int
	before   [maxRemovals]moment
}

type moment struct {
	Position
	// turns counts the draws and resets since the latest removal.
	turns int
	// lacking is how far the goal is, kept so that no move need work it out.
	lacking int
}

// NewGame deals a game whose goal is [Clear]. If [NewSetup] would refuse the deck or the
// rules, that is the error of [Game.Err], of every move and of the solver's calls.
func NewGame(deck Deck, rules Rules) Game {
	setup, _ := NewSetup(deck, rules, Clear)
	return setup.NewGame()
}

func (g *Game) deal(setup *Setup) {
	g.setup, g.seen = *setup, setup.seen
	g.goToDeal()
	if !setup.valid {
		g.now = moment{lacking: setup.goal.Size()} // With no cards on the table, no move is legal.
	}
	g.look()
}

func (g *Game) goToDeal() {
	g.now, g.removals = moment{Position: g.setup.start}, 0
	g.now.lacking = g.countLacking()
}

// look notes the cards of the stock and the waste that are face up.
func (g *Game) look() { g.seen |= g.now.tops(g.setup.rules) }

// Err is nil unless the game was dealt from a setup that [NewSetup] did not accept.
func (g *Game) Err() error { return g.setup.err() }

// Setup returns what the game was dealt from.
func (g *Game) Setup() Setup { return g.setup }

// Deck returns the cards as they were dealt.
func (g *Game) Deck() Deck { return g.setup.deck }

// Rules returns the rule set in force.
func (g *Game) Rules() Rules { return g.setup.rules }

// Goal returns what wins the game.
func (g *Game) Goal() Goal { return g.setup.goal }

// Seen returns the places of the stock cards that have been face up, even in a move
// that was taken back. They are always the first ones of the dealt stock.
func (g *Game) Seen() uint64 { return g.seen &^ g.setup.unseen }

// Position returns where the cards are now.
func (g *Game) Position() Position { return g.now.Position }

// Moves counts every move made so far, undone ones and undos included.
func (g *Game) Moves() int { return g.moves }

// CardsLeft counts the cards still in the pyramid.
func (g *Game) CardsLeft() int { return bits.OnesCount64(g.now.Pyramid) }

// CanUndo reports whether [Undo] and [Restart] are legal.
func (g *Game) CanUndo() bool { return !g.won() && (g.removals > 0 || g.now.turns > 0) }

func (g *Game) won() bool { return g.now.lacking == 0 }

// ended is true of a win, and of a game whose pyramid went before its goal was reached.
func (g *Game) ended() bool { return g.won() || g.now.Pyramid == 0 }

// Play makes a move. If it is illegal the game is unchanged, and the error is
// an [*IllegalMoveError].
func (g *Game) Play(move Move) error {
	if reason := g.try(move); reason != legal {
		return g.explain(move, reason)
	}
	return nil
}

// try makes the move if it is legal, and otherwise says why it is not.
func (g *Game) try(move Move) fault {
	var reason fault
	switch {
	case g.won():
		reason = gameOver
	case g.ended() && move != Undo && move != Restart:
		reason = pyramidGone
	case g.setup.unseen != 0 && g.TurnedUp() && move != Undo && move != Restart:
		reason = cardUnseen
	case move == Draw:
		reason = g.draw()
	case move.isRemoval():
		reason = g.remove(move)
	case move == Reset:
		reason = g.reset()
	case move == Undo:
		reason = g.undo()
	case move == Restart:
		reason = g.restart()
	default:
		reason = unknownMove
	}
	if reason == legal {
		g.moves++
		g.look()
	}
	return reason
}

func (g *Game) draw() fault {
	if g.now.Stock == 0 {
		return stockEmpty
	}
	g.now.draw()
	g.now.turns++
	return legal
}

func (g *Game) reset() fault {
	reason := g.checkReset()
	if reason == legal {
		g.now.reset()
		g.now.turns++
	}
	return reason
}

func (g *Game) remove(move Move) fault {
	places, reason := g.checkRemoval(move)
	if reason == legal {
		g.before[g.removals] = g.now
		g.removals++
		g.now.remove(places)
		g.now.turns, g.now.lacking = 0, g.countLacking()
	}
	return reason
}

func (g *Game) undo() fault {
	switch {
	case g.now.turns > 0:
		g.now.turnBack()
		g.now.turns--
	case g.removals > 0:
		g.removals--
		g.now = g.before[g.removals]
	default:
		return nothingToUndo
	}
	return legal
}

func (g *Game) restart() fault {
	if !g.CanUndo() {
		return nothingToUndo
	}
	g.goToDeal()
	return legal
}
