//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine/solver"
)

// The budget keeps a search within a phone's memory. Past it the answer is "unknown". No
// context ends a search here: the page does, by ending its worker.
var coach = solver.Solver{Budget: 4_000_000}

func winnable(q question) (any, error) {
	game, err := q.setup.Replay(q.log)
	if err != nil {
		return nil, err
	}
	outcome, err := coach.Winnable(context.Background(), game)
	return object{"outcome": string(outcome)}, err
}

func hint(q question) (any, error) {
	game, err := q.setup.Replay(q.log)
	if err != nil {
		return nil, err
	}
	return answer(coach.Hint(context.Background(), game))
}

func fairHint(q question) (any, error) {
	return answer(coach.FairHint(context.Background(), q.setup, q.log))
}

func loss(q question) (any, error) { return answer(coach.Loss(context.Background(), q.setup, q.log)) }

// memo lets the page have a game reviewed move by move.
var memo solver.Memo

func review(q question) (any, error) {
	return answer(coach.Review(context.Background(), q.setup, q.log, solver.ReviewOptions{Progress: q.tell, Memo: &memo}))
}

func blind(q question) (any, error) {
	return answer(coach.PlayBlind(context.Background(), q.setup, q.tell))
}

func (q question) tell(share float64) {
	if q.onProgress.Truthy() {
		q.onProgress.Invoke(share)
	}
}

// answer hands the page what the solver found, as that marshals itself.
func answer(found interface{ MarshalJSON() ([]byte, error) }, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	text, err := found.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return js.Global().Get("JSON").Call("parse", string(text)), nil
}
