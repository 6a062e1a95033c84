//go:build js && wasm

package main

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine/solver"
)

// The budget keeps a search within a phone's memory. Past it the answer is "unknown".
var coach = solver.Solver{Budget: 4_000_000}

// noContext stays nil, which the solver allows. The page stops a search by ending its
// worker, and a real context would add the formatting of times to the download.
var noContext context.Context

func winnable(r record) (object, error) {
	game, err := r.setup().Replay(r.log)
	if err != nil {
		return nil, err
	}
	outcome, err := coach.Winnable(noContext, game)
	return object{"outcome": string(outcome)}, err
}

func hint(r record) (object, error) {
	game, err := r.setup().Replay(r.log)
	if err != nil {
		return nil, err
	}
	advice, err := coach.Hint(noContext, game)
	return object{
		"outcome":      string(advice.Outcome),
		"move":         advice.Move.String(),
		"movesToWin":   advice.MovesToWin,
		"undos":        advice.Undos,
		"undosUnknown": advice.UndosUnknown,
	}, err
}

func review(r record) (object, error) {
	found, err := coach.Review(noContext, r.setup(), r.log)
	mistakes := make([]any, len(found.Mistakes))
	for i, m := range found.Mistakes {
		mistakes[i] = object{
			"at": m.At, "move": m.Move.String(), "better": m.Better.String(),
			"cost": m.Cost, "lost": m.Lost, "undone": m.Undone,
		}
	}
	return object{
		"outcome":  string(found.Outcome),
		"par":      found.Par,
		"lostAt":   found.LostAt,
		"mistakes": mistakes,
		"complete": found.Complete,
	}, err
}
