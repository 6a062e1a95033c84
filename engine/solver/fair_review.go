package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// FairReview is the result of [Solver.FairReview].
type FairReview struct {
	// Choices has a row for each standing move that had an alternative, for as long
	// as some order of the unseen cards allowed a win.
	Choices []Choice
	// Skill is from 0 to 100, and comes from Choices and the detours alone.
	Skill int
	// In a win, these add up to the moves over par; otherwise they are 0. SlipCost is
	// the sum of the regrets, DetourCost the moves spent on what was taken back, and
	// LuckCost the rest, which can be negative.
	SlipCost, LuckCost, DetourCost int
	// Moments is what mattered most, at most three, in the log's order.
	Moments []Moment
	// Complete is false when the budget ran out. Choices is then right as far as it
	// goes, and all else is zero.
	Complete bool
}

// Choice is a move, judged by what had been seen when it was made.
type Choice struct {
	// At is the move's number in the log, from 1.
	At int
	// Better is Move itself when no move was clearly better.
	Move, Better engine.Move
	// Risk is the chance of winning that Move gave up, from 0 to 1. Regret is the
	// moves that it was expected to cost, where both moves still win.
	Risk, Regret float64
}

// Moment is a choice that mattered, the start of a detour, or a loss by bad luck.
type Moment struct {
	Choice
	Reason Reason
}

// Skill falls as faults add up. These weights are in hundredths of a move.
const (
	// halfSkill is the weight of faults at which skill is 50.
	halfSkill = 40_00
	// maxSlip limits the weight of one slip or detour, so that lossWeight, that of
	// throwing away a certain win, is more than any.
	maxSlip    = 40_00
	lossWeight = 60_00
	// A fault lighter than minMoment is not worth telling.
	minMoment = 1_00

	maxMoments = 3
)

// FairReview tells skill from luck, and never blames a move for an unseen card. Unless
// progress is nil, it is told before each move what share of the log has been judged.
// The error is an [*engine.IllegalMoveError] for an illegal log, and otherwise that of ctx.
func (s *Solver) FairReview(ctx context.Context, setup engine.Setup, log engine.Log, progress func(share float64)) (FairReview, error) {
	line, err := standingLineOf(setup.NewGame(), log)
	if err != nil {
		return FairReview{}, err
	}
	r := fairReviewer{coach: s.newCoach(ctx, setup), log: log}
	r.judgeLog(line.moveNumbers[1:], progress)
	r.addHindsight(line)
	if s.search.stopped {
		return FairReview{Choices: r.review.Choices}, s.search.end()
	}
	r.review.Skill = (100*halfSkill + (halfSkill+r.faults)/2) / (halfSkill + r.faults)
	r.review.Moments, r.review.Complete = r.heaviestMoments(), true
	return r.review, s.search.end()
}

type fairReviewer struct {
	*coach
	log    engine.Log
	review FairReview
	// faults sums the weights of all faults, and regret the regrets, in hundredths.
	faults, regret int
	moments        []weighedMoment
}

type weighedMoment struct {
	Moment
	weight int
}

// judgeLog plays the log while there is hope, and judges the moves with the given numbers.
func (r *fairReviewer) judgeLog(standing []int, progress func(float64)) {
	for played := 0; played < len(r.log) && r.hasHope(); played++ {
		if len(standing) == 0 {
			r.noteDetour(played, len(r.log))
			return
		}
		at := standing[0]
		standing = standing[1:]
		r.noteDetour(played, at-1)
		for ; played < at-1; played++ {
			_ = r.play(r.log[played]) // The whole log has been replayed once.
		}
		if progress != nil {
			progress(float64(played) / float64(len(r.log)))
		}
		// The cards seen on a detour may have ended all hope.
		if len(r.game.LegalMoves()) > 1 && r.hasHope() {
			r.noteChoice(at)
		}
		_ = r.play(r.log[played])
	}
}

// noteDetour counts the log's entries from index start up to end, if any.
func (r *fairReviewer) noteDetour(start, end int) {
	if start == end {
		return
	}
	weight := min(100*(end-start), maxSlip)
	r.faults += weight
	r.moments = append(r.moments, weighedMoment{Moment{r.soundChoice(start + 1), Reason{Code: detour, Count: end - start}}, weight})
}

func (r *fairReviewer) soundChoice(at int) Choice {
	return Choice{At: at, Move: r.log[at-1], Better: r.log[at-1]}
}

func (r *fairReviewer) noteChoice(at int) {
	move := r.log[at-1]
	found := r.judge(move)
	if r.search.stopped {
		return
	}
	choice := r.soundChoice(at)
	if found.better != nil {
		choice.Better, choice.Risk, choice.Regret = found.better[0], float64(found.risk)/100, float64(found.regret)/100
	}
	r.review.Choices = append(r.review.Choices, choice)
	weight := min(found.regret, maxSlip) + found.risk*lossWeight/100
	r.faults += weight
	r.regret += found.regret
	if found.hopeless {
		// However little it cost in skill, the end of the game is always told.
		weight = lossWeight
	}
	if weight >= minMoment || found.risk > 0 {
		r.moments = append(r.moments, weighedMoment{Moment{choice, r.reasonAgainst(move, found)}, weight})
	}
}

// addHindsight adds what depends on the real order of the stock, and so on luck: how
// far from par a win was, or that a sound move lost.
func (r *fairReviewer) addHindsight(line standingLine) {
	deal := r.game.Setup().NewGame()
	r.search.reorder(deal.Deck())
	if r.game.Lacking() == 0 {
		overPar := len(r.log) - len(r.search.solve(&deal).Log)
		r.review.SlipCost, r.review.DetourCost = (r.regret+50)/100, len(r.log)-len(r.standing)
		r.review.LuckCost = overPar - r.review.SlipCost - r.review.DetourCost
		return
	}
	lost, _ := r.search.firstLost(line.positions)
	if lost == 0 || lost == len(line.positions) {
		return
	}
	r.noteLoss(line.moveNumbers[lost])
}

// noteLoss makes sure that the move that lost is told. Unless it took a risk that
// could be seen, it was bad luck.
func (r *fairReviewer) noteLoss(at int) {
	i := 0
	for i < len(r.moments) && r.moments[i].At < at {
		i++
	}
	if i == len(r.moments) || r.moments[i].At > at {
		r.moments = append(r.moments[:i:i], append([]weighedMoment{{}}, r.moments[i:]...)...)
	}
	if r.moments[i].Risk == 0 {
		r.moments[i].Moment = Moment{r.soundChoice(at), Reason{Code: badLuck}}
	}
	r.moments[i].weight = lossWeight
}

// heaviestMoments keeps the moments that fewer than maxMoments outweigh. Of two that
// weigh the same, the earlier counts as the heavier.
func (r *fairReviewer) heaviestMoments() (moments []Moment) {
	for _, m := range r.moments {
		heavier := 0
		for j := 0; j < len(r.moments) && heavier < maxMoments; j++ {
			if other := &r.moments[j]; other.weight > m.weight || other.weight == m.weight && other.At < m.At {
				heavier++
			}
		}
		if heavier < maxMoments {
			moments = append(moments, m.Moment)
		}
	}
	return moments
}
