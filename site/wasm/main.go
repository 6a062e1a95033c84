//go:build js && wasm

// Command wasm gives the site the engine, as functions on globalThis.pyramid.
//
// The functions keep no state: each takes a game as its deck, rules and log, in
// text. One that cannot read its input returns {error: "why"}. To stay small,
// the program does without fmt and encoding/json.
package main

import (
	"errors"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine"
)

type object = map[string]any

func main() {
	js.Global().Set("pyramid", object{
		"parseDeck": export(parseDeck),
		"replay":    export(withGame(replay)),
		"winnable":  export(withGame(winnable)),
		"hint":      export(withGame(hint)),
		"review":    export(withGame(review)),

		"loss":       export(withGame(loss)),
		"fairHint":   export(withGame(fairHint)),
		"fairReview": export(fairReview),
		"blind":      export(blind),
	})
	select {}
}

func export(call func(args []js.Value) (object, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer, err := call(args)
		if err != nil {
			return object{"error": err.Error()}
		}
		return answer
	})
}

// record is a game as the site keeps it.
type record struct {
	deck  engine.Deck
	rules engine.Rules
	log   engine.Log
}

func withGame(call func(record) (object, error)) func([]js.Value) (object, error) {
	return func(args []js.Value) (object, error) {
		r, err := recordOf(args)
		if err != nil {
			return nil, err
		}
		return call(r)
	}
}

func recordOf(args []js.Value) (record, error) {
	deck, badDeck := engine.ParseDeckUTF8(args[0].String())
	rules, badRules := engine.ParseRules(args[1].String())
	log, badLog := engine.ParseLogUTF8(args[2].String())
	return record{deck, rules, log}, errors.Join(badDeck, badRules, badLog)
}
