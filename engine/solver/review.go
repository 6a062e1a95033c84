package solver

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// Review is the result of [Solver.Review].
type Review struct {
	// Outcome is that of the deal, and Par its fewest moves when it is [Winnable].
	Outcome Outcome
	Par     int
	// LostAt is the number in the log, from 1, of the move that lost the game. It
	// is 0 when none did: a losing move that was taken back is only a detour.
	LostAt int
	// Mistakes are in the log's order, and end with the move that lost the game.
	// In a complete review of a win their costs add up to the moves over par.
	Mistakes []Mistake
	// Complete is false when the budget ran out. What is reported is still
	// right, but a mistake, LostAt or Par may be missing.
	Complete bool
}

// Mistake is a move that cost moves against the best line, or lost the game.
type Mistake struct {
	// At is the move's number in the log, from 1.
	At   int
	Move engine.Move
	// Better begins a shortest win from the position before Move.
	Better engine.Move
	// Cost is how many moves longer it made the shortest win; 0 when Lost.
	Cost int
	// Lost marks the move after which the game could not be won.
	Lost bool
	// Undone marks a detour: Move and the Cost-1 entries after it were taken
	// back, or were the undos and restarts that did so. Better may then be Move.
	Undone bool
}

// Review compares a log with the best play. The error is an
// [*engine.IllegalMoveError] for an illegal log, and otherwise that of ctx.
func (s *Solver) Review(ctx context.Context, setup engine.Setup, log engine.Log) (Review, error) {
	game := setup.NewGame()
	line, err := standingLineOf(game, log)
	if err != nil {
		return Review{Outcome: Unknown}, err
	}
	s.search.begin(ctx, s.Budget, &game)
	reviewer := reviewer{search: &s.search, log: log, line: line, game: game, wins: map[engine.Position]engine.Log{}}
	reviewer.run()
	return reviewer.Review, s.search.end()
}

// reviewer walks along the standing line with a shortest win in hand.
type reviewer struct {
	Review
	search *search
	log    engine.Log
	line   standingLine

	game engine.Game
	best engine.Log
	// wins holds a shortest win from each position solved so far. A long log goes
	// round the stock through the same few.
	wins map[engine.Position]engine.Log
}

// run does the cheapest work first, so that a small budget still finds LostAt.
func (r *reviewer) run() {
	lost, known := r.search.firstLost(r.line.positions)
	if known && lost > 0 && lost < len(r.line.positions) {
		r.LostAt = r.line.moveNumbers[lost]
	}
	deal := r.search.solve(&r.game)
	r.Outcome, r.Par, r.best = deal.Outcome, len(deal.Log), deal.Log
	for i := 1; len(r.best) > 0; i++ {
		if i == len(r.line.positions) {
			r.noteDetour(r.line.moveNumbers[i-1], len(r.log))
			break
		}
		r.noteDetour(r.line.moveNumbers[i-1], r.line.moveNumbers[i]-1)
		r.judge(r.line.moveNumbers[i])
	}
	r.Complete = !r.search.stopped
}

// noteDetour records the log's entries from index start up to end, if any.
func (r *reviewer) noteDetour(start, end int) {
	if start < end {
		r.Mistakes = append(r.Mistakes, Mistake{At: start + 1, Move: r.log[start], Better: r.best[0], Cost: end - start, Undone: true})
	}
}

// judge makes the move with a number in the log. It leaves no best win when the move
// won or lost the game, or the search was stopped.
func (r *reviewer) judge(at int) {
	mistake := Mistake{At: at, Move: r.log[at-1], Better: r.best[0], Lost: at == r.LostAt}
	if mistake.Lost {
		r.Mistakes, r.best = append(r.Mistakes, mistake), nil
		return
	}
	_ = r.game.Play(mistake.Move) // The whole log has been replayed once.
	before := len(r.best)
	r.best = r.bestAfter(mistake.Move)
	mistake.Cost = 1 + len(r.best) - before
	if mistake.Cost > 0 && !r.search.stopped {
		r.Mistakes = append(r.Mistakes, mistake)
	}
}

// bestAfter returns a shortest win after the move just made.
func (r *reviewer) bestAfter(move engine.Move) engine.Log {
	if rest, ok := restOfWin(r.best, move, r.game); ok {
		return rest
	}
	position := positionIgnoringFreePasses(&r.game)
	if _, ok := r.wins[position]; !ok {
		r.wins[position] = r.search.solve(&r.game).Log
	}
	return r.wins[position]
}

// restOfWin takes a move that has just been made out of a shortest win from before
// it. If the rest still wins it is a shortest win, since no move saves more than itself.
func restOfWin(win engine.Log, move engine.Move, game engine.Game) (engine.Log, bool) {
	i := slices.Index(win, move)
	if i < 0 {
		return nil, false
	}
	rest := slices.Concat(win[:i], win[i+1:])
	return rest, i == 0 || isWin(game, rest)
}

func isWin(game engine.Game, log engine.Log) bool {
	for _, move := range log {
		if game.Play(move) != nil {
			return false
		}
	}
	return game.Lacking() == 0
}
