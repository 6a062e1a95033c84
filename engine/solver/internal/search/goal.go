package search

import "github.com/pyramid-daily/pyramid/engine"

// A goal other than clear is turned into targets, and is reached when any one target is.
//
//   - cards:7 has one target. Four pairs use up the sixes too, so every six and seven in the
//     pyramid must go, with all that covers them, and so must those in the piles. Only removals
//     of those ranks count.
//   - cards:7:2 has one too, in which no card must go, and two removals of those ranks must be
//     made.
//   - score:N has a target for each number of cleared rows that removals can make up to N. For
//     score:500 they are five rows (400 points) with 20 removals, and six rows (650) with any
//     number. Every removal counts.
//
// docs/inside/solver.md gives the cuts for clear. With targets, they change like this:
//
//   - "A position that the relaxed game loses is dropped": holds, with "loses" meaning that it
//     reaches no target. It also tells the most removals that can still be made, and a position
//     with too few is dropped.
//   - "A relaxed position is its pyramid and six debts": holds for what can come off the
//     pyramid. Spare partners in the piles can be worth points, so those are counted from the
//     real position.
//   - "An open card with no debt is taken at once": not exact, since that card may not be
//     needed. It is used only to ask whether the cards that must go can go at all.
//   - "A pyramid king is taken as soon as it is open": not exact, since it costs a move and may
//     not be needed. The search lifts it out for nothing, and pays at the end for the kings
//     that covered a card that went, that the target holds, or that make up its removals.
//   - "The search never chooses when to take a king off the piles": holds for a king that has
//     been in play, which can be paid for at the end if it is wanted. For any other, the ending
//     draws on to it. Two cases cannot wait for that and are tried as moves: a king left on the
//     waste that a draw would cover, and kings on top of the stock when a pair is about to end
//     the game.
//   - "Draws are never tried alone": holds. But where kings count, a trip round the stock from
//     an empty waste is tried too, since it brings them into play.
//   - "A pair inside the pyramid waits until it is needed": holds, since putting it off cannot
//     end the game sooner. "To finish" means to reach a target, which need not empty the
//     pyramid.
//   - "A position is dropped if another is at least as good": where kings count, the other must
//     also be able to take every king that this one can. A game whose pyramid is gone cannot
//     draw, so it is compared with none.
//
// The pyramid's last card ends the game, so a log takes it last. A king at the apex can always
// wait. After a pair has taken the apex, only the kings that had already been in play are still
// counted.
//
// The bound is the lowest over the targets. It tells buried cards by [Search.buried] alone. For
// each target, it finds the cards that play must get past to bring up both the partners of the
// target's cards and enough cards for its removals. It then takes the higher of two sums: the
// moves that clear the target's cards, and the removals to come together with the draws.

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

// aimAtCard asks only that one pyramid card comes off. No removal counts.
func (s *Search) aimAtCard(card pyramidSet) {
	must := card.withCoverers()
	s.aim, s.planning = aim{targets: append(s.targets[:0], target{must: must}), must: must}, false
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
