//go:build js && wasm

package main

import (
	"cmp"
	"context"
	"errors"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

// These calls take the text of a position in place of a deck's, and a goal that may ask for the most.

// puzzle is a question about a position.
type puzzle struct {
	question
	most bool
}

func withPosition(call func(puzzle) (any, error)) func([]js.Value) (any, error) {
	return func(args []js.Value) (any, error) {
		rules, badRules := engine.ParseRules(args[1].String())
		log, badLog := engine.ParseLog(args[2].String())
		goal, most, badGoal := solver.ParseGoal(textOr(args[3], engine.Clear.String()))
		if err := cmp.Or(badRules, badGoal, badLog); err != nil {
			return nil, err
		}
		if len(args[0].String()) > maxTextBytes {
			return object{"refusal": object{"reason": "too_long", "part": "", "at": 0, "text": "", "count": 0}}, nil
		}
		setup, err := setupAt(engine.ParseLayout, args[0].String(), rules, goal)
		if bad, ok := errors.AsType[*engine.LayoutError](err); ok {
			return object{"refusal": object{"reason": bad.Reason, "part": bad.Part, "at": bad.At, "text": bad.Text, "count": bad.Count}}, nil
		}
		return call(puzzle{question{setup, log, args[4]}, most})
	}
}

func setupAt(parse func(string) (engine.Layout, error), text string, rules engine.Rules, goal engine.Goal) (engine.Setup, error) {
	layout, err := parse(text)
	if err != nil {
		return engine.Setup{}, err
	}
	return engine.NewSetupAt(layout, rules, goal)
}

func textOr(value js.Value, otherwise string) string {
	if !value.Truthy() {
		return otherwise
	}
	return value.String()
}

// lay is replay, with what a page needs to show a position and to ask for its unseen cards.
func lay(p puzzle) (any, error) {
	game, illegal := p.setup.Replay(p.log)
	laid := describeReplay(&game, illegal)
	laid["deck"], laid["unseen"] = game.Deck().String(), texts(game.CardsAt(game.Unseen()))
	laid["turnsUp"], laid["points"] = game.TurnedUp(), game.Points()
	position, err := answer(game.Layout(), nil)
	laid["position"] = position
	return laid, err
}

// tellEvery is how many positions pass between two words to the page, which are slow.
const tellEvery = 20_000

func steps(p puzzle) (any, error) {
	game, err := p.setup.Replay(p.log)
	if err != nil {
		return nil, err
	}
	told := 0
	progress := func(positions int) {
		if positions >= told+tellEvery {
			told = positions
			p.tell(float64(positions))
		}
	}
	return answer(coach.Answer(context.Background(), game.Onward(), solver.Question{Most: p.most, Explain: true, Progress: progress}))
}

func comesFrom(args []js.Value) (any, error) {
	layout, badLayout := engine.ParseLayout(args[0].String())
	deck, badDeck := engine.ParseDeck(args[1].String())
	return layout.ComesFrom(deck), cmp.Or(badLayout, badDeck)
}
