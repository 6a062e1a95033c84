package solver

import (
	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/plainjson"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// The commands print this JSON, and the site reads it: see site/src/engine/types.ts.

type object = plainjson.Object

// MarshalJSON implements json.Marshaler. It gives what "pyramid solve --json" prints.
func (a Answer) MarshalJSON() ([]byte, error) {
	hasMoves := !a.asked.WinnableOnly
	return object{"winnable", a.Outcome == Winnable}.
		If(hasMoves && a.Unseen == 0, "par", len(a.Log)).
		If(hasMoves, "log", a.Log).
		If(a.asked.Most, "most", a.Most).
		If(hasMoves && a.hasPoints, "points", a.Points).
		If(a.Unseen > 0, "unseen", a.Unseen).
		If(hasMoves && a.Unseen > 0, "turnsUp", a.TurnsUp, "position", a.After).
		If(a.Why != nil, "why", a.Why).
		If(a.asked.Blind, "blind", a.Blind).
		If(a.Outcome == Unknown, "incomplete", true).MarshalJSON()
}

// MarshalJSON implements json.Marshaler.
func (h Hint) MarshalJSON() ([]byte, error) {
	return object{
		"outcome", string(h.Outcome), "move", h.Move, "movesToWin", h.MovesToWin, "undos", h.Undos, "undosUnknown", h.UndosUnknown,
	}.MarshalJSON()
}

// MarshalJSON implements json.Marshaler.
func (h FairHint) MarshalJSON() ([]byte, error) {
	return object{"outcome", string(h.Outcome)}.With(h.advice()...).MarshalJSON()
}

func (h FairHint) advice() object {
	return object{"move", h.Move}.
		If(h.Move != 0, "reason", h.Reason).
		If(h.Avoid != 0, "avoid", object{"move", h.Avoid, "reason", h.AvoidReason})
}

// MarshalJSON implements json.Marshaler.
func (g BlindGame) MarshalJSON() ([]byte, error) {
	return object{"won", g.Won, "moves", len(g.Log), "log", g.Log}.If(!g.Complete, "incomplete", true).MarshalJSON()
}

// MarshalJSON implements json.Marshaler.
func (l Loss) MarshalJSON() ([]byte, error) {
	return object{
		"outcome", string(l.Outcome), "at", l.At, "move", l.Move,
		"wayBack", l.WayBack, "price", len(l.WayBack), "restart", len(l.WayBack) != l.Undos,
	}.If(l.Outcome == Unwinnable, "why", l.Why).MarshalJSON()
}

// MarshalJSON implements json.Marshaler. It gives what "pyramid review --json" prints, which
// lists the rows three ways: as mistakes, as choices and as moments.
func (r Review) MarshalJSON() ([]byte, error) {
	game, loss, advice := &r.Game, r.Loss, Advice{}
	if r.Advice != nil {
		advice = *r.Advice
	}
	mistakes, choices, moments := listRows(r.Rows)
	return object{
		"status", string(game.Status()), "moves", game.Moves(), "cardsLeft", game.CardsLeft(),
		"winnable", r.Outcome == Winnable, "par", r.Par, "points", game.Points(),
	}.
		If(game.Goal() != engine.Clear, "goal", game.Goal(), "lacking", game.Lacking()).
		With("skill", r.Skill, "hasSkill", r.HasSkill).
		If(game.Lacking() == 0, "slipCost", r.SlipCost, "luckCost", r.LuckCost, "detourCost", r.DetourCost).
		With("moments", moments, "choices", choices).
		If(r.Advice != nil, "blind", advice.Blind).
		If(advice.FairHint.Move != 0, "hint", advice.FairHint.advice()).
		If(loss.Outcome == Unwinnable, "why", loss.Why).
		If(loss.At > 0, "wayBack", object{"moves", len(loss.WayBack), "log", loss.WayBack}).
		With("lostAt", loss.At, "mistakes", mistakes).
		If(advice.Hint.Move != 0, "next", advice.Hint.Move, "movesToWin", advice.Hint.MovesToWin).
		If(loss.At > 0, "undos", loss.Undos).
		If(!r.Complete, "incomplete", true).MarshalJSON()
}

func listRows(rows []Row) (mistakes, choices, moments []any) {
	for _, row := range rows {
		choice := func(fair Fair) object {
			return object{"at", row.At, "move", row.Move, "better", fair.Better, "risk", fair.Risk, "regret", fair.Regret}
		}
		if h := row.Hindsight; h.IsMistake() {
			mistakes = append(mistakes, object{"at", row.At, "move", row.Move, "better", h.Best}.
				If(h.Reason != nil, "reason", h.Reason).
				With("cost", h.Cost, "lost", h.Lost, "undone", row.Detour > 0))
		}
		if row.Fair.Better != 0 {
			choices = append(choices, choice(row.Fair))
		}
		switch {
		case row.Moment == nil:
		case row.Detour > 0 || row.Moment.Code == why.BadLuck:
			moments = append(moments, choice(Fair{Better: row.Move}).With("reason", row.Moment))
		default:
			moments = append(moments, choice(row.Fair).With("reason", row.Moment))
		}
	}
	return mistakes, choices, moments
}
