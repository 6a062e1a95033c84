package coach

import (
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// Most choices are easy, so guesses are added only while the answer is in doubt.
const (
	// fewGuesses clear a move of blame, if it is among the best in every one.
	fewGuesses = 4
	// someGuesses are enough to choose a move that is among the best in every one.
	someGuesses = 8
	// manyGuesses decide all else.
	manyGuesses = 24
)

// Choose returns the fair move for a game that has hope: the one that wins in the
// most guesses, and then in the fewest moves.
func (c *Coach) Choose() engine.Move {
	moves := c.movesByAppeal()
	if len(moves) == 1 || c.isFreeKing(moves[0]) {
		return moves[0]
	}
	first := moves[0]
	moves = slices.DeleteFunc(moves, func(move engine.Move) bool { return !c.keepsHope(move) })
	switch len(moves) {
	case 0: // The search was stopped.
		return first
	case 1:
		return moves[0]
	}
	best, excess := c.leastExcess(moves, c.winnableGuesses(someGuesses))
	if excess > 0 {
		best, _ = c.leastExcess(moves, c.winnableGuesses(manyGuesses))
	}
	return best
}

// movesByAppeal lists the legal moves in the order that settles a tie: a free
// king, the removals by how many pyramid cards they take, and the draw or the reset.
func (c *Coach) movesByAppeal() (moves []engine.Move) {
	legal := c.game.LegalMoves()
	for appeal := 3; appeal >= 0; appeal-- {
		for _, move := range legal {
			if c.appeal(move) == appeal {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func (c *Coach) appeal(move engine.Move) int {
	if c.isFreeKing(move) {
		return 3
	}
	return c.inPyramid(move.Cards()...)
}

// isFreeKing reports a move that is never wrong, whatever the order of the stock:
// a king that every win takes, unless it would end the game short of its goal.
func (c *Coach) isFreeKing(move engine.Move) bool {
	cards := move.Cards()
	return len(cards) == 1 && c.search.MustGo(cards[0]) && (c.game.CardsLeft() > 1 || c.game.Goal() == engine.Clear)
}

// leastExcess returns the first move with the lowest excess over all the guesses.
//
// Most moves need not be solved for most guesses. Until one is, its excess there is
// taken to be 0, the least that it can be, and only the move in the lead is worked
// on. Once the leader has been solved for every guess, no other can overtake it.
func (c *Coach) leastExcess(moves []engine.Move, guesses []guess) (engine.Move, int) {
	excess, solved := make([]int, len(moves)), make([]int, len(moves))
	for {
		leader := slices.Index(excess, slices.Min(excess))
		if solved[leader] == len(guesses) {
			return moves[leader], excess[leader]
		}
		excess[leader] += c.excess(&guesses[solved[leader]], moves[leader])
		solved[leader]++
	}
}
