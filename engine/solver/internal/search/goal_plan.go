package search

// goalPlan is what a search with targets needs to know of a plan, whichever it reaches.
type goalPlan struct {
	// dugOut is the pyramid cards that have gone in pairs, and all that covered them.
	// The kings among these have been taken. Any other that is open may yet be left.
	dugOut pyramidSet
	// cards counts the pyramid's cards that count, and stay the fewest that a win leaves.
	cards, stay rankCounts
}

// outlook sums up a plan's relaxed wins that reach one target.
type outlook struct {
	// needs is the fewest stock cards of each rank that clear the target's cards, and
	// pairs the fewest pairs, or unreachable.
	needs rankCounts
	pairs int32
	// leaves is the fewest removals that a win leaves unmade. Where the piles' cards
	// cannot pair with each other, the pairs now on the table must be added to it.
	leaves int32
}

func (s *Search) outlooksOf(id planID) []outlook {
	return s.plans.outlooks[int(id)*len(s.targets):][:len(s.targets)]
}

// planGoal adds the goalPlan and the outlooks of a new plan, from the pairs that it allows.
func (s *Search) planGoal(pyramid pyramidSet, pairs []step) {
	p := goalPlan{dugOut: (pyramidBits &^ pyramid &^ s.inPyramid[kingRank]).withCoverers()}
	for cards := pyramid & s.counted; cards != 0; cards &= cards - 1 {
		p.cards += oneOf(s.rankOf(cards))
	}
	p.stay = p.cards
	for _, pair := range pairs {
		p.stay = p.stay.min(s.plans.goals[pair.to].stay)
	}
	for i, target := range s.targets {
		o := outlook{needs: tooMany, pairs: unreachable, leaves: unreachable}
		if pyramid&target.must == 0 {
			o = outlook{leaves: int32(s.leftByStopping(p.cards))}
		}
		for _, pair := range pairs {
			next := s.outlooksOf(pair.to)[i]
			if next.pairs == unreachable {
				continue
			}
			if !s.stockInPlay && (p.cards-s.plans.goals[pair.to].cards).withoutKings() != 0 {
				next.leaves--
			}
			o = outlook{o.needs.min(next.needs + pair.fromPiles()), min(o.pairs, next.pairs+1), min(o.leaves, next.leaves)}
		}
		s.plans.outlooks = append(s.plans.outlooks, o)
	}
	s.plans.goals = append(s.plans.goals, p)
}

// leftByStopping is an outlook's leaves if these cards stay in the pyramid. Where the
// piles' cards can pair with each other, all go but the partners of those that stay.
func (s *Search) leftByStopping(cards rankCounts) int {
	if !s.stockInPlay {
		return cards.kings()
	}
	pairing := cards.withoutKings()
	return cards.kings() + pairing.max(pairing.partners()).total()/2
}

// cardsThatCount is those of a plan's pyramid and of the piles.
func (s *Search) cardsThatCount(t piles, id planID) rankCounts {
	return s.plans.goals[id].cards + s.countTable.of(t.withKings())&s.countedRanks
}

// fewestLeft is the fewest removals that a relaxed win leaves unmade, of the cards that count.
func (s *Search) fewestLeft(o outlook, cards rankCounts) int {
	if s.stockInPlay {
		return int(o.leaves)
	}
	return int(o.leaves) + cards.withoutKings().total()/2
}
