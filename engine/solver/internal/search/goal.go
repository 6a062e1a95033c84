package search

import "github.com/pyramid-daily/pyramid/engine"

const (
	pyramidRows = 7
	cardsOfRank = 4
	// allRemovals takes off the whole deck: 24 pairs and 4 kings.
	allRemovals = 28
)

// target is one way to reach a goal other than clear: take off some pyramid cards,
// and leave no more than so many of the removals that count unmade.
type target struct {
	// must includes every card that covers one of its own.
	must     pyramidSet
	mayLeave int
}

// aim is a goal, arranged for the search. It holds for every order of the stock.
type aim struct {
	goal engine.Goal
	// targets is empty for clear. Each one's cards include those of the one before.
	targets []target
	// must is the pyramid cards that every win takes.
	must pyramidSet
	// countedRanks masks the ranks whose removals count, and counted is their pyramid cards.
	countedRanks rankCounts
	counted      pyramidSet
}

func (a *aim) hasTargets() bool { return len(a.targets) > 0 }

func (a *aim) kingsCount() bool { return a.countedRanks.kings() != 0 }

// AimAt sets the goal of the searches to come.
func (s *Search) AimAt(goal engine.Goal) {
	s.aim, s.planning = aim{goal: goal, targets: s.targets[:0], must: pyramidBits}, false
	switch {
	case goal.Rank() != 0:
		s.aimAtRank(uint8(goal.Rank()), goal.Size())
	case goal.Points() != 0:
		s.aimAtPoints(goal.Points())
	default:
		return
	}
	s.must = s.targets[0].must
}

// aimAtRank takes in the rank's partners: four pairs use up all four of those too. If
// fewer will do, no one card must go.
func (s *Search) aimAtRank(rank uint8, count int) {
	s.countedRanks = 7 * (oneOf(rank) | oneOf(partnerOf(rank)))
	s.counted = s.inPyramid[rank] | s.inPyramid[partnerOf(rank)]
	wanted := target{mayLeave: cardsOfRank - count}
	if count == cardsOfRank {
		wanted.must = s.counted.withCoverers()
	}
	s.targets = append(s.targets, wanted)
}

// aimAtPoints makes a target for each number of rows that removals can make up to the
// points. It stops at rows that earn them unaided, since more rows would come too late.
func (s *Search) aimAtPoints(points int) {
	s.countedRanks, s.counted = tooMany, pyramidBits
	for rows := 0; rows <= pyramidRows; rows++ {
		removals := 0
		for engine.PointsFor(removals, rows) < points {
			removals++
		}
		must := pyramidBits &^ (1<<(rowBits*(pyramidRows-rows)) - 1)
		if removals <= allRemovals {
			s.targets = append(s.targets, target{must, allRemovals - removals})
		}
		if 2*removals <= must.count() {
			return
		}
	}
}

// hasEnded reports whether the pyramid's last card has gone, after which no move
// is legal. A king at the apex is out of a plan once it is open, but can go last.
func (s *Search) hasEnded(id planID) bool { return id == emptyPlan && s.kings&apex == 0 }

// kingsToReach is the piles' kings that cannot be taken after the fact, because they
// have not been in play. Where the stock's top is in play that is all of them: play
// takes a king as it gets to it.
func (s *Search) kingsToReach(t piles) stockSet {
	if s.stockInPlay {
		return t.kings.all()
	}
	return t.kings.unplayed()
}

// MustGo reports a pyramid card that every win takes.
func (s *Search) MustGo(card engine.Card) bool { return s.setOf(card)&s.must != 0 }

// Counts reports whether taking a card off brings a target nearer, wherever it lies.
func (a *aim) Counts(card engine.Card) bool { return a.countedRanks&oneOf(uint8(card.Rank())) != 0 }
