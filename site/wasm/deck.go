//go:build js && wasm

package main

import (
	"errors"
	"strconv"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine"
)

// maxDeckBytes leaves room for a deck among any comments.
const maxDeckBytes = 256 << 10

// parseDeck takes a string or a file's bytes. A failure has "error" in English,
// and "refusal", from which the page words its own.
func parseDeck(args []js.Value) (object, error) {
	text := textOf(args[0])
	if len(text) > maxDeckBytes {
		return object{
			"error":   "a deck may take at most " + strconv.Itoa(maxDeckBytes>>10) + " KiB",
			"refusal": object{"reason": "too_long", "limit": maxDeckBytes},
		}, nil
	}
	parse := engine.ParseDeck
	if args[0].Type() == js.TypeString {
		parse = engine.ParseDeck
	}
	deck, err := parse(text)
	if err != nil {
		return object{"error": err.Error(), "refusal": describeRefusal(err)}, nil //nolint:nilerr // The failure is the answer.
	}
	return object{"deck": deck.String()}, nil
}

func textOf(value js.Value) string {
	if value.Type() == js.TypeString {
		return value.String()
	}
	content := make([]byte, min(value.Length(), maxDeckBytes+1))
	js.CopyBytesToGo(content, value)
	return string(content)
}

func describeRefusal(err error) object {
	if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
		return object{"reason": "not_a_card", "text": syntax.Text, "at": syntax.At, "line": syntax.Line, "column": syntax.Column}
	}
	if wrong, ok := errors.AsType[*engine.WrongCardsError](err); ok && wrong.Count > 0 {
		return object{"reason": "wrong_cards", "count": wrong.Count, "missing": texts(wrong.Missing), "repeated": texts(wrong.Repeated)}
	}
	return object{"reason": "empty"}
}
