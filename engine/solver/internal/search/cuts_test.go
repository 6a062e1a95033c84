package search_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/search"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

var starts = flag.Int("starts", fixtures.Runs(25, 100), "from how many mid-game positions of each rule set to run the uncut search")

// sampled is about how many won positions, and how many lost, of each uncut search are checked.
const sampled = 150

// audit holds the solver against uncut searches, and counts what it has met.
type audit struct {
	*testing.T
	solver solver.Solver
	search search.Search
	met    map[string]int
}

func TestCutsKeepTheAnswerExact(t *testing.T) {
	for _, rules := range games.AllRules {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			a, random := audit{T: t, met: map[string]int{}}, rand.New(rand.NewPCG(1, uint64(rules)))
			for range *starts {
				a.check(games.Uncut(games.SmallPosition(t, &a.solver, rules, random)))
			}
			a.wantMet("won", "lost", "lost in the relaxed game", "tight bound", "open king", "dominated")
		})
	}
}

// Play seldom leaves a long waste over a pyramid that can still be won, and that is where the bound does most.
func TestCutsHoldInPositionsLaidOutAtRandom(t *testing.T) {
	for _, rules := range games.AllRules {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			a, random := audit{T: t, met: map[string]int{}}, rand.New(rand.NewPCG(2, uint64(rules)))
			for range 8 * *starts {
				setup, err := engine.NewSetupAt(games.SmallLayout(rules, random), rules, engine.Clear)
				if err != nil {
					t.Fatal(err)
				}
				a.check(games.Uncut(setup.NewGame()))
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
func (a *audit) check(all []*games.Solved) {
	for _, lost := range []bool{false, true} {
		kind := slices.DeleteFunc(slices.Clone(all), func(p *games.Solved) bool { return (p.Distance == games.NoWin) != lost })
		for i := 0; i < len(kind); i += 1 + len(kind)/sampled {
			a.relaxedGame(kind[i])
			a.lowerBound(kind[i])
			if kind[i].Game.Goal() == engine.Clear {
				a.openKings(kind[i])
			}
			a.wholeSearch(kind[i])
		}
	}
	a.dominance(all)
}

// wholeSearch covers what has no meaning alone: the steps, and the kings in the piles.
func (a *audit) wholeSearch(p *games.Solved) {
	if got := games.Distance(a.T, &a.solver, p.Game); got != p.Distance {
		a.Fatalf("%s: %d moves, want %d", games.Describe(p.Game), got, p.Distance)
	}
	if p.Distance == games.NoWin {
		a.met["lost"]++
	} else {
		a.met["won"]++
	}
}

func (a *audit) relaxedGame(p *games.Solved) {
	relaxed, won := a.search.WinsRelaxed(p.Game), p.Distance != games.NoWin
	if relaxed != won && (won || p.Game.Rules().Passes() == 0 && p.Game.Goal() == engine.Clear) {
		a.Fatalf("%s: the relaxed game says %v, and the distance is %d", games.Describe(p.Game), relaxed, p.Distance)
	}
	if !relaxed {
		a.met["lost in the relaxed game"]++
	}
}

func (a *audit) lowerBound(p *games.Solved) {
	bound, possible := a.search.LowerBound(p.Game)
	if p.Distance != games.NoWin && (!possible || bound > p.Distance) {
		a.Fatalf("%s: bound %d (possible: %v), and the distance is %d", games.Describe(p.Game), bound, possible, p.Distance)
	}
	if possible && bound == p.Distance && bound > 0 {
		a.met["tight bound"]++
	}
}

// openKings checks that taking a king off the pyramid always begins a shortest win.
func (a *audit) openKings(p *games.Solved) {
	for _, before := range p.From {
		if before.Game.CardsLeft() != p.Game.CardsLeft()+1 || games.InPiles(&before.Game) != games.InPiles(&p.Game) || before.Distance == games.NoWin {
			continue
		}
		if a.met["open king"]++; p.Distance != before.Distance-1 {
			a.Fatalf("%s: the distance goes from %d to %d with a king", games.Describe(before.Game), before.Distance, p.Distance)
		}
	}
}

// dominance compares each position with the one before it that has the same cards.
func (a *audit) dominance(all []*games.Solved) {
	var kings uint64
	for place, card := range all[0].Game.Deck() {
		if card.Rank() == 13 {
			kings |= 1 << place
		}
	}
	latest := map[uint64]*games.Solved{}
	for _, p := range all[:min(len(all), 10*sampled)] {
		if len(p.Game.LegalMoves()) == 0 && p.Game.Goal() != engine.Clear {
			continue // The search compares no game that has ended.
		}
		cards := p.Game.Position().Pyramid | games.InPiles(&p.Game)&^kings
		if other := latest[cards]; other != nil {
			a.dominates(other, p)
			a.dominates(p, other)
		}
		latest[cards] = p
	}
}

func (a *audit) dominates(rival, p *games.Solved) {
	lead, dominates := a.search.DominatingLead(rival.Game, p.Game)
	if !dominates || p.Distance == games.NoWin {
		return
	}
	if a.met["dominated"]++; rival.Distance == games.NoWin || rival.Distance > p.Distance+lead {
		a.Fatalf("%s, %d from a win, gives way to %+v, %d from one, at a lead of %d",
			games.Describe(p.Game), p.Distance, rival.Game.Position(), rival.Distance, lead)
	}
}

func TestCutsKeepGoalsExact(t *testing.T) {
	for _, rules := range games.AllRules {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			a, random := audit{T: t, met: map[string]int{}}, rand.New(rand.NewPCG(11, uint64(rules)))
			// Endings are cheap to search, and are where kings and the last card matter most.
			for range *starts / 5 {
				a.check(games.Uncut(games.SmallGoalPosition(rules, games.MostCards, random)))
				for range 10 {
					a.check(games.Uncut(games.SmallGoalPosition(rules, 2, random)))
				}
			}
			a.wantMet("won", "lost", "lost in the relaxed game", "tight bound", "dominated")
		})
	}
}

// The stock holds the apex's partner and, further on, kings that the points need. So
// a win goes round the stock from an empty waste before it takes the last pair.
func TestKingsAreWorthATripRoundTheStock(t *testing.T) {
	var s solver.Solver
	random := rand.New(rand.NewPCG(15, 0))
	for trips := 0; trips < 3; {
		deck := engine.Shuffle(random.Uint64())
		game, log := games.Wander(engine.NewGame(deck, engine.Classic), random, 1, true)
		if game.CardsLeft() != 1 {
			continue
		}
		for game.Position().Waste != 0 {
			legal := game.LegalMoves()
			game, log = games.Played(game, legal[len(legal)-1]), append(log, legal[len(legal)-1])
		}
		twoKingsAndTheApex := game.Points() + 3*5 + 500
		goal, _ := engine.ScoreGoal(min(engine.MaxPoints, twoKingsAndTheApex))
		game, err := game.Setup().For(goal).Replay(log)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := games.Distance(t, &s, game), games.Uncut(game)[0].Distance; got != want {
			t.Fatalf("%s: %d moves, want %d", games.Describe(game), got, want)
		}
		if solution, _ := s.Solve(t.Context(), game); slices.Contains(solution.Log, engine.Reset) {
			trips++
		}
	}
}

// canWin tries every legal move, depth first.
func canWin(game engine.Game, seen map[engine.Position]bool) bool {
	if seen[game.Position()] {
		return false
	}
	seen[game.Position()] = true
	return game.Lacking() == 0 ||
		slices.ContainsFunc(game.LegalMoves(), func(move engine.Move) bool { return canWin(games.Played(game, move), seen) })
}

// One pass leaves few enough positions to search a whole deal with no cuts.
func TestWholeOnePassDealsAgreeWithTheUncutSearch(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	wins, deals := 0, uint64(fixtures.Runs(10, 40))
	for n := uint64(41) - deals; n <= 40; n++ {
		game := engine.NewGame(engine.Shuffle(n), engine.OnePass)
		want := canWin(game, map[engine.Position]bool{})
		if got := games.Distance(t, &s, game); (got != games.NoWin) != want {
			t.Errorf("deal %d: par %d, and the uncut search says %v", n, got, want)
		}
		if want {
			wins++
		}
	}
	if t.Logf("%d of %d can be won", wins, deals); wins == 0 {
		t.Error("want at least one that can")
	}
}
