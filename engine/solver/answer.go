package solver

import (
	"context"
	"errors"
	"math/bits"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/coach"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Question is what [Solver.Answer] is to find. The zero value asks for the way to a win.
type Question struct {
	// Most asks for the most that can be had, in place of the setup's goal: cards of its
	// rank if it has one, and otherwise points.
	Most bool
	// WinnableOnly skips the moves, which are most of the work.
	WinnableOnly bool
	// Explain adds the proof when there is no win, and Blind the coach's own game.
	Explain, Blind bool
	// Progress, unless it is nil, is told now and then how many positions have been examined.
	Progress func(positions int)
}

// Check refuses a question whose parts do not go together, or do not suit a setup.
func (q Question) Check(setup engine.Setup) error {
	switch game := setup.NewGame(); {
	case q.Most && (q.Blind || q.WinnableOnly):
		return errors.New("a blind game, and whether a game can be won, need a goal with a number, not max")
	case q.Blind && game.Unseen() != 0:
		return errors.New("a blind game needs the whole stock: with unseen cards, the moves are the coach's already")
	}
	return nil
}

// Answer is the result of [Solver.Answer].
type Answer struct {
	// Solution is a shortest win, if every card is known. Otherwise it is [Winnable] if some
	// order of the unseen cards allows a win, and its Log is the fair coach's moves, up to
	// the win or to the one that turns up an unseen card.
	Solution
	// Most is the cards or the points that can be had, with those that are off already.
	// With unseen cards, it is what their kindest order allows.
	Most int
	// Points is what the game has earned after Log, unless it is played to clear the pyramid.
	Points int
	// Why is nil unless the question asks for it, and the Outcome is [Unwinnable].
	Why   *why.Proof
	Blind BlindGame

	// Unseen counts the cards that were not named. If there are any, After is the position
	// that Log leads to, and TurnsUp says that one of them lies face up there. Name that
	// card in After, and ask again.
	Unseen  int
	After   engine.Layout
	TurnsUp bool

	asked     Question
	hasPoints bool
}

// Answer is all that "pyramid solve" does, for a deal or for a position, with or without unseen cards.
func (s *Solver) Answer(ctx context.Context, setup engine.Setup, question Question) (Answer, error) {
	game := setup.NewGame()
	answer := Answer{asked: question, hasPoints: question.Most || setup.Goal() != engine.Clear, Unseen: bits.OnesCount64(game.Unseen())}
	// Where cards are unseen, the search is given one order of them, and the coach tries others.
	ordered := game.Reordered(setup.Deck())
	s.search.Begin(ctx, s.Budget, &ordered)
	s.search.Watch(question.Progress)

	hasAim := true
	if question.Most {
		var goal engine.Goal
		if goal, hasAim = s.highestGoal(setup); hasAim {
			game, answer.Most = setup.For(goal).NewGame(), goal.Size()
			s.search.AimAt(goal)
		}
	}
	switch {
	case !hasAim || game.Lacking() == 0:
		answer.Outcome = s.outcome(true)
	case question.WinnableOnly:
		answer.Outcome = s.outcome(s.canWin(game))
	case answer.Unseen > 0:
		answer.Solution = s.lead(game)
	default:
		answer.Solution = s.solve(&game)
	}
	if question.Explain && answer.Outcome == Unwinnable {
		s.search.Reorder(ordered.Deck())
		prove := s.search.ProveInHindsight
		if answer.Unseen > 0 {
			prove = s.search.Prove
		}
		answer.Why = new(prove(game.Position(), 0))
	}
	if s.search.Stopped() {
		answer.Solution, answer.Most, answer.Why = Solution{Outcome: Unknown}, 0, nil
	}
	answer.follow(game)

	err := s.search.End()
	if question.Blind && err == nil {
		answer.Blind, err = s.PlayBlind(ctx, setup, nil)
	}
	return answer, err
}

// canWin is for some order of the unseen cards, if there are any.
func (s *Solver) canWin(game engine.Game) bool {
	switch {
	case game.Lacking() == 0:
		return true
	case game.Unseen() != 0:
		return coach.New(&s.search, game).HasHope()
	}
	return s.search.Winnable(game.Position())
}

// lead has the fair coach play for as long as it knows the cards that are face up.
func (s *Solver) lead(game engine.Game) Solution {
	var log engine.Log
	c := coach.New(&s.search, game)
	hope := c.HasHope()
	// The coach chooses only moves that keep the hope.
	for hope && len(c.Game().LegalMoves()) > 0 && !s.search.Stopped() {
		move := c.Choose()
		_ = c.Play(move) // The engine has listed it.
		log = append(log, move)
	}
	return Solution{Outcome: s.outcome(hope), Log: log}
}

// follow notes where the log leads.
func (a *Answer) follow(game engine.Game) {
	if !a.hasPoints && a.Unseen == 0 {
		return
	}
	for _, move := range a.Log {
		_ = game.Play(move) // The solver's moves are legal.
	}
	if a.hasPoints {
		a.Points = game.Points()
	}
	if a.Unseen > 0 {
		a.After, a.TurnsUp = game.Layout(), game.TurnedUp()
	}
}
