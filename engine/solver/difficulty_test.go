package solver

import (
	"flag"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

var calibrate = flag.Bool("calibrate", false, "work out the grades' floors again, which takes minutes")

// calibrationDeals is how many winnable deals, from deal 1 up, set the floors.
var calibrationDeals = [...]int{engine.Classic: 10_000, engine.ParentPair: 10_000, engine.OnePass: 1_000, engine.ThreePass: 10_000}

// winnableDecks returns the first decks that can be won, from a seed up.
func winnableDecks(t *testing.T, rules engine.Rules, seed uint64, count int) (decks []engine.Deck) {
	t.Helper()
	var s Solver
	for ; len(decks) < count; seed++ {
		outcome, err := s.Winnable(t.Context(), engine.NewGame(engine.Shuffle(seed), rules))
		if err != nil {
			t.Fatal(err)
		}
		if outcome == Winnable {
			decks = append(decks, engine.Shuffle(seed))
		}
	}
	return decks
}

func TestCalibration(t *testing.T) {
	if !*calibrate {
		t.Skip("runs with -calibrate")
	}
	for rules, want := range gradeFloors {
		var wins []int
		for _, deck := range winnableDecks(t, engine.Rules(rules), 1, calibrationDeals[rules]) {
			wins = append(wins, simulatedWins(engine.NewGame(deck, engine.Rules(rules))))
		}
		floors, counts := evenFloors(wins)
		t.Logf("%v: floors %v, deals in each grade %v", engine.Rules(rules), floors, counts)
		if floors != want {
			t.Errorf("%v: the floors in use are %v", engine.Rules(rules), want)
		}
	}
}

// evenFloors raises each floor in turn to where the sum of the squares of the
// grades' sizes is least, until none moves.
func evenFloors(wins []int) (floors [4]int, counts [5]int) {
	slices.Sort(wins)
	unevenness := func(floors [4]int) (sum int) {
		for _, count := range gradeSizes(wins, floors) {
			sum += count * count
		}
		return sum
	}
	floors = [4]int{4, 3, 2, 1}
	for before := ([4]int{}); floors != before; {
		before = floors
		for i := range floors {
			for trial := floors; trial[i] < playouts && (i == 0 || trial[i] < trial[i-1]); {
				if trial[i]++; unevenness(trial) < unevenness(floors) {
					floors = trial
				}
			}
		}
	}
	return floors, gradeSizes(wins, floors)
}

func gradeSizes(sortedWins []int, floors [4]int) (counts [5]int) {
	for grade, floor := range floors {
		harder, _ := slices.BinarySearch(sortedWins, floor)
		counts[grade], sortedWins = len(sortedWins)-harder, sortedWins[:harder]
	}
	counts[4] = len(sortedWins)
	return counts
}

func TestEveryGradeIsCommon(t *testing.T) {
	t.Parallel()
	const unseenSeed = 40_001
	sample := fixtures.Runs(70, 200)
	for rules := range engine.ThreePass + 1 {
		var counts [5]int
		for _, deck := range winnableDecks(t, rules, unseenSeed, sample) {
			counts[Difficulty(fixtures.Setup(deck, rules, engine.Clear))-1]++
		}
		// Half of the winnable one-pass deals tie at no wins, which leaves less for the other grades.
		least := sample / 10
		if rules == engine.OnePass {
			least = sample / 20
		}
		if slices.Min(counts[:]) < least {
			t.Errorf("%v: deals in each grade %v, want at least %d", rules, counts, least)
		}
	}
}

// A daily's grade is stored and shown, so the same deal must keep it.
func TestSimulatedWinsAreFrozen(t *testing.T) {
	for deal, want := range map[uint64]int{1: 180, 2: 200, 3: 0, 5: 8, 6: 173} {
		if got := simulatedWins(engine.NewGame(engine.Shuffle(deal), engine.Classic)); got != want {
			t.Errorf("deal %d: %d wins, want %d", deal, got, want)
		}
	}
}
