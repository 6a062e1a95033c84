package solver_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

var someGoals = []string{"cards:7", "score:150", "cards:K", "score:300", "cards:A", "score:60"}

// quickGoalGames are winnable, take few positions to solve, and have each of someGoals in turn.
func quickGoalGames(t *testing.T, rules engine.Rules, count int) (quick []engine.Game) {
	t.Helper()
	s := solver.Solver{Budget: 4000}
	for seed := uint64(0); len(quick) < count; seed++ {
		game := fixtures.Setup(engine.Shuffle(seed), rules, must(engine.ParseGoal(someGoals[len(quick)%len(someGoals)]))).NewGame()
		if must(s.Solve(t.Context(), game)).Outcome == solver.Winnable {
			quick = append(quick, game)
		}
	}
	return quick
}

func TestTheCoachIsFairWithGoals(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for _, game := range quickGoalGames(t, rules, fixtures.Runs(2, 4)) {
			deck, goal := game.Deck(), game.Goal()
			blind := must(s.PlayBlind(t.Context(), fixtures.Setup(deck, rules, goal), nil))
			if end := must(fixtures.Setup(deck, rules, goal).Replay(blind.Log)); blind.Won != (end.Lacking() == 0) || !blind.Won && rules.Passes() == 0 {
				t.Fatalf("%s: %+v", games.Describe(game), blind)
			}
			if review := reviewOf(t, s, fixtures.Setup(deck, rules, goal), blind.Log); review.Skill != 100 {
				t.Errorf("%s: the coach faults itself: %+v", games.Describe(game), review)
			}
			at := random.IntN(len(blind.Log))
			other := reordered(deck, seenAfter(deck, rules, blind.Log[:at]), random)
			want := must(s.FairHint(t.Context(), fixtures.Setup(deck, rules, goal), blind.Log[:at]))
			if got := must(s.FairHint(t.Context(), fixtures.Setup(other, rules, goal), blind.Log[:at])); !reflect.DeepEqual(got, want) || got.Move != blind.Log[at] || got.Reason.String() == "" {
				t.Errorf("%s, %v: after %d moves the hint is %+v, and with the stock reordered %+v", games.Describe(game), blind.Log, at, want, got)
			}
		}
	})
}

// Every card has been seen, so the fair review must find what hindsight does.
func TestReviewsAgreeAndAddUpWithGoals(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		peek := append(slices.Repeat(engine.Log{engine.Draw}, 24), engine.Restart)
		for _, game := range quickGoalGames(t, rules, 12) {
			deck, goal := game.Deck(), game.Goal()
			_, log := games.Wander(game, random, 0, false)
			log = slices.Concat(peek, log[:min(len(log), 40)])
			log = append(log, must(s.Loss(t.Context(), fixtures.Setup(deck, rules, goal), log)).WayBack...)
			log = append(log, must(s.Solve(t.Context(), must(fixtures.Setup(deck, rules, goal).Replay(log)))).Log...)
			review, cost := reviewOf(t, s, game.Setup(), log), 0
			for _, row := range review.Rows {
				cost += row.Hindsight.Cost
			}
			if cost != len(log)-review.Par || review.SlipCost+review.DetourCost != cost || review.LuckCost != 0 {
				t.Errorf("%s, %v: %+v", games.Describe(game), log, review)
			}
			checkMoments(t, momentsOf(review))
		}
	})
}

// checkCardsAtFault holds the cards of a proof with no kinds to be what its code says.
func checkCardsAtFault(t *testing.T, game engine.Game, proof why.Proof) {
	t.Helper()
	rank, want := game.Goal().Rank(), proof.Cards
	switch {
	case proof.Code == why.TooFewCards, proof.Code == why.OutOfPasses && rank != 0 && len(want) != 1:
		want = slices.DeleteFunc(game.CardsAt(game.Position().Pyramid|games.InPiles(&game)), func(c engine.Card) bool { return c.Rank() != rank })
	case proof.Code == why.PyramidGone:
		want = game.CardsAt(1)
	case proof.Code == why.TooFewPartners:
		want = slices.DeleteFunc(game.CardsAt(games.InPiles(&game)), func(c engine.Card) bool { return kindOf(c) != min(rank, 13-rank) })
	default:
		if len(want) > 1 || len(want) == 1 && !slices.Contains(game.CardsAt(neverComeOff(game)), want[0]) {
			t.Errorf("%s: %v can come off", games.Describe(game), want)
		}
		return
	}
	if len(want) == 0 || !slices.Equal(proof.Cards, want) {
		t.Errorf("%s: %s names %v, want %v", games.Describe(game), proof.Code, proof.Cards, want)
	}
}

func TestEachLostGoalHasATrueCause(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, met := rand.New(rand.NewPCG(14, 0)), map[string]int{}
	for i := range 400 {
		game := games.SmallGoalPosition(games.AllRules[i%4], games.MostCards, random)
		if must(s.Winnable(t.Context(), game)) == solver.Winnable {
			continue
		}
		proof := searchOf(t, game).ProveInHindsight(game.Position(), 0)
		met[proof.Code]++
		isTrue := map[string]bool{
			"out_of_passes":    game.Rules().Passes() > 0,
			"pyramid_gone":     game.CardsLeft() == 0,
			"too_few_points":   game.Goal().Points() > 0,
			"too_few_cards":    game.Goal().Rank() > 0 && game.Goal().Size() < 4,
			"too_few_partners": game.Goal().Size() == 4 && game.Goal().Rank() < 13 && !game.Rules().StockInPlay(),
		}
		if proof.Stuck != nil {
			checkStuck(t, game, proof)
		}
		if proof.Kinds == nil {
			checkCardsAtFault(t, game, proof)
			met[proof.Code+" with cards"] += min(1, len(proof.Cards))
		}
		if proof.Kinds == nil && !isTrue[proof.Code] || proof.String() == "" || strings.Contains(proof.String(), "  ") {
			t.Errorf("%s: %+v reads %q", games.Describe(game), proof, proof.String())
		}
	}
	for _, code := range []string{
		"out_of_passes with cards", "pyramid_gone with cards", "too_few_points with cards", "too_few_partners with cards", "too_few_cards with cards", "partners_behind",
	} {
		if met[code] == 0 {
			t.Errorf("%s was not met, only %v", code, met)
		}
	}
}

func TestHopeOfAGoalAgreesWithTryingEveryOrder(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, met := rand.New(rand.NewPCG(24, 0)), hopes{}
	for i := range fixtures.Runs(60, 200) {
		deck, rules := games.KindDeck(random), []engine.Rules{engine.OnePass, engine.ThreePass}[i%2]
		_, log := games.Wander(engine.NewGame(deck, rules), random, 1, i%3 == 0)
		for seenAfter(deck, rules, log) > engine.DeckSize-4 {
			log = log[:len(log)-1]
		}
		seen, now := seenAfter(deck, rules, log), must(setupOf(deck, rules).Replay(log))
		if seen < engine.DeckSize-5 {
			continue
		}
		goal := must(engine.CardsGoal(deck[seen].Rank()))
		if i%5 > 0 {
			// The most that this order allows, or a little more, which another order may.
			most, _, _ := s.MostPoints(t.Context(), setupOf(deck, rules))
			goal = must(engine.ScoreGoal(min(engine.MaxPoints, max(now.Points()+5, most+5*random.IntN(3)-5))))
		}
		game, err := fixtures.Setup(deck, rules, goal).Replay(log)
		if err != nil {
			continue
		}
		met.check(t, &s, game, seen, log)
	}
	met.wantAll(t)
}

func TestGoalsOutOfBudgetAreUnknown(t *testing.T) {
	t.Parallel()
	type most struct {
		points int
		solver.Solution
	}
	for _, rules := range games.AllRules {
		for _, game := range quickGoalGames(t, rules, 2) {
			checkBudgets(t, func(s *solver.Solver) (solver.Solution, error) { return s.Solve(t.Context(), game) }, solver.Solution{Outcome: solver.Unknown})
		}
		checkBudgets(t, func(s *solver.Solver) (found most, err error) {
			found.points, found.Solution, err = s.MostPoints(t.Context(), setupOf(engine.Shuffle(3), rules))
			return found, err
		}, most{0, solver.Solution{Outcome: solver.Unknown}})
	}
}

func TestTheSimulatedPlayerKnowsGoals(t *testing.T) {
	// Deal 3 allows 90 points.
	var rates []float64
	for _, points := range []int{20, 90, 95} {
		rates = append(rates, solver.WinRate(fixtures.Setup(engine.Shuffle(3), engine.Classic, must(engine.ScoreGoal(points)))))
	}
	if rates[0] != 1 || rates[1] <= 0 || rates[1] >= 1 || rates[2] != 0 {
		t.Errorf("rates %v, want always, sometimes and never", rates)
	}
}
