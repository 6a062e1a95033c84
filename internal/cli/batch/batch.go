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
	// MostPoints takes the place of Goal, and finds the most points that each deck allows.
	MostPoints bool
	// WinnableOnly skips the shortest win, and leaves each solution's log empty.
	WinnableOnly bool
	// Blind adds the coach's own game.
	Blind bool
	// Workers is at least 1. The results do not depend on it.
	Workers int
}

// Result is what a job found out about one deck.
type Result struct {
	solver.Solution
	// Points is what the solution earns.
	Points int
	// Blind is zero unless the job asks for it.
	Blind solver.BlindGame
}

type chunk struct {
	decks   []engine.Deck
	results chan []Result
}

// Run calls report with each deck's index and result, in order and from one
// goroutine. It stops at the first error, from report or ctx.
func (j Job) Run(ctx context.Context, report func(index int, result Result) error) error {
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
		next := chunk{decks, make(chan []Result, 1)}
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
		results := make([]Result, len(next.decks))
		for i, deck := range next.decks {
			results[i], err = j.Solve(ctx, &s, deck)
			if err != nil {
				return err
			}
		}
		next.results <- results
	}
	return nil
}

// Solve does the job's work on one deck.
func (j Job) Solve(ctx context.Context, s *solver.Solver, deck engine.Deck) (result Result, err error) {
	setup, err := engine.NewSetup(deck, j.Rules, j.Goal)
	if err != nil {
		return result, err
	}
	switch game := setup.NewGame(); {
	case j.MostPoints:
		result.Points, result.Solution, err = s.MostPoints(ctx, setup)
	case j.WinnableOnly:
		result.Outcome, err = s.Winnable(ctx, game)
	default:
		result.Solution, err = s.Solve(ctx, game)
		game, _ = setup.Replay(result.Log) // The solver's moves are legal.
		result.Points = game.Points()
	}
	if j.Blind && err == nil {
		result.Blind, err = s.PlayBlind(ctx, setup, nil)
	}
	return result, err
}

func collect(ctx context.Context, chunks <-chan chunk, report func(int, Result) error) error {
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
