package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

// sampled is about how many won positions, and how many lost, of each uncut search are checked.
const sampled = 150

// audit holds the solver against uncut searches, and counts what it has met.
type audit struct {
	*testing.T
	solver solver.Solver
	met    map[string]int
}

func TestCutsKeepTheAnswerExact(t *testing.T) {
	for _, rules := range allRules {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			a, random := audit{T: t, met: map[string]int{}}, rand.New(rand.NewPCG(1, uint64(rules)))
			for range *starts {
				a.check(uncut(smallPosition(t, &a.solver, rules, random)))
			}
			a.wantMet("won", "lost", "lost in the relaxed game", "tight bound", "open king", "dominated")
		})
	}
}

func (a *audit) wantMet(kinds ...string) {
	a.Log(a.met)
	for _, kind := range kinds {
		if a.met[kind] < *starts {
			a.Errorf("%s: met only %d times", kind, a.met[kind])
		}
	}
}

// check samples the won and the lost apart, since either may be rare.
func (a *audit) check(all []*solved) {
	for _, lost := range []bool{false, true} {
		kind := slices.DeleteFunc(slices.Clone(all), func(p *solved) bool { return (p.distance == noWin) != lost })
		for i := 0; i < len(kind); i += 1 + len(kind)/sampled {
			a.relaxedGame(kind[i])
			a.lowerBound(kind[i])
			if kind[i].game.Goal() == engine.Clear {
				a.openKings(kind[i])
			}
			a.wholeSearch(kind[i])
		}
	}
	a.dominance(all)
}

// wholeSearch covers what has no meaning alone: the steps, and the kings in the piles.
func (a *audit) wholeSearch(p *solved) {
	if got := distance(a.T, &a.solver, p.game); got != p.distance {
		a.Fatalf("%s: %d moves, want %d", describe(p.game), got, p.distance)
	}
	if p.distance == noWin {
		a.met["lost"]++
	} else {
		a.met["won"]++
	}
}

func (a *audit) relaxedGame(p *solved) {
	relaxed, won := a.solver.WinsRelaxed(p.game), p.distance != noWin
	if relaxed != won && (won || p.game.Rules().Passes() == 0 && p.game.Goal() == engine.Clear) {
		a.Fatalf("%s: the relaxed game says %v, and the distance is %d", describe(p.game), relaxed, p.distance)
	}
	if !relaxed {
		a.met["lost in the relaxed game"]++
	}
}

func (a *audit) lowerBound(p *solved) {
	bound, possible := a.solver.LowerBound(p.game)
	if p.distance != noWin && (!possible || bound > p.distance) {
		a.Fatalf("%s: bound %d (possible: %v), and the distance is %d", describe(p.game), bound, possible, p.distance)
	}
	if possible && bound == p.distance && bound > 0 {
		a.met["tight bound"]++
	}
}

// openKings checks that taking a king off the pyramid always begins a shortest win.
func (a *audit) openKings(p *solved) {
	for _, before := range p.from {
		if before.game.CardsLeft() != p.game.CardsLeft()+1 || inPiles(&before.game) != inPiles(&p.game) || before.distance == noWin {
			continue
		}
		if a.met["open king"]++; p.distance != before.distance-1 {
			a.Fatalf("%s: the distance goes from %d to %d with a king", describe(before.game), before.distance, p.distance)
		}
	}
}

func inPiles(game *engine.Game) uint64 { return game.Position().Stock | game.Position().Waste }

// dominance compares each position with the one before it that has the same cards.
func (a *audit) dominance(all []*solved) {
	var kings uint64
	for place, card := range all[0].game.Deck() {
		if card.Rank() == 13 {
			kings |= 1 << place
		}
	}
	latest := map[uint64]*solved{}
	for _, p := range all[:min(len(all), 10*sampled)] {
		if len(p.game.LegalMoves()) == 0 && p.game.Goal() != engine.Clear {
			continue // The search compares no game that has ended.
		}
		cards := p.game.Position().Pyramid | inPiles(&p.game)&^kings
		if other := latest[cards]; other != nil {
			a.dominates(other, p)
			a.dominates(p, other)
		}
		latest[cards] = p
	}
}

func (a *audit) dominates(rival, p *solved) {
	lead, dominates := a.solver.DominatingLead(rival.game, p.game)
	if !dominates || p.distance == noWin {
		return
	}
	if a.met["dominated"]++; rival.distance == noWin || rival.distance > p.distance+lead {
		a.Fatalf("%s, %d from a win, gives way to %+v, %d from one, at a lead of %d",
			describe(p.game), p.distance, rival.game.Position(), rival.distance, lead)
	}
}
