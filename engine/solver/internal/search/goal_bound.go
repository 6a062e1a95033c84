package search

// demand is what one target asks of the cards in the piles.
type demand struct {
	// needs must be in reach to clear the target's cards.
	needs rankCounts
	// removals are still to be made, from what the pyramid can give and from at most
	// usable of the piles' cards.
	removals            int
	fromPyramid, usable rankCounts
}

func (d *demand) isMetBy(inReach rankCounts) bool {
	return inReach.covers(d.needs) && (d.removals <= 0 || (d.fromPyramid+inReach.min(d.usable)).removals() >= d.removals)
}

// fewestMovesToGoal is a lower bound on the moves that reach any target. Unlike the
// bound for clear it includes the pyramid's kings, since wins differ in those.
func (s *Search) fewestMovesToGoal(t piles, id planID, canReset bool) int {
	p, goal := &s.plans.all[id], &s.plans.goals[id]
	left := s.cardsThatCount(t, id)
	d := demand{fromPyramid: goal.cards - goal.stay, usable: s.countedRanks}
	if !s.stockInPlay {
		d.usable &= p.uses + 4*oneOf(kingRank)
	}
	buried, _ := s.buried(t, p)
	fewest := unreachable
	for i, o := range s.outlooksOf(id) {
		target := &s.targets[i]
		if s.fewestLeft(o, left) > target.mayLeave {
			continue
		}
		d.needs, d.removals = o.needs, left.removals()-target.mayLeave
		passed, resets := s.cardsToPass(t, buried, &d)
		if resets > 0 && !canReset {
			continue
		}
		// Each bound leaves out removals that the other counts, so they cannot be added.
		pyramid := p.position.pyramid()
		toTake := target.must & pyramid &^ s.kings
		kings := (goal.dugOut | target.must) & s.kings
		direct := s.directPairs(passed, p)
		clearing := kings.count() + passed.count() + max(0, int(o.pairs)-direct, (toTake.count()-direct+1)/2)
		counting := d.removals + (s.kings & s.counted &^ pyramid).count() +
			(kings &^ s.counted).count() + ((toTake&^s.counted).count()+1)/2 + s.fewestDraws(t, passed, buried, direct)
		fewest = min(fewest, resets+max(clearing, counting))
	}
	return fewest
}

// cardsToPass returns the cards that play must get past to meet a demand, and the
// resets on the way: one, if it takes buried cards, and unreachable if nothing will do.
func (s *Search) cardsToPass(t piles, buried stockSet, d *demand) (passed stockSet, resets int) {
	inReach := s.countTable.of(t.withKings() &^ buried)
	ahead := t.withKings() &^ firstCards(t.drawn)
	if d.isMetBy(inReach) {
		stock := ahead & (t.cards | s.kingsToReach(t))
		for ; stock != 0; stock &^= stock.last() {
			inReach -= s.stockCount[(stock.end()-1)&31]
			if !d.isMetBy(inReach) {
				break
			}
		}
		return ahead & firstCards(stock.end()), 0
	}
	for ; buried != 0; buried &= buried - 1 {
		inReach += s.stockCount[buried.first()&31]
		if d.isMetBy(inReach) {
			return ahead | t.withKings()&firstCards(buried.first()+1), 1
		}
	}
	return 0, unreachable
}

// directPairs is the most of some cards that could pair with the pyramid straight
// from the stock's top, and so be got past with no move of their own.
func (s *Search) directPairs(cards stockSet, p *plan) int {
	if !s.stockInPlay {
		return 0
	}
	return s.countTable.of(cards).min(p.uses).total()
}

// fewestDraws counts the draws alone among the moves that get past some cards. A card
// at the stock's top may also pair with the waste's, but that one was drawn.
func (s *Search) fewestDraws(t piles, passed, buried stockSet, direct int) int {
	if !s.stockInPlay {
		return (passed & (t.cards | t.kings.unplayed())).count()
	}
	return max(0, (passed&t.cards).count()-direct-(t.waste()&^buried).count()+1) / 2
}
