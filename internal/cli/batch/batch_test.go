package batch_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/cli/batch"
)

func jobOf(decks, workers int) batch.Job {
	job := batch.Job{Workers: workers}
	for seed := range uint64(decks) {
		job.Decks = append(job.Decks, engine.Shuffle(seed))
	}
	return job
}

func TestResultsDoNotDependOnWorkers(t *testing.T) {
	const decks = 150
	var want []solver.Solution
	for _, deck := range jobOf(decks, 1).Decks {
		solution, err := new(solver.Solver).Solve(t.Context(), engine.NewGame(deck, engine.Classic))
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, solution)
	}
	for _, workers := range []int{1, 3, 20} {
		var got []solver.Solution
		err := jobOf(decks, workers).Run(t.Context(), func(index int, result solver.Answer) error {
			if index != len(got) {
				t.Errorf("%d workers: deck %d came in place %d", workers, index, len(got))
			}
			got = append(got, result.Solution)
			return nil
		})
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%d workers: error %v, or solutions other than those of one deck at a time", workers, err)
		}
	}
}

func TestAFailedReportStopsTheJob(t *testing.T) {
	full, reports := errors.New("disk full"), 0
	err := jobOf(2000, 2).Run(t.Context(), func(int, solver.Answer) error {
		reports++
		return full
	})
	if !errors.Is(err, full) || reports != 1 {
		t.Errorf("error %v after %d reports", err, reports)
	}
}

func TestCancellationStopsTheJob(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := jobOf(2000, 2).Run(ctx, func(index int, result solver.Answer) error {
		cancel()
		if result.Outcome == solver.Unknown {
			t.Errorf("deck %d was reported undecided", index)
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}
