package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func TestGoalVectors(t *testing.T) {
	t.Parallel()
	type vector struct {
		Deal, Par, Points int
		Goal              string
		Rules             engine.Rules
		Winnable          bool
	}
	var s solver.Solver
	for _, v := range fixtures.Vectors[vector](t, "goals.jsonl") {
		deck := must(engine.Deal(v.Deal))
		if v.Goal != "score:max" {
			if got := max(0, distance(t, &s, fixtures.Setup(deck, v.Rules, must(engine.ParseGoal(v.Goal))).NewGame())); got != v.Par || (got > 0) != v.Winnable {
				t.Errorf("%+v: got par %d", v, got)
			}
			continue
		}
		points, solution, err := s.MostPoints(t.Context(), fixtures.Setup(deck, v.Rules, engine.Clear))
		end := must(fixtures.Setup(deck, v.Rules, engine.Clear).Replay(solution.Log))
		if err != nil || points != v.Points || end.Points() != points || len(solution.Log) != v.Par {
			t.Errorf("%+v: got %d points from %v, error %v", v, points, solution.Log, err)
		}
	}
}

// smallGoalPosition plays at random until few cards are left in the pyramid, and then sets a
// goal that has not yet been reached. Scores lie near what can still be had.
func smallGoalPosition(rules engine.Rules, mostCards int, random *rand.Rand) engine.Game {
	for {
		deck, cardsLeft := engine.Shuffle(random.Uint64()), random.IntN(mostCards+1)
		if rules == engine.OnePass {
			cardsLeft += random.IntN(mostCards + 1)
			deck = kindDeck(random)
		}
		game, log := wander(engine.NewGame(deck, rules), random, cardsLeft, random.IntN(2) == 0)
		if game.CardsLeft() > cardsLeft {
			continue
		}
		for range random.IntN(2) * random.IntN(8) {
			if legal := game.LegalMoves(); len(legal) > 0 && legal[len(legal)-1].Cards() == nil {
				game, log = played(game, legal[len(legal)-1]), append(log, legal[len(legal)-1])
			}
		}
		goal := must(engine.CardsGoal(min(13, 1+random.IntN(16))))
		if random.IntN(3) > 0 {
			rows := min(7, game.Position().RowsCleared()+random.IntN(6))
			removals := (game.Points()-engine.PointsFor(0, game.Position().RowsCleared()))/5 + 1
			goal = must(engine.ScoreGoal(engine.PointsFor(min(28, removals+random.IntN(31-removals)), rows)))
		}
		if game, err := fixtures.Setup(deck, rules, goal).Replay(log); err == nil && game.Lacking() > 0 {
			return game
		}
	}
}

// kindDeck has most of the pyramid's partners in the stock, about when they are wanted,
// so that one pass gets far.
func kindDeck(random *rand.Rand) engine.Deck {
	deck := engine.Shuffle(random.Uint64())
	for place, next := engine.PyramidSize-1, engine.PyramidSize; place >= 0 && next < engine.DeckSize; place-- {
		for other := next; other < engine.DeckSize; other++ {
			if deck[other].Rank()+deck[place].Rank() == 13 {
				deck[next], deck[other] = deck[other], deck[next]
				next += 1 + random.IntN(2)*random.IntN(2)
				break
			}
		}
	}
	return deck
}

func TestCutsKeepGoalsExact(t *testing.T) {
	for _, rules := range allRules {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			a, random := audit{T: t, met: map[string]int{}}, rand.New(rand.NewPCG(11, uint64(rules)))
			// Endings are cheap to search, and are where kings and the last card matter most.
			for range *starts / 5 {
				a.check(uncut(smallGoalPosition(rules, *mostCards, random)))
				for range 10 {
					a.check(uncut(smallGoalPosition(rules, 2, random)))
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
		game, log := wander(engine.NewGame(deck, engine.Classic), random, 1, true)
		if game.CardsLeft() != 1 {
			continue
		}
		for game.Position().Waste != 0 {
			legal := game.LegalMoves()
			game, log = played(game, legal[len(legal)-1]), append(log, legal[len(legal)-1])
		}
		twoKingsAndTheApex := game.Points() + 3*5 + 500
		game = must(fixtures.Setup(deck, engine.Classic, must(engine.ScoreGoal(min(engine.MaxPoints, twoKingsAndTheApex)))).Replay(log))
		if got, want := distance(t, &s, game), uncut(game)[0].distance; got != want {
			t.Fatalf("%s: %d moves, want %d", describe(game), got, want)
		}
		if slices.Contains(must(s.Solve(t.Context(), game)).Log, engine.Reset) {
			trips++
		}
	}
}
