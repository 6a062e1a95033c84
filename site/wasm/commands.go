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

// These calls are for /engine.js, and give what the commands' JSON does. Each takes one object,
// which site/src/engine/module.ts has checked, and in which decks, positions and logs are text.

// refusal is an error with the code that the API would give it.
type refusal struct {
	error
	code string
}

func refuse(code string, err error) error {
	if err == nil {
		return nil
	}
	return refusal{err, code}
}

func dealCommand(args []js.Value) (any, error) {
	deck, err := engine.Deal(args[0].Get("deal").Int())
	return texts(deck[:]), refuse("bad_request", err)
}

func verifyCommand(args []js.Value) (any, error) {
	setup, log, err := readGame(args[0])
	if err != nil {
		return nil, err
	}
	game, err := setup.Replay(log)
	verdict := object{"valid": err == nil, "moves": game.Moves(), "cardsLeft": game.CardsLeft(), "points": game.Points()}
	if game.Goal() != engine.Clear {
		verdict["lacking"] = game.Lacking()
	}
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		verdict["illegalAt"], verdict["reason"], verdict["message"] = illegal.At, illegal.Reason, illegal.Error()
	} else {
		verdict["status"] = string(game.Status())
	}
	if !args[0].Get("position").Truthy() {
		return verdict, nil
	}
	verdict["legalMoves"] = texts(game.LegalMoves())
	verdict["position"], err = answer(game.Layout(), nil)
	return verdict, err
}

func reviewCommand(args []js.Value) (any, error) {
	setup, log, err := readGame(args[0])
	if err != nil {
		return nil, err
	}
	if _, err := setup.Replay(log); err != nil {
		return nil, refuse("illegal_move", err)
	}
	return answer(coach.Review(context.Background(), setup, log, solver.ReviewOptions{Advise: true}))
}

func solveCommand(args []js.Value) (any, error) {
	request := args[0]
	rules, badRules := rulesOf(request)
	goal, most, badGoal := solver.ParseGoal(textOr(request.Get("goal"), engine.Clear.String()))
	if err := cmp.Or(badRules, badGoal); err != nil {
		return nil, refuse("bad_request", err)
	}
	isPosition := request.Get("deck").IsUndefined()
	parse, field, code := engine.ParseShortDeck, "deck", "bad_deck"
	if isPosition {
		parse, field, code = engine.ParseLayout, "position", "bad_position"
	}
	setup, err := setupAt(parse, request.Get(field).String(), rules, goal)
	if err != nil {
		return nil, refuse(code, err)
	}
	game := setup.NewGame()
	question := solver.Question{
		Most: most, Explain: isPosition || game.Unseen() != 0,
		WinnableOnly: request.Get("winnableOnly").Truthy(), Blind: request.Get("blind").Truthy(),
	}
	if err := question.Check(setup); err != nil {
		return nil, refuse("bad_request", err)
	}
	return answer(coach.Answer(context.Background(), setup, question))
}

func readGame(request js.Value) (engine.Setup, engine.Log, error) {
	rules, badRules := rulesOf(request)
	goal, badGoal := goalOf(request.Get("goal"))
	deck, badDeck := engine.ParseDeck(request.Get("deck").String())
	log, badLog := engine.ParseLog(request.Get("log").String())
	logCode := "bad_log"
	if errors.Is(badLog, engine.ErrLogTooLong) {
		logCode = "too_large"
	}
	if err := cmp.Or(refuse(logCode, badLog), refuse("bad_request", cmp.Or(badRules, badGoal)), refuse("bad_deck", badDeck)); err != nil {
		return engine.Setup{}, nil, err
	}
	setup, err := engine.NewSetup(deck, rules, goal)
	return setup, log, err
}

func rulesOf(request js.Value) (engine.Rules, error) {
	return engine.ParseRules(textOr(request.Get("rules"), engine.Classic.String()))
}
