package solver_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func underEachRules(t *testing.T, rules []engine.Rules, run func(*testing.T, *solver.Solver, engine.Rules, *rand.Rand)) {
	for _, each := range rules {
		t.Run(each.String(), func(t *testing.T) {
			t.Parallel()
			run(t, new(solver.Solver), each, rand.New(rand.NewPCG(21, uint64(each))))
		})
	}
}

// goalsFor gives a goal of each sort, about the cards that a layout has left.
func goalsFor(layout engine.Layout, rules engine.Rules, random *rand.Rand) []engine.Goal {
	left := slices.DeleteFunc(slices.Concat(layout.Pyramid, layout.Waste, layout.Stock), func(c engine.Card) bool { return c >= engine.DeckSize })
	game := must(engine.NewSetupAt(layout, rules, engine.Clear)).NewGame()
	goals := []engine.Goal{engine.Clear, must(engine.ScoreGoal(min(engine.MaxPoints, game.Points()+5+5*random.IntN(40))))}
	for _, rank := range []int{left[random.IntN(len(left))].Rank(), 13} {
		for count := 1; count <= 4; count++ {
			if goal := must(engine.SomeCardsGoal(rank, count)); count == 1 || new(game.Setup().For(goal).NewGame()).Lacking() > 0 {
				goals = append(goals, goal)
			}
		}
	}
	return goals
}

func TestParFromAnyPositionIsTheUncutSearchs(t *testing.T) {
	underEachRules(t, games.AllRules, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		met, starts := map[[2]bool]int{}, fixtures.Runs(60, 1500)
		for range starts {
			layout := games.SmallLayout(rules, random)
			for _, goal := range goalsFor(layout, rules, random) {
				setup := must(engine.NewSetupAt(layout, rules, goal))
				want := games.Uncut(setup.NewGame())[0].Distance
				answer := must(s.Answer(t.Context(), setup, solver.Question{Explain: true}))
				if got := games.Distance(t, s, setup.NewGame()); got != want || len(answer.Log) != max(0, want) {
					t.Fatalf("%s from\n%s\ntakes %d and %v, want %d", goal, layout, got, answer.Log, want)
				}
				if lost := want == games.NoWin; lost != (answer.Why != nil) || lost && rules.Passes() == 0 && answer.Why.Code == why.OutOfPasses {
					t.Fatalf("%s from\n%s\nhas the proof %v", goal, layout, answer.Why)
				}
				if want != 0 {
					met[[2]bool{goal.Size() < 4, want > 0}]++
				}
			}
		}
		if len(met) < 4 {
			t.Errorf("of whole and part goals, lost and won, it met only %v", met)
		}
	})
}

func TestTheMostIsTheUncutSearchs(t *testing.T) {
	underEachRules(t, games.AllRules, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for range fixtures.Runs(30, 500) {
			layout := games.SmallLayout(rules, random)
			for _, highest := range []engine.Goal{must(engine.ScoreGoal(engine.MaxPoints)), must(engine.CardsGoal(layout.Pyramid[0].Rank()))} {
				setup, want := must(engine.NewSetupAt(layout, rules, highest)), 0
				for _, reached := range games.Uncut(setup.NewGame()) {
					want = max(want, highest.Size()-reached.Game.Lacking())
				}
				answer := must(s.Answer(t.Context(), setup, solver.Question{Most: true}))
				if end := must(setup.Replay(answer.Log)); answer.Most != want || highest.Size()-end.Lacking() != want {
					t.Fatalf("%s from\n%s\nhas at most %d by %v, want %d", highest, layout, answer.Most, answer.Log, want)
				}
			}
		}
	})
}

func TestUnseenCardsAllowAWinIfSomeOrderDoes(t *testing.T) {
	underEachRules(t, games.AllRules, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for checked := 0; checked < fixtures.Runs(40, 800); {
			layout := games.SmallLayout(rules, random)
			known := len(layout.Stock) - 3
			if known < 0 {
				continue
			}
			checked++
			hidden := layout
			hidden.Stock = append(slices.Clone(layout.Stock[:known]), engine.Unseen, engine.Unseen, engine.Unseen)
			for _, goal := range goalsFor(layout, rules, random) {
				want := false
				for i := range 6 { // These swaps go through every order.
					layout.Stock[known+i%2], layout.Stock[known+i%2+1] = layout.Stock[known+i%2+1], layout.Stock[known+i%2]
					want = want || games.Distance(t, s, must(engine.NewSetupAt(layout, rules, goal)).NewGame()) != games.NoWin
				}
				setup := must(engine.NewSetupAt(hidden, rules, goal))
				answer := must(s.Answer(t.Context(), setup, solver.Question{}))
				end := must(setup.Replay(answer.Log))
				if (answer.Outcome == solver.Winnable) != want || want && end.Lacking() > 0 && !answer.TurnsUp {
					t.Fatalf("%s from\n%s\nis %s by %v, and some order wins: %v", goal, hidden, answer.Outcome, answer.Log, want)
				}
				if onward := must(s.Answer(t.Context(), end.Onward(), solver.Question{})); onward.Outcome != answer.Outcome || len(onward.Log) > 0 {
					t.Fatalf("%s from\n%s\nis %s by %v after %v", goal, hidden, onward.Outcome, onward.Log, answer.Log)
				}
			}
		}
	})
}

func TestRanksAloneGiveTheParThatSuitsGive(t *testing.T) {
	underEachRules(t, games.AllRules, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for range fixtures.Runs(12, 200) {
			dealt := engine.NewGame(engine.Shuffle(random.Uint64()), rules)
			game, _ := games.Wander(dealt, random, 28-random.IntN(2)*random.IntN(12), false)
			layout := game.Layout()
			layout.RanksOnly = true
			ranks := must(engine.NewSetupAt(must(engine.ParseLayout(layout.String())), rules, engine.Clear)).NewGame()
			if got, want := games.Distance(t, s, ranks), games.Distance(t, s, game); got != want {
				t.Errorf("%s\ntakes %d, and with suits %d", layout, got, want)
			}
		}
	})
}

// followSteps plays a real game as a person would with the command: they type its pyramid, make the
// moves that they are given, and type each card that turns up.
func followSteps(tb testing.TB, s *solver.Solver, game engine.Game) engine.Game {
	tb.Helper()
	deck := game.Deck()
	layout := engine.Layout{Pyramid: deck[:engine.PyramidSize], Stock: slices.Repeat([]engine.Card{engine.Unseen}, 24)}
	for next := engine.PyramidSize; ; next++ {
		answer := must(s.Answer(tb.Context(), must(engine.NewSetupAt(layout, game.Rules(), game.Goal())), solver.Question{}))
		for _, move := range answer.Log {
			game = games.Played(game, move)
		}
		if answer.Outcome != solver.Winnable || !answer.TurnsUp {
			return game
		}
		layout = answer.After
		if i := slices.Index(layout.Waste, engine.Unseen); i >= 0 {
			layout.Waste[i] = deck[next]
		} else {
			layout.Stock[0] = deck[next]
		}
	}
}

func TestFollowingTheStepsWinsEveryDealThatCanBeWon(t *testing.T) {
	underEachRules(t, []engine.Rules{engine.Classic, engine.ParentPair}, func(t *testing.T, s *solver.Solver, rules engine.Rules, _ *rand.Rand) {
		wins, deals := 0, uint64(fixtures.Runs(8, 200))
		for n := uint64(1); n <= deals; n++ {
			goal := engine.Clear
			if n%4 == 0 {
				goal = must(engine.SomeCardsGoal(1+int(n%13), 1+int(n/4%4)))
			}
			game := fixtures.Setup(engine.Shuffle(n), rules, goal).NewGame()
			end := followSteps(t, s, game)
			if won := end.Lacking() == 0; won != (must(s.Winnable(t.Context(), game)) == solver.Winnable) {
				t.Errorf("deal %d, %s: it ends %s", n, goal, end.Status())
			} else if won {
				wins++
			}
		}
		if t.Logf("%d of %d were won", wins, deals); wins == 0 {
			t.Error("want at least one")
		}
	})
}

func TestOnlyAnswerTakesUnseenCards(t *testing.T) {
	var s solver.Solver
	setup := must(engine.NewSetupAt(must(engine.ParseShortDeck(engine.Shuffle(1).String()[:30*3])), engine.Classic, engine.Clear))
	solution, solveErr := s.Solve(t.Context(), setup.NewGame())
	_, _, mostErr := s.MostPoints(t.Context(), setup)
	_, blindErr := s.PlayBlind(t.Context(), setup, nil)
	_, reviewErr := s.Review(t.Context(), setup, nil, solver.ReviewOptions{})
	for _, err := range []error{solveErr, mostErr, blindErr, reviewErr} {
		if !errors.Is(err, solver.ErrUnseen) || solution.Outcome != solver.Unknown {
			t.Errorf("got %s and %v", solution.Outcome, err)
		}
	}
}

func TestALongAnswerTellsItsProgressAndKeepsItsBudget(t *testing.T) {
	s, told := solver.Solver{Budget: 5000}, []int(nil)
	question := solver.Question{Most: true, Progress: func(positions int) { told = append(told, positions) }}
	answer := must(s.Answer(t.Context(), hardestGames()[0].Setup(), question))
	if answer.Outcome != solver.Unknown || answer.Most != 0 || len(told) < 4 || !slices.IsSorted(told) {
		t.Errorf("got %+v, and was told %v", answer, told)
	}
}

func TestGoalsThatAskForTheMost(t *testing.T) {
	for text, want := range map[string]string{"Score : MAX": "score:1290", "cards:10:max ": "cards:T", "cards:max": "", "cards:7:2:max": "", "max": "", "cards:x:max": ""} {
		if goal, most, err := solver.ParseGoal(text); most != (want != "") || most != (err == nil) || most && goal.String() != want {
			t.Errorf("%q is %s, most: %v, error %v", text, goal, most, err)
		}
	}
}
