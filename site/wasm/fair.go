//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

// The fair coach's answers hold codes and cards but no English: the page words them.

func loss(r record) (object, error) {
	found, err := coach.Loss(noContext, r.setup(), r.log)
	answer := object{
		"outcome": string(found.Outcome),
		"at":      found.At,
		"move":    moveText(found.Move),
		"wayBack": found.WayBack.String(),
		"price":   len(found.WayBack),
		"restart": len(found.WayBack) > 0 && found.WayBack[0] == engine.Restart,
	}
	if found.Outcome == solver.Unwinnable {
		answer["why"] = proofObject(&found.Why)
	}
	return answer, err
}

func fairHint(r record) (object, error) {
	found, err := coach.FairHint(noContext, r.setup(), r.log)
	answer := object{"outcome": string(found.Outcome), "move": moveText(found.Move)}
	if found.Move != 0 {
		answer["reason"] = reasonObject(&found.Reason)
	}
	if found.Avoid != 0 {
		answer["avoid"] = object{"move": found.Avoid.String(), "reason": reasonObject(&found.AvoidReason)}
	}
	return answer, err
}

// fairReview takes a game, and then perhaps a function to tell of its progress.
func fairReview(args []js.Value) (object, error) {
	r, err := recordOf(args, 4)
	if err != nil {
		return nil, err
	}
	found, err := coach.FairReview(noContext, r.setup(), r.log, progressAt(args, 3))
	choices, moments := make([]any, len(found.Choices)), make([]any, len(found.Moments))
	for i := range choices {
		choices[i] = choiceObject(&found.Choices[i])
	}
	for i := range moments {
		moment := choiceObject(&found.Moments[i].Choice)
		moment["reason"] = reasonObject(&found.Moments[i].Reason)
		moments[i] = moment
	}
	return object{
		"complete":   found.Complete,
		"skill":      found.Skill,
		"choices":    choices,
		"moments":    moments,
		"slipCost":   found.SlipCost,
		"luckCost":   found.LuckCost,
		"detourCost": found.DetourCost,
	}, err
}

// blind takes a deck and rules, and then perhaps a function to tell of its progress.
func blind(args []js.Value) (object, error) {
	deck, rules, badDeal := dealOf(args)
	goal, badGoal := goalAt(args, 3)
	if err := errors.Join(badDeal, badGoal); err != nil {
		return nil, err
	}
	game, err := coach.PlayBlind(noContext, record{deck, rules, goal, nil}.setup(), progressAt(args, 2))
	return object{"complete": game.Complete, "won": game.Won, "moves": len(game.Log), "log": game.Log.String()}, err
}

func progressAt(args []js.Value, index int) func(float64) {
	if index >= len(args) || args[index].Type() != js.TypeFunction {
		return nil
	}
	return func(share float64) { args[index].Invoke(share) }
}

func moveText(move engine.Move) string {
	if move == 0 {
		return ""
	}
	return move.String()
}

func choiceObject(c *solver.Choice) object {
	return object{"at": c.At, "move": c.Move.String(), "better": c.Better.String(), "risk": c.Risk, "regret": c.Regret}
}

func reasonObject(r *solver.Reason) object {
	reason := object{"code": r.Code, "cards": texts(r.Cards), "count": r.Count}
	if r.Proof != nil {
		reason["proof"] = proofObject(r.Proof)
	}
	return reason
}

func proofObject(p *solver.Proof) object {
	return object{
		"code": p.Code, "cards": texts(p.Cards),
		"stuck": texts(p.Stuck), "blocked": texts(p.Blocked), "reachable": p.Reachable, "needed": texts(p.Needed),
	}
}
