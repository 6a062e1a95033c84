package solver_test

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

// checkHindsight solves every position of a log that has no undo, and returns the move that lost.
func checkHindsight(t *testing.T, game engine.Game, log engine.Log, rows []solver.Row) (lostAt int) {
	t.Helper()
	var s solver.Solver
	before := games.Distance(t, &s, game)
	for i, move := range log {
		next, row := games.Played(game, move), rows[i]
		var want solver.Hindsight
		if before != games.NoWin {
			after := games.Distance(t, &s, next)
			want = solver.Hindsight{Cost: 1 + after - before}
			if after == games.NoWin {
				want, lostAt = solver.Hindsight{Lost: true}, i+1
			}
			// There may be several best moves.
			if games.Distance(t, &s, games.Played(game, row.Hindsight.Best)) == before-1 {
				want.Best = row.Hindsight.Best
			}
			before = after
		}
		if want.IsMistake() {
			want.Reason = cmp.Or(row.Hindsight.Reason, new(why.Reason))
		}
		if row.At != i+1 || row.Move != move || row.Hindsight != want {
			t.Errorf("%s, move %d: %+v, want %+v", games.Describe(game), i+1, row, want)
		}
		game = next
	}
	return lostAt
}

func TestReviewAgreesWithSolvingEveryPosition(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, won, lost := rand.New(rand.NewPCG(5, 0)), 0, 0
	for seed := range uint64(40) {
		start := engine.NewGame(engine.Shuffle(seed), games.AllRules[seed%4])
		end, log := games.Wander(start, random, 0, false)
		got := reviewOf(t, &s, setupOf(start.Deck(), start.Rules()), log)
		want, lostAt := par(t, &s, start.Deck(), start.Rules()), checkHindsight(t, start, log, got.Rows)
		if lostAt > 0 {
			lost++
		}
		if end.Status() == engine.Won {
			won++
		}
		if !got.Complete || got.Par != want || (got.Outcome == solver.Winnable) != (want > 0) || len(got.Rows) != len(log) || got.Loss.At != lostAt {
			t.Errorf("%s, %v: %+v, want par %d and the loss at %d", games.Describe(start), log, got, want, lostAt)
		}
		if loss := must(s.Loss(t.Context(), start.Setup(), log)); !reflect.DeepEqual(got.Loss, loss) || must(s.Hint(t.Context(), end)).Undos != loss.Undos {
			t.Errorf("%s, %v: the review has %+v, and alone it is %+v", games.Describe(start), log, got.Loss, loss)
		}
	}
	if won < 5 || lost < 5 {
		t.Errorf("%d games won and %d lost: want at least 5 of each", won, lost)
	}
}

func TestReviewOfDetours(t *testing.T) {
	type detour struct{ at, cost int }
	var s solver.Solver
	for text, want := range map[string][]detour{
		"":                   nil,
		"Kc Kh":              nil,
		"Kc U":               {{1, 2}},
		"Kc D D U U Kh":      {{2, 4}},
		"Kc D U Kh S Kh D U": {{1, 5}, {7, 2}},
		"D U D U Kc Kh U Kh": {{1, 4}, {6, 2}},
	} {
		var got []detour
		for _, m := range mistakesOf(reviewOf(t, &s, setupOf(engine.Shuffle(1), engine.Classic), must(engine.ParseLog(text)))) {
			got = append(got, detour{m.At, m.Hindsight.Cost})
			if m.Detour != m.Hindsight.Cost {
				t.Errorf("%q: %+v is not a detour", text, m)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: detours %v, want %v", text, got, want)
		}
	}
}

// lostGame is a game of a winnable deal that went wrong after some time.
func lostGame(t *testing.T) (engine.Deck, engine.Log) {
	t.Helper()
	var s solver.Solver
	for random := rand.New(rand.NewPCG(3, 0)); ; {
		start := engine.NewGame(engine.Shuffle(random.Uint64()), engine.Classic)
		end, log := games.Wander(start, random, 0, false)
		if undos := undosToWinnable(t, &s, end); games.Distance(t, &s, end) == games.NoWin && undos > 0 && len(log)-undos > 20 {
			return start.Deck(), log
		}
	}
}

func TestALosingMoveTakenBackDidNotLose(t *testing.T) {
	var s solver.Solver
	deck, log := lostGame(t)
	lostAt := reviewOf(t, &s, setupOf(deck, engine.Classic), log).Loss.At
	mended := append(slices.Clone(log[:lostAt]), engine.Undo)
	if got := reviewOf(t, &s, setupOf(deck, engine.Classic), mended); got.Loss.At != 0 {
		t.Errorf("taken back: lost at %d", got.Loss.At)
	}
	if got := reviewOf(t, &s, setupOf(deck, engine.Classic), append(mended, log[lostAt-1])); got.Loss.At != lostAt+2 {
		t.Errorf("made again: lost at %d, want %d", got.Loss.At, lostAt+2)
	}
}

// The log is near the limit of its length: it dithers, starts over, goes round
// the stock hundreds of times, and then wins.
func TestCostsOfALongWinAddUpToTheMovesOverPar(t *testing.T) {
	t.Parallel()
	s := solver.Solver{Budget: 2_000_000}
	game, random := engine.NewGame(engine.Shuffle(1), engine.Classic), rand.New(rand.NewPCG(6, 0))
	var log engine.Log
	play := func(move engine.Move) {
		if game.Play(move) == nil {
			log = append(log, move)
		}
	}
	for len(log) < 5000 {
		moves := append(game.LegalMoves(), engine.Undo, engine.Undo, engine.Restart)
		play(moves[random.IntN(len(moves))])
	}
	play(engine.Restart)
	for len(log) < 19_000 {
		play([]engine.Move{engine.Draw, engine.Draw, engine.Reset, engine.Undo}[random.IntN(4)])
	}
	for _, move := range must(s.Solve(t.Context(), game)).Log {
		play(move)
	}
	review := reviewOf(t, &s, setupOf(game.Deck(), game.Rules()), log)
	total := 0
	for _, row := range review.Rows {
		total += row.Hindsight.Cost
	}
	if !review.Complete || review.Par != 65 || total != len(log)-review.Par {
		t.Errorf("complete: %v; costs add up to %d over par %d in %d moves", review.Complete, total, review.Par, len(log))
	}
}
