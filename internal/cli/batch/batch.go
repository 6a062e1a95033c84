// Package batch solves many decks on several cores, and hands back the results
// in the decks' order.
package batch

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

const (
	// chunkSize decks go to a worker at once: some take only microseconds.
	chunkSize = 16
	// chunksAhead for each worker may wait behind a slow one.
	chunksAhead = 8
)

// Job is the work to do on every deck.
type Job struct {
	Decks []engine.Deck
	Rules engine.Rules
	Goal  engine.Goal
	solver.Question
	// Workers is at least 1. The results do not depend on it.
	Workers int
}

type chunk struct {
	decks   []engine.Deck
	results chan []solver.Answer
}

// Run calls report with each deck's index and result, in order and from one
// goroutine. It stops at the first error, from report or ctx.
func (j Job) Run(ctx context.Context, report func(index int, result solver.Answer) error) error {
	group, ctx := errgroup.WithContext(ctx)
	toSolve, toReport := make(chan chunk), make(chan chunk, chunksAhead*j.Workers)
	group.Go(func() error { return j.divide(ctx, toReport, toSolve) })
	for range j.Workers {
		group.Go(func() error { return j.work(ctx, toSolve) })
	}
	group.Go(func() error { return collect(ctx, toReport, report) })
	return group.Wait()
}

// divide sends every chunk to each of the queues.
func (j Job) divide(ctx context.Context, queues ...chan<- chunk) error {
	for _, queue := range queues {
		defer close(queue)
	}
	for decks := range slices.Chunk(j.Decks, chunkSize) {
		next := chunk{decks, make(chan []solver.Answer, 1)}
		for _, queue := range queues {
			select {
			case queue <- next:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	return nil
}

func (j Job) work(ctx context.Context, chunks <-chan chunk) (err error) {
	var s solver.Solver
	for next := range chunks {
		results := make([]solver.Answer, len(next.decks))
		for i, deck := range next.decks {
			results[i], err = j.solve(ctx, &s, deck)
			if err != nil {
				return err
			}
		}
		next.results <- results
	}
	return nil
}

func (j Job) solve(ctx context.Context, s *solver.Solver, deck engine.Deck) (solver.Answer, error) {
	setup, err := engine.NewSetup(deck, j.Rules, j.Goal)
	if err != nil {
		return solver.Answer{}, err
	}
	return s.Answer(ctx, setup, j.Question)
}

func collect(ctx context.Context, chunks <-chan chunk, report func(int, solver.Answer) error) error {
	index := 0
	for next := range chunks {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case results := <-next.results:
			for _, result := range results {
				if err := report(index, result); err != nil {
					return err
				}
				index++
			}
		}
	}
	return nil
}
