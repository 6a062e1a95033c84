package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

// budgets rise from 1 to more than any of these tests' calls needs.
func budgets() (all []int) {
	for budget := 1; budget < 5_000_000; budget += 1 + budget/2 {
		all = append(all, budget)
	}
	return all
}

// checkBudgets asks with more and more budget: each answer must be unknown, until
// one is the same as with no limit.
func checkBudgets[T any](t *testing.T, ask func(*solver.Solver) (T, error), unknown ...T) {
	t.Helper()
	want := must(ask(&solver.Solver{}))
	var s solver.Solver
	for _, s.Budget = range budgets() {
		got := must(ask(&s))
		if reflect.DeepEqual(got, want) {
			return
		}
		if !slices.ContainsFunc(unknown, func(u T) bool { return reflect.DeepEqual(got, u) }) {
			t.Fatalf("budget %d: %+v, want %+v or unknown", s.Budget, got, want)
		}
	}
	t.Fatalf("no budget gave %+v", want)
}

func TestOutOfBudgetIsUnknown(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 0))
	for _, rules := range games.AllRules {
		for seed := range uint64(12) {
			game, _ := games.Wander(engine.NewGame(engine.Shuffle(seed), rules), random, 28-2*int(seed), false)
			checkBudgets(t, func(s *solver.Solver) (solver.Outcome, error) { return s.Winnable(t.Context(), game) }, solver.Unknown)
			checkBudgets(t, func(s *solver.Solver) (solver.Solution, error) { return s.Solve(t.Context(), game) },
				solver.Solution{Outcome: solver.Unknown})
			checkBudgets(t, func(s *solver.Solver) (solver.Hint, error) { return s.Hint(t.Context(), game) },
				solver.Hint{Outcome: solver.Unknown}, solver.Hint{Outcome: solver.Unwinnable, UndosUnknown: true})
		}
	}
}

func TestASmallBudgetStopsTheSearch(t *testing.T) {
	s := solver.Solver{Budget: 3}
	if got := must(s.Solve(t.Context(), engine.NewGame(engine.Shuffle(1), engine.Classic))); got.Outcome != solver.Unknown {
		t.Errorf("got %+v", got)
	}
}

func TestAReviewOutOfBudgetIsPartOfTheWholeOne(t *testing.T) {
	t.Parallel()
	deck, log := lostGame(t)
	whole := reviewOf(t, new(solver.Solver), setupOf(deck, engine.Classic), log)
	var s solver.Solver
	var got solver.Review
	partial := 0
	for _, s.Budget = range budgets() {
		got = reviewOf(t, &s, setupOf(deck, engine.Classic), log)
		if got.Complete {
			break
		}
		partial++
		if !beginsWith(whole, got) || got.Skill != 0 || got.Loss.At != 0 && got.Loss.At != whole.Loss.At || got.Outcome != solver.Unknown && got.Par != whole.Par {
			t.Fatalf("budget %d: %+v is no part of %+v", s.Budget, got, whole)
		}
	}
	if partial == 0 || whole.Loss.At == 0 || !reflect.DeepEqual(got, whole) {
		t.Errorf("%d partial reviews, then %+v; want some, then the loss in %+v", partial, got, whole)
	}
}

// fuse is a context that is cancelled once it has been looked at so many times.
type fuse struct {
	context.Context
	looks int
}

func (f *fuse) Err() error {
	f.looks--
	if f.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellation(t *testing.T) {
	game := engine.NewGame(engine.Shuffle(2), engine.Classic)
	var s solver.Solver
	want := must(s.Solve(t.Context(), game))
	for looks := range 3 {
		solution, err := s.Solve(&fuse{t.Context(), looks}, game)
		hint, hintErr := s.Hint(&fuse{t.Context(), looks}, game)
		review, reviewErr := s.Review(&fuse{t.Context(), looks}, game.Setup(), want.Log, solver.ReviewOptions{})
		if solution.Outcome != solver.Unknown || hint.Outcome != solver.Unknown || review.Complete {
			t.Errorf("cancelled at look %d: %+v, %+v, %+v", looks, solution, hint, review)
		}
		for _, err := range []error{err, hintErr, reviewErr} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("cancelled at look %d: error %v", looks, err)
			}
		}
	}
	if outcome, err := s.Winnable(&fuse{t.Context(), 0}, game); outcome != solver.Unknown || !errors.Is(err, context.Canceled) {
		t.Errorf("Winnable, cancelled: %s, %v", outcome, err)
	}
	if got := must(s.Solve(t.Context(), game)); !reflect.DeepEqual(got, want) {
		t.Errorf("after cancellation: %+v, want %+v", got, want)
	}
}

func TestEarlierCallsChangeNothing(t *testing.T) {
	for _, budget := range []int{0, 3000} {
		used := solver.Solver{Budget: budget}
		for seed := range uint64(40) {
			game := engine.NewGame(engine.Shuffle(seed/2), games.AllRules[seed%4])
			fresh := solver.Solver{Budget: budget}
			if got, want := must(used.Solve(t.Context(), game)), must(fresh.Solve(t.Context(), game)); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %+v from a used solver, %+v from a new one", games.Describe(game), got, want)
			}
		}
	}
}

func TestARepeatedCardIsAnErrorInEveryCall(t *testing.T) {
	deck := engine.Shuffle(1)
	deck[51] = deck[50]
	var s solver.Solver
	for _, game := range []engine.Game{engine.NewGame(deck, engine.Classic), {}} {
		ctx, setup := t.Context(), game.Setup()
		outcome, errWinnable := s.Winnable(ctx, game)
		solution, errSolve := s.Solve(ctx, game)
		hint, errHint := s.Hint(ctx, game)
		_, most, errMost := s.MostPoints(ctx, setup)
		fairHint, errFairHint := s.FairHint(ctx, setup, nil)
		loss, errLoss := s.Loss(ctx, setup, nil)
		review, errReview := s.Review(ctx, setup, nil, solver.ReviewOptions{})
		blind, errBlind := s.PlayBlind(ctx, setup, nil)
		for i, err := range []error{errWinnable, errSolve, errHint, errMost, errFairHint, errLoss, errReview, errBlind} {
			if _, ok := errors.AsType[*engine.WrongCardsError](err); !ok {
				t.Errorf("call %d: error %v", i, err)
			}
		}
		outcomes := []solver.Outcome{outcome, solution.Outcome, hint.Outcome, most.Outcome, fairHint.Outcome, loss.Outcome, review.Outcome}
		if !slices.Equal(slices.Compact(outcomes), []solver.Outcome{solver.Unknown}) || blind.Complete {
			t.Errorf("outcomes %v, and the blind game %+v", outcomes, blind)
		}
	}
}
