//go:build js && wasm

// Command wasm gives the site the engine, as functions on globalThis.pyramid.
//
// The functions keep no state: each takes a game as its deck, rules and log, in
// text, and last of all its goal unless that is "clear". One that cannot read its
// input returns {error: "why"}. To stay small, the program does without fmt and
// encoding/json.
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
		"parseLog":  export(parseLog),
		"parseGoal": export(parseGoal),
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
	goal  engine.Goal
	log   engine.Log
}

func (r record) setup() engine.Setup {
	setup, _ := engine.NewSetup(r.deck, r.rules, r.goal) // Its parts have been parsed.
	return setup
}

func withGame(call func(record) (object, error)) func([]js.Value) (object, error) {
	return func(args []js.Value) (object, error) {
		r, err := recordOf(args, 3)
		if err != nil {
			return nil, err
		}
		return call(r)
	}
}

func recordOf(args []js.Value, goalIndex int) (record, error) {
	deck, rules, badDeal := dealOf(args)
	log, badLog := engine.ParseLog(args[2].String())
	goal, badGoal := goalAt(args, goalIndex)
	return record{deck, rules, goal, log}, errors.Join(badDeal, badGoal, badLog)
}

func dealOf(args []js.Value) (engine.Deck, engine.Rules, error) {
	deck, badDeck := engine.ParseDeck(args[0].String())
	rules, badRules := engine.ParseRules(args[1].String())
	return deck, rules, errors.Join(badDeck, badRules)
}

func goalAt(args []js.Value, index int) (engine.Goal, error) {
	if index >= len(args) || !args[index].Truthy() {
		return engine.Clear, nil
	}
	return engine.ParseGoal(args[index].String())
}

func parseLog(args []js.Value) (object, error) {
	log, err := engine.ParseLog(args[0].String())
	return object{"log": log.String()}, err
}

func parseGoal(args []js.Value) (object, error) {
	goal, err := goalAt(args, 0)
	return object{"goal": goal.String()}, err
}
