//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/drill"
)

// nextDrill takes a seed, the drill's number, a pattern or "", and a level or 0.
func nextDrill(args []js.Value) (any, error) {
	series := drill.Series{Seed: uint64(args[0].Float()), Pattern: args[2].String(), Level: args[3].Int()}
	return answer(series.Drill(context.Background(), args[1].Int()))
}

func lesson(args []js.Value) (any, error) {
	return answer(drill.LessonOn(context.Background(), args[0].String()))
}

func lossDrill(q question) (any, error) {
	made, found, err := drill.FromLoss(context.Background(), &coach, q.setup, q.log)
	if !found {
		return object{}, err
	}
	value, err := answer(made, nil)
	return object{"drill": value}, err
}

func grade(q question) (any, error) { return object{"grade": solver.Difficulty(q.setup)}, nil }
