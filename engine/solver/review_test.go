package solver_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// mistakesByDefinition solves every position of a log that has no undo. It checks
// each better move that the review names, since there may be several.
func mistakesByDefinition(t *testing.T, game engine.Game, log engine.Log, named []solver.Mistake) (mistakes []solver.Mistake) {
	t.Helper()
	var s solver.Solver
	for i, before := 0, distance(t, &s, game); i < len(log) && before != noWin; i++ {
		after := distance(t, &s, played(game, log[i]))
		mistake := solver.Mistake{At: i + 1, Move: log[i], Lost: after == noWin}
		if !mistake.Lost {
			mistake.Cost = 1 + after - before
		}
		if mistake.Lost || mistake.Cost > 0 {
			if n := len(mistakes); n < len(named) && named[n].At == i+1 && distance(t, &s, played(game, named[n].Better)) == before-1 {
				mistake.Better = named[n].Better
			}
			mistakes = append(mistakes, mistake)
		}
		game, before = played(game, log[i]), after
	}
	return mistakes
}

func played(game engine.Game, move engine.Move) engine.Game {
	if err := game.Play(move); err != nil {
		panic(err)
	}
	return game
}

func TestReviewAgreesWithSolvingEveryPosition(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, won, lost := rand.New(rand.NewPCG(5, 0)), 0, 0
	for seed := range uint64(40) {
		start := engine.NewGame(engine.Shuffle(seed), allRules[seed%4])
		end, log := wander(start, random, 0, false)
		got := must(s.Review(t.Context(), fixtures.Setup(start.Deck(), start.Rules(), engine.Clear), log))
		want := solver.Review{Outcome: solver.Unwinnable, Par: par(t, &s, start.Deck(), start.Rules()), Complete: true}
		if want.Par > 0 {
			want.Outcome, want.Mistakes = solver.Winnable, mistakesByDefinition(t, start, log, got.Mistakes)
		}
		if n := len(want.Mistakes); n > 0 && want.Mistakes[n-1].Lost {
			want.LostAt = want.Mistakes[n-1].At
			lost++
		}
		if end.Status() == engine.Won {
			won++
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s, %v:\n got %+v\nwant %+v", describe(start), log, got, want)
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
		for _, m := range must(s.Review(t.Context(), fixtures.Setup(engine.Shuffle(1), engine.Classic, engine.Clear), must(engine.ParseLog(text)))).Mistakes {
			got = append(got, detour{m.At, m.Cost})
			if !m.Undone {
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
		end, log := wander(start, random, 0, false)
		if undos := undosToWinnable(t, &s, end); distance(t, &s, end) == noWin && undos > 0 && len(log)-undos > 20 {
			return start.Deck(), log
		}
	}
}

func TestALosingMoveTakenBackDidNotLose(t *testing.T) {
	var s solver.Solver
	deck, log := lostGame(t)
	lostAt := must(s.Review(t.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), log)).LostAt
	mended := append(slices.Clone(log[:lostAt]), engine.Undo)
	if got := must(s.Review(t.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), mended)); got.LostAt != 0 {
		t.Errorf("taken back: lost at %d", got.LostAt)
	}
	if got := must(s.Review(t.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), append(mended, log[lostAt-1]))); got.LostAt != lostAt+2 {
		t.Errorf("made again: lost at %d, want %d", got.LostAt, lostAt+2)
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
	review := must(s.Review(t.Context(), fixtures.Setup(game.Deck(), game.Rules(), engine.Clear), log))
	total := 0
	for _, mistake := range review.Mistakes {
		total += mistake.Cost
	}
	if !review.Complete || review.Par != 65 || total != len(log)-review.Par {
		t.Errorf("complete: %v; costs add up to %d over par %d in %d moves", review.Complete, total, review.Par, len(log))
	}
}

func TestReviewRefusesAnIllegalLog(t *testing.T) {
	_, err := new(solver.Solver).Review(t.Context(), fixtures.Setup(engine.Shuffle(1), engine.Classic, engine.Clear), engine.Log{engine.Draw, engine.Reset})
	if _, ok := errors.AsType[*engine.IllegalMoveError](err); !ok {
		t.Errorf("error %v, want an illegal move", err)
	}
}
