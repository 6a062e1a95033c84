//go:build js && wasm

package main

import (
	"errors"
	"strings"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine"
)

// replay gives the view after a log or, with "illegal", before its first illegal move.
func replay(q question) (any, error) {
	game, err := q.setup.Replay(q.log)
	return describeReplay(&game, err), nil
}

func describeReplay(game *engine.Game, err error) object {
	answer := object{"view": view(game), "progress": object{
		"lacking": game.Lacking(),
		"seen":    texts(game.CardsAt(game.Seen())),
	}}
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		answer["illegal"] = describeIllegal(game, illegal)
	}
	return answer
}

// describeIllegal gives the parts from which the page words a refusal. The game
// is as it stood before the move.
func describeIllegal(game *engine.Game, illegal *engine.IllegalMoveError) object {
	answer := object{"at": illegal.At, "reason": illegal.Reason, "why": illegal.Why}
	if card, under, found := game.OutOfPlay(illegal.Move); found {
		answer["card"], answer["by"] = card.String(), texts(under)
	}
	switch cards := illegal.Move.Cards(); illegal.Reason {
	case "not_a_king":
		answer["card"] = cards[0].String()
	case "wrong_sum":
		answer["sum"] = cards[0].Rank() + cards[1].Rank()
	}
	return answer
}

func view(game *engine.Game) object {
	at := game.Position()
	return object{
		"status":    string(game.Status()),
		"moves":     game.Moves(),
		"cardsLeft": game.CardsLeft(),
		"canUndo":   game.CanUndo(),
		"pass":      at.Pass,
		"pyramid":   texts(game.CardsAt(at.Pyramid)),
		"open":      texts(game.CardsAt(at.Open())),
		"stock":     texts(game.CardsAt(at.Stock)),
		"waste":     texts(game.CardsAt(at.Waste)),
		"legal":     texts(game.LegalMoves()),
	}
}

var splitter = js.Global().Get("String").Get("prototype").Get("split")

// texts gives an array of strings. Crossing into JavaScript is slow, so they go over as one.
func texts[T interface{ String() string }](items []T) any {
	if len(items) == 0 {
		return []any{}
	}
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return splitter.Call("call", strings.Join(words, " "), " ")
}
