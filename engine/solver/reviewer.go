package solver

import (
	"cmp"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/coach"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/search"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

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
	// minChoices is the fewest moves with an alternative that give a game a skill. A par game has about 25.
	minChoices = 10
)

// reviewer walks along a log with the coach, and with a shortest win in hand.
type reviewer struct {
	Review
	walk
	solver *Solver
	log    engine.Log
	memo   *Memo
	// wins holds a shortest win from each position solved so far. A long log goes
	// round the stock through the same few.
	wins map[engine.Position]engine.Log
}

// walk is what a reviewer has gathered on its way to a row.
type walk struct {
	coach *coach.Coach
	// best is a shortest win from here. It is empty once the game is decided.
	best engine.Log
	// faults sums the weights of all faults, and regret the regrets, in hundredths.
	faults, regret int
	// choices counts the moves that had an alternative, judged or not.
	choices  int
	moments  []moment
	hopeless bool
}

// moment is a row that may be worth telling.
type moment struct {
	row, weight int
	reason      why.Reason
}

// run does the cheapest work first, so that a small budget still finds the loss.
func (r *reviewer) run(progress Progress) {
	r.Loss = r.solver.loss(r.Game, r.log)
	r.wins = map[engine.Position]engine.Log{}
	rows := rowsOf(r.log)
	if !r.memo.resume(r, rows) {
		deal := r.solve()
		r.Outcome, r.Par, r.best = deal.Outcome, len(deal.Log), deal.Log
	}
	for _, row := range rows[len(r.Rows):] {
		progress.tell(row.At-1, len(r.log))
		if row.Detour > 0 {
			r.judgeDetour(&row)
		} else {
			r.judgeMove(&row)
		}
		if r.solver.search.Stopped() {
			return
		}
		r.Rows = append(r.Rows, row)
		r.memo.note(r)
	}
	if r.Complete = !r.solver.search.Stopped(); r.Complete {
		r.sumUp()
	}
}

// rowsOf gives a log's rows, with no judgements.
func rowsOf(log engine.Log) (rows []Row) {
	next := 1
	for _, at := range append(standingMoves(log), len(log)+1) {
		if next < at {
			rows = append(rows, Row{At: next, Move: log[next-1], Detour: at - next})
		}
		if at <= len(log) {
			rows = append(rows, Row{At: at, Move: log[at-1]})
		}
		next = at + 1
	}
	return rows
}

// solve is for the real order of the stock, which the coach's guesses put out of the search.
func (r *reviewer) solve() Solution {
	r.solver.search.Reorder(r.Game.Deck())
	return r.solver.solve(r.coach.Game())
}

// hasHope searches no more once hope has gone, since no standing move brings it back.
func (r *reviewer) hasHope() bool {
	r.hopeless = r.hopeless || !r.coach.HasHope()
	return !r.hopeless
}

func (r *reviewer) judgeDetour(row *Row) {
	if len(r.best) > 0 {
		row.Hindsight = Hindsight{Best: r.best[0], Cost: row.Detour}
	}
	if r.hasHope() {
		weight := min(100*row.Detour, maxSlip)
		r.faults += weight
		r.moments = append(r.moments, moment{len(r.Rows), weight, why.Reason{Code: why.Detour, Count: row.Detour}})
	}
	for _, move := range r.log[row.At-1:][:row.Detour] {
		_ = r.coach.Play(move) // The whole log has been replayed once.
	}
}

func (r *reviewer) judgeMove(row *Row) {
	if len(r.coach.Game().LegalMoves()) > 1 {
		if r.choices++; r.hasHope() {
			row.Fair = r.judgeFairly(row.Move)
		}
	}
	spoilt := r.coach.ReasonInHindsight(row.Move, r.best)
	_ = r.coach.Play(row.Move) // The whole log has been replayed once.
	switch before := r.best; {
	case len(before) == 0:
	case row.At == r.Loss.At:
		proof := r.Loss.Why
		row.Hindsight, r.best = Hindsight{Best: before[0], Lost: true, Reason: &why.Reason{Code: why.Loses, Proof: &proof}}, nil
		r.noteLoss(row)
	default:
		r.best = r.bestAfter(row.Move)
		row.Hindsight = Hindsight{Best: before[0], Cost: 1 + len(r.best) - len(before)}
		if row.Hindsight.Cost > 0 {
			row.Hindsight.Reason = &spoilt
		}
	}
}

// bestAfter returns a shortest win after the move just made.
func (r *reviewer) bestAfter(move engine.Move) engine.Log {
	if rest, ok := search.RestOfWin(r.best, move, *r.coach.Game()); ok {
		return rest
	}
	key := search.KeyOf(r.coach.Game())
	if _, ok := r.wins[key]; !ok {
		r.wins[key] = r.solve().Log
	}
	return r.wins[key]
}

func (r *reviewer) judgeFairly(move engine.Move) Fair {
	found := r.coach.Judge(move)
	if found.Better == nil || r.solver.search.Stopped() {
		return Fair{Better: move}
	}
	weight := min(found.Regret, maxSlip) + found.Risk*lossWeight/100
	r.faults += weight
	r.regret += found.Regret
	if found.Hopeless {
		// However little it cost in skill, the end of the game is always told.
		weight = lossWeight
	}
	if weight >= minMoment || found.Risk > 0 {
		r.moments = append(r.moments, moment{len(r.Rows), weight, r.coach.ReasonAgainst(move, found)})
	}
	return Fair{Better: found.Better[0], Risk: float64(found.Risk) / 100, Regret: float64(found.Regret) / 100}
}

// noteLoss makes sure that the move that lost is told. Unless it took a risk that
// could be seen, it was bad luck.
func (r *reviewer) noteLoss(row *Row) {
	if row.Fair.Risk > 0 {
		r.moments[len(r.moments)-1].weight = lossWeight
		return
	}
	r.moments = slices.DeleteFunc(r.moments, func(m moment) bool { return m.row == len(r.Rows) })
	r.moments = append(r.moments, moment{len(r.Rows), lossWeight, why.Reason{Code: why.BadLuck}})
}

func (r *reviewer) sumUp() {
	r.Skill = (100*halfSkill + (halfSkill+r.faults)/2) / (halfSkill + r.faults)
	r.HasSkill = r.choices >= minChoices && slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Fair.Better != 0 })
	if r.Game.Lacking() == 0 {
		r.SlipCost, r.DetourCost = (r.regret+50)/100, len(r.log)-len(standingMoves(r.log))
		r.LuckCost = len(r.log) - r.Par - r.SlipCost - r.DetourCost
	}
	// Of two that weigh the same, the earlier counts as the heavier.
	slices.SortStableFunc(r.moments, func(a, b moment) int { return cmp.Compare(b.weight, a.weight) })
	for _, m := range r.moments[:min(len(r.moments), maxMoments)] {
		r.Rows[m.row].Moment = &m.reason
	}
}
