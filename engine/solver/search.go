package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// pollEvery is how many positions pass between looks at the context.
const pollEvery = 1 << 10

// search is the state of one call on a [Solver], and the memory kept for the next.
type search struct {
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
	// unseen is the stock cards whose order the search may choose. See someOrderWins.
	unseen   stockSet
	visited  table
	frontier frontier
}

// meter stops a call when its budget is spent or its context is done. From then
// on every search of that call finds nothing, which must be read as [Unknown].
type meter struct {
	ctx           context.Context
	err           error
	budget, spent int
	stopped       bool
}

// spend pays for one position, and reports whether the search may go on.
func (m *meter) spend() bool {
	if m.spent%pollEvery == 0 && m.err == nil && m.ctx != nil {
		m.err = m.ctx.Err()
	}
	m.spent++
	m.stopped = m.err != nil || m.budget > 0 && m.spent > m.budget
	return !m.stopped
}

func (s *search) begin(ctx context.Context, budget int, game *engine.Game) {
	if err := game.Err(); err != nil {
		*game = engine.NewGame(engine.Shuffle(0), engine.Classic)
		defer func() { s.err, s.stopped = err, true }()
	}
	s.deal(game.Deck(), game.Rules())
	s.aimAt(game.Goal())
	s.meter = meter{ctx: ctx, budget: budget}
}

// reorder starts a search of the same pyramid with its stock in another order. The
// plans stay, and the budget starts again unless it has already run out.
func (s *search) reorder(deck engine.Deck) {
	s.deal(deck, s.rules)
	if !s.stopped {
		s.spent = 0
	}
}

// end lets go of the call's context, and returns its error if that stopped it.
func (s *search) end() error {
	s.ctx = nil
	return s.err
}

func (s *search) outcome(won bool) Outcome {
	switch {
	case s.stopped:
		return Unknown
	case won:
		return Winnable
	}
	return Unwinnable
}

func (s *search) winnable(position engine.Position) Outcome {
	relaxedIsExact := s.rules.Passes() == 0 && !s.hasTargets()
	return s.outcome(s.winsRelaxed(position) && (relaxedIsExact || s.findWin(position, anyWin) != 0))
}

func (s *search) solve(game *engine.Game) Solution {
	var win nodeID
	if s.winsRelaxed(game.Position()) {
		win = s.findWin(game.Position(), shortestWin)
	}
	if win == 0 {
		return Solution{Outcome: s.outcome(false)}
	}
	return Solution{Outcome: Winnable, Log: s.logTo(win, *game)}
}
