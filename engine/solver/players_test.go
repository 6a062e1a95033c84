package solver_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

var benchDeals = flag.Int("deals", 200, "how many deals the benchmarks of par, goals and the fair coach take")

// player is a simulated one. Left to itself, it takes the first removal that it notices.
type player struct {
	name string
	// takesHints is the share of its moves that follow the fair hint, and overlooks the
	// share of the removals on offer that it misses otherwise.
	takesHints, overlooks float64
}

// simulate plays a deal until it is won or blocked.
func simulate(tb testing.TB, s *solver.Solver, deck engine.Deck, rules engine.Rules, random *rand.Rand, p player) (log engine.Log) {
	tb.Helper()
	for game := engine.NewGame(deck, rules); game.Status() == engine.Playing; {
		legal := game.LegalMoves()
		move := legal[len(legal)-1]
		for _, removal := range legal[:len(legal)-1] {
			if random.Float64() >= p.overlooks {
				move = removal
				break
			}
		}
		if len(legal) > 1 && random.Float64() < p.takesHints {
			if hint := must(s.FairHint(tb.Context(), fixtures.Setup(deck, rules, engine.Clear), log)); hint.Move != 0 {
				move = hint.Move
			}
		}
		game, log = played(game, move), append(log, move)
	}
	return log
}
