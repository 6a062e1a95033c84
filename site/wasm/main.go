//go:build js && wasm

// Command wasm gives the site the engine, as functions on globalThis.pyramid. Their
// types are in site/src/engine/types.ts.
//
// No answer depends on an earlier call. Those about a game take its deck, rules, log and goal,
// in text; a goal that is left out is "clear". One that cannot read its input returns
// {error: "why"}. The program stays within its budget by doing without fmt and encoding/json.
package main

import (
	"errors"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine"
)

type object = map[string]any

func main() {
	js.Global().Set("pyramid", object{
		"parseDeck":  export(parseDeck),
		"parseLog":   export(parseLog),
		"parseGoal":  export(parseGoal),
		"pyramidKey": export(pyramidKey),
		"replay":     export(withGame(replay)),
		"winnable":   export(withGame(winnable)),
		"hint":       export(withGame(hint)),
		"fairHint":   export(withGame(fairHint)),
		"loss":       export(withGame(loss)),
		"review":     export(withGame(review)),
		"blind":      export(withGame(blind)),
		"grade":      export(withGame(grade)),
		"lossDrill":  export(withGame(lossDrill)),
		"drill":      export(nextDrill),
		"lesson":     export(lesson),

		"lay":       export(withPosition(lay)),
		"steps":     export(withPosition(steps)),
		"comesFrom": export(comesFrom),

		"dealCommand":   export(dealCommand),
		"verifyCommand": export(verifyCommand),
		"solveCommand":  export(solveCommand),
		"reviewCommand": export(reviewCommand),
	})
	select {}
}

func export(call func(args []js.Value) (any, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		// An argument that is left out is undefined, as in JavaScript.
		var padded [5]js.Value
		copy(padded[:], args)
		answer, err := call(padded[:])
		if refused, ok := errors.AsType[refusal](err); ok {
			return object{"error": err.Error(), "code": refused.code}
		}
		if err != nil {
			return object{"error": err.Error()}
		}
		return answer
	})
}

// question is a game as the site keeps it, and perhaps a function to tell of a search's progress.
type question struct {
	setup      engine.Setup
	log        engine.Log
	onProgress js.Value
}

func withGame(call func(question) (any, error)) func([]js.Value) (any, error) {
	return func(args []js.Value) (any, error) {
		deck, badDeck := engine.ParseDeck(args[0].String())
		rules, badRules := engine.ParseRules(args[1].String())
		log, badLog := engine.ParseLog(args[2].String())
		goal, badGoal := goalOf(args[3])
		if err := errors.Join(badDeck, badRules, badGoal, badLog); err != nil {
			return nil, err
		}
		setup, err := engine.NewSetup(deck, rules, goal)
		if err != nil {
			return nil, err
		}
		return call(question{setup, log, args[4]})
	}
}

func goalOf(value js.Value) (engine.Goal, error) {
	return engine.ParseGoal(textOr(value, engine.Clear.String()))
}
