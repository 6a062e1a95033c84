//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine"
)

// maxTextBytes leaves room for a deck or the longest log among any comments.
const maxTextBytes = 256 << 10

// parseDeck and parseLog give canonical text, or a "refusal" from which the page words its own.
func parseDeck(args []js.Value) (any, error) {
	return parse(args[0].String(), "deck", "not_a_card", engine.ParseDeck), nil
}

func parseLog(args []js.Value) (any, error) {
	return parse(args[0].String(), "log", "not_a_move", engine.ParseLog), nil
}

func parse[T interface{ String() string }](text, name, wrongEntry string, read func(string) (T, error)) object {
	if len(text) > maxTextBytes {
		return object{"refusal": object{"reason": "too_long"}}
	}
	value, err := read(text)
	if err != nil {
		return object{"refusal": describeRefusal(err, wrongEntry)}
	}
	return object{name: value.String()}
}

func describeRefusal(err error, wrongEntry string) object {
	if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
		return object{"reason": wrongEntry, "text": syntax.Text, "at": syntax.At, "line": syntax.Line, "column": syntax.Column}
	}
	switch wrong, ok := errors.AsType[*engine.WrongCardsError](err); {
	case !ok:
		return object{"reason": "too_long"}
	case wrong.Count > 0:
		return object{"reason": "wrong_cards", "count": wrong.Count, "missing": texts(wrong.Missing), "repeated": texts(wrong.Repeated)}
	}
	return object{"reason": "empty"}
}

func parseGoal(args []js.Value) (any, error) {
	goal, err := goalOf(args[0])
	return object{"goal": goal.String()}, err
}

func pyramidKey(args []js.Value) (any, error) {
	deck, err := engine.ParseDeck(args[0].String())
	return deck.PyramidKey(), err
}
