package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Review is the result of [Solver.Review].
type Review struct {
	// Game is as the log left it.
	Game engine.Game
	// Outcome is that of the deal, and Par its fewest moves when it is [Winnable].
	Outcome Outcome
	Par     int
	// Rows has one for each standing move and one for each detour, in the log's order.
	Rows []Row
	Loss Loss
	// Skill is from 0 to 100, and comes from the fair judgements and the detours alone.
	Skill int
	// HasSkill is false of a game with too few choices for its Skill to mean anything.
	HasSkill bool
	// In a win, these add up to the moves over par; otherwise they are 0. SlipCost is
	// the sum of the regrets, DetourCost the moves spent on what was taken back, and
	// LuckCost the rest, which can be negative.
	SlipCost, LuckCost, DetourCost int
	// Advice is nil unless [ReviewOptions] asks for it.
	Advice *Advice
	// Complete is false when the budget ran out. Rows is then right as far as it goes but
	// marks no moment, skill and luck are zero, and the outcomes may be [Unknown].
	Complete bool
}

// Row is a standing move, which is one that was not taken back, or a detour.
type Row struct {
	// At is the move's number in the log, from 1.
	At   int
	Move engine.Move
	// Detour is 0 for a standing move. Otherwise it counts the entries from Move on that
	// were taken back, with the undos and restarts that did so.
	Detour    int
	Hindsight Hindsight
	Fair      Fair
	// Moment is set in the rows that mattered most, at most three, and says why.
	Moment *why.Reason
}

// Hindsight judges a move by the real order of the stock. It is zero once the game is lost.
type Hindsight struct {
	// Best begins a shortest win from the position before the move.
	Best engine.Move
	// Cost is how many moves longer it made the shortest win; 0 when Lost. In a win the
	// costs add up to the moves over par.
	Cost int
	// Lost marks the move of the review's [Loss].
	Lost bool
	// Reason says why the move was a mistake. It is nil for any other, and for a detour.
	Reason *why.Reason
}

// IsMistake reports a move that cost moves, or lost the game.
func (h Hindsight) IsMistake() bool { return h.Cost > 0 || h.Lost }

// Fair judges a move by what had been seen when it was made. It is zero for a detour, for a
// move with no alternative, and once no order of the unseen cards allows a win.
type Fair struct {
	// Better is the move itself when no other was clearly better.
	Better engine.Move
	// Risk is the chance of winning that the move gave up, from 0 to 1. Regret is the
	// moves that it was expected to cost, where both moves still win.
	Risk, Regret float64
}

// Advice is how to go on from the end of a log, and how the coach played the same setup.
type Advice struct {
	Hint     Hint
	FairHint FairHint
	Blind    BlindGame
}

// ReviewOptions are for [Solver.Review].
type ReviewOptions struct {
	// Advise adds the [Advice], which about doubles the work.
	Advise bool
	// Progress follows the share of the log that has been judged.
	Progress Progress
	// Memo, unless it is nil, lets a review take over the work of the one before.
	Memo *Memo
}

// Review judges each move of a log twice: with hindsight, against a shortest win; and fairly,
// which never blames a move for an unseen card, and so tells skill from luck.
func (s *Solver) Review(ctx context.Context, setup engine.Setup, log engine.Log, options ReviewOptions) (Review, error) {
	game, err := setup.Replay(log)
	if err != nil {
		return Review{Outcome: Unknown}, err
	}
	r := reviewer{Review: Review{Game: game}, solver: s, log: log, memo: options.Memo, walk: walk{coach: s.beginCoach(ctx, setup)}}
	r.run(options.Progress)
	if err := s.search.End(); err != nil || !options.Advise {
		return r.Review, err
	}
	r.Advice, err = s.advise(ctx, game, log)
	return r.Review, err
}

func (s *Solver) advise(ctx context.Context, game engine.Game, log engine.Log) (advice *Advice, err error) {
	advice = new(Advice)
	if advice.Hint, err = s.Hint(ctx, game); err != nil {
		return nil, err
	}
	if advice.FairHint, err = s.FairHint(ctx, game.Setup(), log); err != nil {
		return nil, err
	}
	advice.Blind, err = s.PlayBlind(ctx, game.Setup(), nil)
	return advice, err
}
