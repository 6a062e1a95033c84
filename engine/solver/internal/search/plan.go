package search

import "slices"

// plan is a relaxed position that can be won, with what all its wins have in common.
// A real win is also a win of the relaxed game, so the same holds for real wins.
type plan struct {
	position relaxedPosition
	// needs is the fewest stock cards of each rank that a win takes, and uses the most.
	needs, uses rankCounts
	// early holds, for each rank, the fewest stock cards that a win takes before its first of
	// that rank. It is tooMany if no win takes one.
	early [kingRank]rankCounts
	// firstStep and endStep mark the steps after which it can still be won.
	firstStep, endStep int32
	// pairs is the fewest pairs that clear the pyramid, and stockPairs those of them that take a stock card.
	pairs, stockPairs int16
}

// lateNeeds holds, for each rank that a plan needs, the needs that are left when a win takes
// the last needed card of that rank, that card included.
type lateNeeds [kingRank]rankCounts

// noWins is a plan before any of its wins has been taken into account.
var noWins = plan{needs: tooMany, early: [kingRank]rankCounts(slices.Repeat([]rankCounts{tooMany}, kingRank)), pairs: unreachable}

// step is a pair with the stock, and before it the pairs inside the pyramid that
// uncover its card. Those can wait until then, since they leave the piles alone.
// Only a step that may end the game can have no pair with the stock.
type step struct {
	// via is the plan after the first pair, and to after the last.
	via, to planID
	// partner is the rank that the last pair takes from the piles, or 0. It names no
	// card, so that a plan holds for every order of the stock.
	partner uint8
	// earlier counts the pairs before the last.
	earlier uint16
}

func (s step) fromPiles() rankCounts {
	if s.partner == 0 {
		return 0
	}
	return oneOf(s.partner)
}

type planID = int32

const (
	unplanned planID = iota
	emptyPlan
	lostPlan planID = -1
)

// plans is the relaxed game of one deal, solved as far as it has been needed.
type plans struct {
	index table
	all   []plan
	steps []step
	// pending is a stack of the pairs of the plans that are being made, which spares each an allocation.
	pending []step
	// late goes with all, in a search to clear where only the waste's top is in play.
	late []lateNeeds
	// goals and outlooks go with all, in a search with targets.
	goals    []goalPlan
	outlooks []outlook
}

func (s *Search) resetPlans() {
	p := &s.plans
	p.index.reset()
	p.all, p.steps = append(p.all[:0], plan{}, plan{early: noWins.early}), p.steps[:0]
	p.late, p.goals, p.outlooks = append(p.late[:0], lateNeeds{}, lateNeeds{}), p.goals[:0], p.outlooks[:0]
	for range p.all {
		s.planGoal(0, nil)
	}
}

func (p *plans) stepsFrom(id planID) []step { return p.steps[p.all[id].firstStep:p.all[id].endStep] }

func (s *Search) planFor(o relaxedPosition) planID {
	if o == 0 {
		return emptyPlan
	}
	id := s.plans.index.find(uint64(o)).value
	if id == unplanned {
		id = s.makePlan(o)
		*s.plans.index.at(uint64(o)) = id
	}
	return id
}

func (s *Search) makePlan(o relaxedPosition) planID {
	if !s.spend() {
		return lostPlan
	}
	if !s.hasTargets() && s.isLostWithoutDebtFree(o) {
		return lostPlan
	}
	below := len(s.plans.pending)
	s.pushGoodPairs(o)
	// Nothing is pushed while these are in use, so they can be popped already.
	pairs := s.plans.pending[below:]
	s.plans.pending = s.plans.pending[:below]
	if len(pairs) == 0 && o.pyramid()&s.must != 0 {
		return lostPlan
	}
	id := planID(len(s.plans.all))
	s.plans.all = append(s.plans.all, noWins)
	p, first := &s.plans.all[id], int32(len(s.plans.steps))
	p.position, p.firstStep, p.endStep = o, first, first
	for _, pair := range pairs {
		s.summarize(p, pair)
		s.addSteps(id, pair)
	}
	if s.hasTargets() {
		s.planGoal(o.pyramid(), pairs)
		return id
	}
	p.stockPairs = 2*p.pairs - int16(s.taken(id, emptyPlan).count())
	if !s.stockInPlay {
		s.plans.late = append(s.plans.late, s.findLateNeeds(p.needs, pairs))
	}
	return id
}

// isLostWithoutDebtFree spares trying every order of the pairs in a position that is lost.
func (s *Search) isLostWithoutDebtFree(o relaxedPosition) bool {
	after := s.takeDebtFree(o)
	return after != o && s.planFor(after) == lostPlan
}

// pushGoodPairs adds to pending the single pairs after which the position can still be won.
func (s *Search) pushGoodPairs(o relaxedPosition) {
	add := func(after relaxedPosition, partner uint8) {
		if to := s.planFor(after); to != lostPlan {
			s.plans.pending = append(s.plans.pending, step{via: to, to: to, partner: partner})
		}
	}
	for open := o.pyramid().open(); open != 0; open &= open - 1 {
		card := open.lowest()
		for others := s.partners(o.pyramid(), card); others != 0; others &= others - 1 {
			add(s.afterPyramidPair(o, card|others.lowest()), 0)
		}
		if rank := s.rankOf(card); s.stockHasPartner(o, rank) {
			add(s.afterStockPair(o, card), partnerOf(rank))
		}
	}
}

// summarize takes the wins that begin with a pair into account.
func (s *Search) summarize(p *plan, pair step) {
	next, taken := &s.plans.all[pair.to], pair.fromPiles()
	p.needs = p.needs.min(next.needs + taken)
	p.uses = p.uses.max(next.uses + taken)
	p.pairs = min(p.pairs, next.pairs+1)
	for rank := 1; rank < kingRank; rank++ {
		p.early[rank] = p.early[rank].min(next.early[rank] + taken)
	}
	p.early[pair.partner] = 0
}

func (s *Search) findLateNeeds(needs rankCounts, pairs []step) (all lateNeeds) {
	for ranks := needs.above(0); ranks != 0; ranks &= ranks - 1 {
		rank, late := ranks.lowestRank(), tooMany
		for _, pair := range pairs {
			if pair.partner == rank && !needs.covers(2*oneOf(rank)) {
				late = late.min(s.plans.all[pair.to].needs + oneOf(rank))
			} else {
				late = late.min(s.plans.late[pair.to][rank])
			}
		}
		all[rank] = late
	}
	return all
}

// addSteps gives the newest plan the steps that begin with a pair.
func (s *Search) addSteps(id planID, pair step) {
	if pair.partner != 0 || s.plans.all[pair.to].position.pyramid()&s.must == 0 {
		s.plans.addStep(id, pair)
	}
	if pair.partner != 0 {
		return
	}
	uncovered := s.taken(id, pair.to).withCovered()
	for _, rest := range s.plans.stepsFrom(pair.to) {
		if rest.partner == 0 || s.taken(pair.to, rest.to)&uncovered != 0 {
			s.plans.addStep(id, step{via: pair.to, to: rest.to, partner: rest.partner, earlier: rest.earlier + 1})
		}
	}
}

func (p *plans) addStep(id planID, added step) {
	if !slices.ContainsFunc(p.stepsFrom(id), func(s step) bool { return s.to == added.to && s.partner == added.partner }) {
		p.steps = append(p.steps, added)
		p.all[id].endStep++
	}
}

// taken is the pyramid cards, kings aside, that go between two plans.
func (s *Search) taken(from, to planID) pyramidSet {
	return s.plans.all[from].position.pyramid() &^ s.plans.all[to].position.pyramid() &^ s.inPyramid[kingRank]
}
