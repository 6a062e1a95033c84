package solver_test

import (
	"context"
	"errors"
	"math"
	"math/bits"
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

// quickDecks are winnable, and take few positions to solve.
func quickDecks(t *testing.T, rules engine.Rules, count int) (decks []engine.Deck) {
	t.Helper()
	s := solver.Solver{Budget: 6000}
	for seed := uint64(0); len(decks) < count; seed++ {
		if deck := engine.Shuffle(seed); must(s.Solve(t.Context(), engine.NewGame(deck, rules))).Outcome == solver.Winnable {
			decks = append(decks, deck)
		}
	}
	return decks
}

// seenAfter counts the cards of the deck that a log has shown.
func seenAfter(deck engine.Deck, rules engine.Rules, log engine.Log) int {
	seen := engine.PyramidSize
	for i := range len(log) + 1 {
		game := must(setupOf(deck, rules).Replay(log[:i]))
		position := game.Position()
		seen = max(seen, bits.Len64(position.Waste))
		if rules.StockInPlay() {
			seen = max(seen, bits.Len64(position.Stock&-position.Stock))
		}
	}
	return seen
}

func reordered(deck engine.Deck, seen int, random *rand.Rand) engine.Deck {
	unseen := deck[seen:]
	random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	return deck
}

func eachRules(t *testing.T, test func(*testing.T, *solver.Solver, engine.Rules, *rand.Rand)) {
	t.Helper()
	for _, rules := range games.AllRules {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			test(t, new(solver.Solver), rules, rand.New(rand.NewPCG(21, uint64(rules))))
		})
	}
}

func TestUnseenCardsChangeNoJudgement(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		faults := 0
		for i, deck := range quickDecks(t, rules, fixtures.Runs(3, 6)) {
			log := simulate(t, s, deck, rules, random, player{overlooks: 0.3})
			log = slices.Concat(engine.Log{engine.Draw, engine.Draw, engine.Restart}[:3*(i%2)], log[:min(len(log), 6+4*i)])
			// The last move is judged before it shows a card, so that card is reordered too.
			before := log[:len(log)-1]
			other := reordered(deck, seenAfter(deck, rules, before), random)
			got, want := reviewOf(t, s, setupOf(other, rules), log), reviewOf(t, s, setupOf(deck, rules), log)
			if !slices.EqualFunc(got.Rows, want.Rows, func(a, b solver.Row) bool { return a.Fair == b.Fair }) || got.Skill != want.Skill {
				t.Errorf("%v, %v: %+v, and with the stock reordered %+v", deck, log, want, got)
			}
			if got, want := must(s.FairHint(t.Context(), setupOf(other, rules), before)), must(s.FairHint(t.Context(), setupOf(deck, rules), before)); !reflect.DeepEqual(got, want) {
				t.Errorf("%v, %v: the hint %+v, and with the stock reordered %+v", deck, before, want, got)
			}
			faults += 100 - want.Skill
		}
		if faults == 0 {
			t.Error("no move was faulted, so nothing was compared")
		}
	})
}

func TestTheBlindGameIsFairAndFaultless(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for _, deck := range quickDecks(t, rules, fixtures.Runs(1, 3)) {
			blind := must(s.PlayBlind(t.Context(), setupOf(deck, rules), nil))
			end := must(setupOf(deck, rules).Replay(blind.Log))
			if !blind.Complete || blind.Won != (end.CardsLeft() == 0) || !blind.Won && rules.Passes() == 0 {
				t.Fatalf("%v: %+v", deck, blind)
			}
			if review := reviewOf(t, s, setupOf(deck, rules), blind.Log); review.Skill != 100 || review.SlipCost+review.DetourCost != 0 {
				t.Errorf("%v: the coach faults itself: %+v", deck, review)
			}
			at := random.IntN(min(len(blind.Log), 20))
			other := reordered(deck, seenAfter(deck, rules, blind.Log[:at]), random)
			if got := must(s.PlayBlind(t.Context(), setupOf(other, rules), nil)).Log; !slices.Equal(got[:at+1], blind.Log[:at+1]) {
				t.Errorf("%v: %v, and with the stock reordered after %d moves %v", deck, blind.Log, at, got)
			}
			if hint := must(s.FairHint(t.Context(), setupOf(deck, rules), blind.Log[:at])); hint.Move != blind.Log[at] || hint.Reason.String() == "" {
				t.Errorf("%v, %v: the hint after %d moves is %+v", deck, blind.Log, at, hint)
			}
		}
	})
}

// Taking a king first decides nothing, so it must not make the coach's own next move a slip.
func TestPuttingOffAKingIsNoSlip(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	swaps := 0
	for _, deck := range quickDecks(t, engine.Classic, fixtures.Runs(3, 10)) {
		log := must(s.PlayBlind(t.Context(), setupOf(deck, engine.Classic), nil)).Log
		for i := range len(log) - 1 {
			if cards := log[i].Cards(); len(cards) != 1 || !slices.Contains(deck[:engine.PyramidSize], cards[0]) {
				continue
			}
			later := slices.Concat(log[:i], engine.Log{log[i+1], log[i]}, log[i+2:])
			if _, err := setupOf(deck, engine.Classic).Replay(later); err == nil {
				log, swaps = later, swaps+1
			}
		}
		if review := reviewOf(t, &s, setupOf(deck, engine.Classic), log); review.Skill != 100 {
			t.Errorf("%v, %v: %+v", deck, log, momentsOf(review))
		}
	}
	if swaps < fixtures.Runs(15, 50) {
		t.Errorf("only %d swaps", swaps)
	}
}

func TestTheCostsAddUp(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for _, deck := range quickDecks(t, rules, fixtures.Runs(2, 4)) {
			// A careless start, taken back as far as it must be, and then a shortest win.
			log := simulate(t, s, deck, rules, random, player{overlooks: 0.3})
			log = append(log[:len(log)/2], engine.Undo)
			log = append(log, must(s.Loss(t.Context(), setupOf(deck, rules), log)).WayBack...)
			log = append(log, must(s.Solve(t.Context(), must(setupOf(deck, rules).Replay(log)))).Log...)

			shares := []float64{0}
			review := must(s.Review(t.Context(), setupOf(deck, rules), log, solver.ReviewOptions{Progress: func(share float64) { shares = append(shares, share) }}))
			detours, regret := 0, 0.0
			for _, row := range review.Rows {
				detours += row.Detour
			}
			for _, c := range choicesOf(review) {
				regret += c.Fair.Regret
				checkChoice(t, must(setupOf(deck, rules).Replay(log[:c.At-1])), log, c)
			}
			if review.SlipCost+review.LuckCost+review.DetourCost != len(log)-review.Par || review.DetourCost != detours ||
				math.Abs(float64(review.SlipCost)-regret) > 0.501 || review.Skill >= 100 {
				t.Errorf("%v, %v, par %d: %+v", deck, log, review.Par, review)
			}
			checkMoments(t, momentsOf(review))
			if !slices.IsSorted(shares) || len(shares) < 10 || shares[len(shares)-1] > 1 {
				t.Errorf("progress %v", shares)
			}
		}
	})
}

func checkChoice(t *testing.T, before engine.Game, log engine.Log, row solver.Row) {
	t.Helper()
	legal, c := before.LegalMoves(), row.Fair
	if row.Move != log[row.At-1] || len(legal) < 2 || !slices.Contains(legal, c.Better) ||
		c.Risk < 0 || c.Risk > 1 || c.Regret < 0 || (c.Better == row.Move) != (c.Risk+c.Regret == 0) {
		t.Errorf("%s: %+v", games.Describe(before), row)
	}
}

func checkMoments(t *testing.T, moments []solver.Row) {
	t.Helper()
	if len(moments) == 0 || len(moments) > 3 || !slices.IsSortedFunc(moments, func(a, b solver.Row) int { return a.At - b.At }) {
		t.Errorf("moments %+v", moments)
	}
	for _, m := range moments {
		if text := m.Moment.String(); text == "" || strings.ContainsAny(text, "{}") {
			t.Errorf("%+v reads %q", m, text)
		}
	}
}

// With every card seen there is nothing to guess, so the two judgements must agree.
func TestOnceAllIsSeenRegretIsTheRealCost(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		peek := append(slices.Repeat(engine.Log{engine.Draw}, 24), engine.Restart)
		for _, deck := range quickDecks(t, rules, 12) {
			log := slices.Concat(peek, simulate(t, s, deck, rules, random, player{overlooks: 0.3}))
			review := reviewOf(t, s, setupOf(deck, rules), log)
			for _, row := range review.Rows[1:] {
				hindsight, fair := row.Hindsight, row.Fair
				if fair.Regret != float64(hindsight.Cost) || fair.Risk != map[bool]float64{true: 1}[hindsight.Lost] ||
					hindsight.IsMistake() != (fair.Better != 0 && fair.Better != row.Move) {
					t.Errorf("%v, %v: %+v", deck, log, row)
				}
			}
			if review.LuckCost != 0 {
				t.Errorf("%v, %v: luck cost %d", deck, log, review.LuckCost)
			}
			checkMoments(t, momentsOf(review))
		}
	})
}

func TestAForeseeableLossEndsTheChoicesAndOutweighsAnySlip(t *testing.T) {
	var s solver.Solver
	deck := must(engine.Deal(31))
	lost := reviewOf(t, &s, setupOf(deck, engine.Classic), must(engine.ParseLog("5c+8c As+Qs D D")))
	last := choicesOf(lost)[len(choicesOf(lost))-1]
	if last.At != 2 || last.Fair.Risk != 1 || momentsOf(lost)[0].Moment.Proof == nil {
		t.Errorf("%+v", lost)
	}
	longDetour := slices.Repeat(engine.Log{engine.Draw, engine.Undo}, 200)
	if slipped := reviewOf(t, &s, setupOf(deck, engine.Classic), longDetour); slipped.Skill <= lost.Skill || slipped.Skill == 100 {
		t.Errorf("skill %d after a detour, and %d after a loss", slipped.Skill, lost.Skill)
	}
}

func TestASoundMoveThatLosesIsBadLuck(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	for _, deck := range quickDecks(t, engine.OnePass, 12) {
		blind := must(s.PlayBlind(t.Context(), setupOf(deck, engine.OnePass), nil))
		if blind.Won {
			continue
		}
		review := reviewOf(t, &s, setupOf(deck, engine.OnePass), blind.Log)
		at := must(s.Loss(t.Context(), setupOf(deck, engine.OnePass), blind.Log)).At
		if moments := momentsOf(review); review.Skill != 100 || len(moments) != 1 || moments[0].At != at || moments[0].Moment.Code != why.BadLuck {
			t.Errorf("%v, lost at %d: %+v", deck, at, review)
		}
		return
	}
	t.Error("the coach lost none")
}

func someOrderWins(t *testing.T, s *solver.Solver, deck engine.Deck, from int, rules engine.Rules, goal engine.Goal, log engine.Log) bool {
	t.Helper()
	if from == engine.DeckSize {
		return must(s.Winnable(t.Context(), must(fixtures.Setup(deck, rules, goal).Replay(log)))) == solver.Winnable
	}
	for i := from; i < engine.DeckSize; i++ {
		deck[from], deck[i] = deck[i], deck[from]
		if someOrderWins(t, s, deck, from+1, rules, goal, log) {
			return true
		}
	}
	return false
}

// hopes counts games by whether some order wins, and whether the real one does.
type hopes map[[2]bool]int

func (h hopes) check(t *testing.T, s *solver.Solver, game engine.Game, seen int, log engine.Log) {
	t.Helper()
	got, want := searchOf(t, game).SomeOrderWins(game.Position(), seen-engine.PyramidSize), someOrderWins(t, s, game.Deck(), seen, game.Rules(), game.Goal(), log)
	if got != want {
		t.Errorf("%s, %d seen: %v, want %v", games.Describe(game), seen, got, want)
	}
	h[[2]bool{want, must(s.Winnable(t.Context(), game)) == solver.Winnable}]++
}

func (h hopes) wantAll(t *testing.T) {
	t.Helper()
	if t.Log(h); len(h) != 3 {
		t.Errorf("want games with no hope, with hope alone, and with a win; met %v", h)
	}
}

func TestHopeAgreesWithTryingEveryOrder(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	random, met := rand.New(rand.NewPCG(22, 0)), hopes{}
	for _, rules := range []engine.Rules{engine.OnePass, engine.ThreePass} {
		for _, deck := range quickDecks(t, rules, fixtures.Runs(30, 60)) {
			// A win as far as the last few cards, with those reordered and a random move after.
			log := must(s.Solve(t.Context(), engine.NewGame(deck, rules))).Log
			for seenAfter(deck, rules, log) > engine.DeckSize-5 {
				log = log[:len(log)-1]
			}
			deck = reordered(deck, seenAfter(deck, rules, log), random)
			_, more := games.Wander(must(setupOf(deck, rules).Replay(log)), random, 0, false)
			log = append(log, more[:min(len(more), random.IntN(3))]...)
			game, seen := must(setupOf(deck, rules).Replay(log)), seenAfter(deck, rules, log)
			if seen < engine.DeckSize-5 || searchOf(t, game).Prove(game.Position(), 0).Kinds != nil {
				continue
			}
			met.check(t, &s, game, seen, log)
		}
	}
	met.wantAll(t)
}

func TestFairCallsOutOfBudgetAreUnknown(t *testing.T) {
	t.Parallel()
	for _, rules := range []engine.Rules{engine.Classic, engine.ThreePass} {
		deck := quickDecks(t, rules, 1)[0]
		whole := simulate(t, new(solver.Solver), deck, rules, rand.New(rand.NewPCG(23, 0)), player{overlooks: 0.3})
		log := whole[:12]
		checkBudgets(t, func(s *solver.Solver) (solver.Loss, error) {
			return s.Loss(t.Context(), setupOf(deck, rules), whole)
		}, solver.Loss{Outcome: solver.Unknown})
		checkBudgets(t, func(s *solver.Solver) (solver.FairHint, error) {
			return s.FairHint(t.Context(), setupOf(deck, rules), log)
		}, solver.FairHint{Outcome: solver.Unknown})
		review, blind := reviewOf(t, new(solver.Solver), setupOf(deck, rules), log), must(new(solver.Solver).PlayBlind(t.Context(), setupOf(deck, rules), nil))
		for _, budget := range []int{1, 30, 300, 1000} {
			s := solver.Solver{Budget: budget}
			if got := reviewOf(t, &s, setupOf(deck, rules), log); got.Complete || got.Skill != 0 || !beginsWith(review, got) {
				t.Errorf("budget %d: %+v is no part of %+v", budget, got, review)
			}
			if got := must(s.PlayBlind(t.Context(), setupOf(deck, rules), nil)); got.Complete || !slices.Equal(got.Log, blind.Log[:len(got.Log)]) {
				t.Errorf("budget %d: %+v is no part of %+v", budget, got, blind)
			}
		}
	}
}

func TestFairCallsReportIllegalLogsAndCancellation(t *testing.T) {
	var s solver.Solver
	deck := must(engine.Deal(2))
	errorsOf := func(ctx context.Context, log engine.Log) []error {
		_, loss := s.Loss(ctx, setupOf(deck, engine.Classic), log)
		_, hint := s.FairHint(ctx, setupOf(deck, engine.Classic), log)
		_, review := s.Review(ctx, setupOf(deck, engine.Classic), log, solver.ReviewOptions{})
		return []error{loss, hint, review}
	}
	for _, err := range errorsOf(t.Context(), engine.Log{engine.Draw, engine.Reset}) {
		if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); !ok || illegal.At != 2 {
			t.Errorf("error %v", err)
		}
	}
	cancelled := &fuse{t.Context(), 0}
	_, blind := s.PlayBlind(cancelled, setupOf(deck, engine.Classic), nil)
	for _, err := range append(errorsOf(cancelled, engine.Log{engine.Draw}), blind) {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("error %v", err)
		}
	}
}
