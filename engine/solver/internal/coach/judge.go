package coach

import (
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// Verdict is the fair judgement of a move. Its figures are in hundredths, as whole
// numbers come out the same on every machine.
type Verdict struct {
	// Better is the moves that the coach would have made instead; none if the move was sound.
	Better       engine.Log
	Risk, Regret int
	// Hopeless marks a move after which no order of the unseen cards allows a win.
	Hopeless bool
}

// Judge compares a move, in a game that has hope, with what the coach would have done.
func (c *Coach) Judge(move engine.Move) Verdict {
	var sound Verdict
	if c.isFreeKing(move) {
		return sound
	}
	hopeless := !c.keepsHope(move)
	if !hopeless && c.isBestInAFew(move) {
		return sound
	}
	better := c.lineInsteadOf(move)
	switch {
	case better == nil:
		return sound
	case hopeless && c.game.Rules().Passes() == 0:
		return Verdict{Better: better, Risk: 100, Hopeless: true}
	}
	wins, moves := c.gains(better, move)
	found := Verdict{Better: better, Hopeless: hopeless}
	switch {
	case wins.sum < 0:
		return sound
	case hopeless:
		// That it gave up a chance is certain, even one too small for the guesses to meet.
		found.Risk = max(1, wins.hundredths())
	case c.isClear(wins):
		found.Risk = wins.hundredths()
	}
	if c.isClear(moves) {
		found.Regret = moves.hundredths()
	}
	if found.Risk == 0 && found.Regret == 0 {
		return sound
	}
	return found
}

// ToAvoid returns a removal on offer that is clearly worse than the chosen move, or zero.
func (c *Coach) ToAvoid(chosen engine.Move) (engine.Move, Verdict) {
	if c.isFreeKing(chosen) {
		return 0, Verdict{}
	}
	for _, move := range c.movesByAppeal() {
		if move == chosen || move.Cards() == nil {
			continue
		}
		if found := c.Judge(move); found.Better != nil {
			return move, found
		}
	}
	return 0, Verdict{}
}

// lineInsteadOf returns the coach's moves up to the first that really differs from a
// move, or none if the coach makes that move too.
//
// One move is not always enough. The coach may begin with one that decides nothing,
// such as a king. Each guess would then make the real decision knowing its own order,
// and beside that even the best fair move would look like a slip.
func (c *Coach) lineInsteadOf(move engine.Move) (line engine.Log) {
	ahead := Coach{view: c.view, search: c.search, endings: c.endings}
	for next := c.Choose(); next != move; next = ahead.Choose() {
		line = append(line, next)
		if !c.commute(next, move) {
			return c.withDecisionFirst(line)
		}
		_ = ahead.game.Play(next) // The engine has listed it.
		if ahead.seen() != c.seen() || isOver(&ahead.game) {
			return line
		}
		ahead.guesses, ahead.tried = nil, 0
	}
	return nil
}

// commute reports whether a removal and another move, both legal, can be made in
// either order. They can if they share no card and one leaves the piles alone.
func (c *Coach) commute(removal, other engine.Move) bool {
	cards := removal.Cards()
	for _, card := range other.Cards() {
		if slices.Contains(cards, card) {
			return false
		}
	}
	return cards != nil && (c.leavesPilesAlone(removal) || c.leavesPilesAlone(other))
}

func (c *Coach) leavesPilesAlone(move engine.Move) bool {
	cards := move.Cards()
	return cards != nil && c.inPyramid(cards...) == len(cards)
}

// withDecisionFirst brings a line's last move to the front, if that changes nothing,
// since that is the move to tell the player.
func (c *Coach) withDecisionFirst(line engine.Log) engine.Log {
	last, before := line[len(line)-1], line[:len(line)-1]
	for _, move := range before {
		if !c.commute(move, last) {
			return line
		}
	}
	if next := after(c.game, last); !slices.Contains(c.game.LegalMoves(), last) || isOver(&next) {
		return line
	}
	return append(engine.Log{last}, before...)
}

func (c *Coach) isBestInAFew(move engine.Move) bool {
	for _, g := range c.winnableGuesses(fewGuesses) {
		if c.excess(&g, move) > 0 {
			return false
		}
	}
	return true
}

// gains returns what a line gains over a move in each guess: in wins, and in
// moves where both win.
func (c *Coach) gains(better engine.Log, move engine.Move) (wins, moves sample) {
	for _, g := range c.winnableGuesses(manyGuesses) {
		with, without := c.endingThrough(&g, better...), c.endingThrough(&g, move)
		switch {
		case !with.lost && !without.lost:
			moves.add(without.cost() - with.cost())
		case !with.lost:
			wins.add(1)
		case !without.lost:
			wins.add(-1)
		}
	}
	wins.count = c.tried
	return wins, moves
}

// sample sums up whole numbers, one from each guess.
type sample struct{ count, sum, squares int }

func (s *sample) add(n int) { s.count, s.sum, s.squares = s.count+1, s.sum+n, s.squares+n*n }

// hundredths is the mean, rounded, of a sample whose sum is not negative.
func (s sample) hundredths() int { return (100*s.sum + s.count/2) / max(1, s.count) }

// isClear reports whether a mean is above 0 by more than chance would explain: by
// two standard errors, or by anything at all when nothing was guessed.
func (c *Coach) isClear(s sample) bool {
	if s.sum <= 0 || c.knowsTheOrder() {
		return s.sum > 0
	}
	// This is mean² > 2² × variance / count, multiplied out.
	return s.count >= fewGuesses && s.sum*s.sum*(s.count-1) > 4*(s.count*s.squares-s.sum*s.sum)
}

// isOver reports a game that is won, or has lost its pyramid short of its goal.
func isOver(game *engine.Game) bool { return game.Lacking() == 0 || game.CardsLeft() == 0 }
