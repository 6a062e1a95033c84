// Package search decides, exactly, whether a position can be won and in how few moves.
//
// The relaxed game, in which every stock card is in reach, is solved first. It decides
// whether a game with unlimited passes can be won, and it cuts and guides an A* search
// of the real one. docs/inside/solver.md gives each cut with its reason, and bound.go
// and goal.go those of the bound and of other goals.
package search

import (
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/engine"
)

// pollEvery is how many positions pass between looks at the context.
const pollEvery = 1 << 10

// Search is the state of one of the solver's calls, from [Search.Begin] to [Search.End],
// and the memory kept for the next.
type Search struct {
	layout
	aim
	meter

	// planning is set once the plans are those of this call's pyramid and goal.
	planning   bool
	plans      plans
	countTable countTable

	wanted winKind
	// kings is those in the pyramid where the search began.
	kings pyramidSet
	// unseen is the stock cards whose order the search may choose. See SomeOrderWins.
	unseen   stockSet
	visited  table
	frontier frontier
}

// meter stops a call when its budget is spent or its context is done. From then
// on every search of that call finds nothing, which must be read as "unknown".
type meter struct {
	ctx           context.Context
	err           error
	budget, spent int
	stopped       bool
	// watch, unless it is nil, is told the positions examined, of which earlier are from before the last Reorder.
	watch   func(positions int)
	earlier int
}

// spend pays for one position, and reports whether the search may go on.
func (m *meter) spend() bool {
	if m.spent%pollEvery == 0 && m.err == nil {
		m.poll()
	}
	m.spent++
	m.stopped = m.err != nil || m.budget > 0 && m.spent > m.budget
	return !m.stopped
}

func (m *meter) poll() {
	if m.err = m.ctx.Err(); m.watch != nil {
		m.watch(m.earlier + m.spent)
	}
}

// ErrUnseen refuses a game whose stock is not all known, since a search needs its order.
var ErrUnseen = errors.New("the stock has unseen cards, and this needs them all")

// Begin starts a call about a game's setup. A budget of 0 is no limit.
func (s *Search) Begin(ctx context.Context, budget int, game *engine.Game) {
	s.deal(game.Deck(), game.Rules())
	s.AimAt(game.Goal())
	err := game.Err()
	if game.Unseen() != 0 {
		err = ErrUnseen
	}
	s.meter = meter{ctx: ctx, budget: budget, err: err, stopped: err != nil}
}

// Watch has a function told, now and then, how many positions the call has examined.
func (s *Search) Watch(tell func(positions int)) { s.watch = tell }

// Reorder starts a search of the same pyramid with its stock in another order. The
// plans stay, and the budget starts again unless it has already run out.
func (s *Search) Reorder(deck engine.Deck) {
	s.deal(deck, s.rules)
	if !s.stopped {
		s.earlier, s.spent = s.earlier+s.spent, 0
	}
}

// End lets go of the call's context. Its error is the context's, or that of a wrong setup.
func (s *Search) End() error {
	s.ctx, s.watch = nil, nil
	return s.err
}

// Stopped reports that the call was cut short, so that a win not found may yet exist.
func (s *Search) Stopped() bool { return s.stopped }

// Winnable reports whether it found that a position can be won.
func (s *Search) Winnable(position engine.Position) bool {
	relaxedIsExact := s.passes == 0 && !s.hasTargets()
	return s.winsRelaxed(position) && (relaxedIsExact || s.findWin(position, anyWin) != 0) && !s.stopped
}

// Solve returns a shortest win, if it finds one.
func (s *Search) Solve(game *engine.Game) (win engine.Log, found bool) {
	if !s.winsRelaxed(game.Position()) {
		return nil, false
	}
	end := s.findWin(game.Position(), shortestWin)
	if end == 0 {
		return nil, false
	}
	return s.logTo(end, *game), true
}
