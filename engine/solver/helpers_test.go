package solver_test

import (
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/search"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setupOf(deck engine.Deck, rules engine.Rules) engine.Setup {
	return fixtures.Setup(deck, rules, engine.Clear)
}

func reviewOf(tb testing.TB, s *solver.Solver, setup engine.Setup, log engine.Log) solver.Review {
	tb.Helper()
	return must(s.Review(tb.Context(), setup, log, solver.ReviewOptions{}))
}

func rowsWith(review solver.Review, wanted func(solver.Row) bool) (rows []solver.Row) {
	for _, row := range review.Rows {
		if wanted(row) {
			rows = append(rows, row)
		}
	}
	return rows
}

func mistakesOf(review solver.Review) []solver.Row {
	return rowsWith(review, func(row solver.Row) bool { return row.Hindsight.IsMistake() })
}

func choicesOf(review solver.Review) []solver.Row {
	return rowsWith(review, func(row solver.Row) bool { return row.Fair.Better != 0 })
}

func momentsOf(review solver.Review) []solver.Row {
	return rowsWith(review, func(row solver.Row) bool { return row.Moment != nil })
}

// beginsWith reports whether a review's rows start with those of one that was cut short, which marks no moment.
func beginsWith(whole, part solver.Review) bool {
	return len(part.Rows) <= len(whole.Rows) && slices.EqualFunc(whole.Rows[:len(part.Rows)], part.Rows, func(a, b solver.Row) bool {
		a.Moment = nil
		return reflect.DeepEqual(a, b)
	})
}

// searchOf is for what the solver's calls ask only of positions that they choose.
func searchOf(t *testing.T, game engine.Game) *search.Search {
	t.Helper()
	s := new(search.Search)
	s.Begin(t.Context(), 0, &game)
	return s
}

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
		game, log = games.Played(game, move), append(log, move)
	}
	return log
}
