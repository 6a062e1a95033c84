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
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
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
		game := must(fixtures.Setup(deck, rules, engine.Clear).Replay(log[:i]))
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
	for _, rules := range allRules {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			test(t, new(solver.Solver), rules, rand.New(rand.NewPCG(21, uint64(rules))))
		})
	}
}

func TestUnseenCardsChangeNoJudgement(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		faults := 0
		for i, deck := range quickDecks(t, rules, 6) {
			log := simulate(t, s, deck, rules, random, player{overlooks: 0.3})
			log = slices.Concat(engine.Log{engine.Draw, engine.Draw, engine.Restart}[:3*(i%2)], log[:min(len(log), 6+4*i)])
			// The last move is judged before it shows a card, so that card is reordered too.
			before := log[:len(log)-1]
			other := reordered(deck, seenAfter(deck, rules, before), random)
			got, want := must(s.FairReview(t.Context(), fixtures.Setup(other, rules, engine.Clear), log, nil)), must(s.FairReview(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log, nil))
			if !slices.Equal(got.Choices, want.Choices) || got.Skill != want.Skill {
				t.Errorf("%v, %v: %+v, and with the stock reordered %+v", deck, log, want, got)
			}
			if got, want := must(s.FairHint(t.Context(), fixtures.Setup(other, rules, engine.Clear), before)), must(s.FairHint(t.Context(), fixtures.Setup(deck, rules, engine.Clear), before)); !reflect.DeepEqual(got, want) {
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
		for _, deck := range quickDecks(t, rules, 3) {
			blind := must(s.PlayBlind(t.Context(), fixtures.Setup(deck, rules, engine.Clear), nil))
			end := must(fixtures.Setup(deck, rules, engine.Clear).Replay(blind.Log))
			if !blind.Complete || blind.Won != (end.CardsLeft() == 0) || !blind.Won && rules.Passes() == 0 {
				t.Fatalf("%v: %+v", deck, blind)
			}
			if review := must(s.FairReview(t.Context(), fixtures.Setup(deck, rules, engine.Clear), blind.Log, nil)); review.Skill != 100 || review.SlipCost+review.DetourCost != 0 {
				t.Errorf("%v: the coach faults itself: %+v", deck, review)
			}
			at := random.IntN(min(len(blind.Log), 20))
			other := reordered(deck, seenAfter(deck, rules, blind.Log[:at]), random)
			if got := must(s.PlayBlind(t.Context(), fixtures.Setup(other, rules, engine.Clear), nil)).Log; !slices.Equal(got[:at+1], blind.Log[:at+1]) {
				t.Errorf("%v: %v, and with the stock reordered after %d moves %v", deck, blind.Log, at, got)
			}
			if hint := must(s.FairHint(t.Context(), fixtures.Setup(deck, rules, engine.Clear), blind.Log[:at])); hint.Move != blind.Log[at] || hint.Reason.Text() == "" {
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
	for _, deck := range quickDecks(t, engine.Classic, 10) {
		log := must(s.PlayBlind(t.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), nil)).Log
		for i := range len(log) - 1 {
			if cards := log[i].Cards(); len(cards) != 1 || !slices.Contains(deck[:engine.PyramidSize], cards[0]) {
				continue
			}
			later := slices.Concat(log[:i], engine.Log{log[i+1], log[i]}, log[i+2:])
			if _, err := fixtures.Setup(deck, engine.Classic, engine.Clear).Replay(later); err == nil {
				log, swaps = later, swaps+1
			}
		}
		if review := must(s.FairReview(t.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), log, nil)); review.Skill != 100 {
			t.Errorf("%v, %v: %+v", deck, log, review.Moments)
		}
	}
	if swaps < 50 {
		t.Errorf("only %d swaps", swaps)
	}
}

func TestTheCostsAddUp(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for _, deck := range quickDecks(t, rules, 4) {
			// A careless start, taken back as far as it must be, and then a shortest win.
			log := simulate(t, s, deck, rules, random, player{overlooks: 0.3})
			log = append(log[:len(log)/2], engine.Undo)
			log = append(log, must(s.Loss(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log)).WayBack...)
			log = append(log, must(s.Solve(t.Context(), must(fixtures.Setup(deck, rules, engine.Clear).Replay(log)))).Log...)

			shares := []float64{0}
			review := must(s.FairReview(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log, func(share float64) { shares = append(shares, share) }))
			hindsight := must(s.Review(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log))
			detours, regret := 0, 0.0
			for _, m := range hindsight.Mistakes {
				if m.Undone {
					detours += m.Cost
				}
			}
			for _, c := range review.Choices {
				regret += c.Regret
				checkChoice(t, must(fixtures.Setup(deck, rules, engine.Clear).Replay(log[:c.At-1])), log, c)
			}
			if review.SlipCost+review.LuckCost+review.DetourCost != len(log)-hindsight.Par || review.DetourCost != detours ||
				math.Abs(float64(review.SlipCost)-regret) > 0.501 || review.Skill >= 100 {
				t.Errorf("%v, %v, par %d: %+v", deck, log, hindsight.Par, review)
			}
			checkMoments(t, review.Moments)
			if !slices.IsSorted(shares) || len(shares) < 10 || shares[len(shares)-1] > 1 {
				t.Errorf("progress %v", shares)
			}
		}
	})
}

func checkChoice(t *testing.T, before engine.Game, log engine.Log, c solver.Choice) {
	t.Helper()
	legal := before.LegalMoves()
	if c.Move != log[c.At-1] || len(legal) < 2 || !slices.Contains(legal, c.Better) ||
		c.Risk < 0 || c.Risk > 1 || c.Regret < 0 || (c.Better == c.Move) != (c.Risk+c.Regret == 0) {
		t.Errorf("%s: %+v", describe(before), c)
	}
}

func checkMoments(t *testing.T, moments []solver.Moment) {
	t.Helper()
	if len(moments) == 0 || len(moments) > 3 || !slices.IsSortedFunc(moments, func(a, b solver.Moment) int { return a.At - b.At }) {
		t.Errorf("moments %+v", moments)
	}
	for _, m := range moments {
		if text := m.Reason.Text(); text == "" || strings.ContainsAny(text, "{}") {
			t.Errorf("%+v reads %q", m, text)
		}
	}
}

// With every card seen there is nothing to guess, so the two reviews must agree.
func TestOnceAllIsSeenRegretIsTheRealCost(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		peek := append(slices.Repeat(engine.Log{engine.Draw}, 24), engine.Restart)
		for _, deck := range quickDecks(t, rules, 12) {
			log := slices.Concat(peek, simulate(t, s, deck, rules, random, player{overlooks: 0.3}))
			var got, want []solver.Choice
			for _, m := range must(s.Review(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log)).Mistakes[1:] {
				want = append(want, solver.Choice{At: m.At, Regret: float64(m.Cost), Risk: map[bool]float64{true: 1}[m.Lost]})
			}
			review := must(s.FairReview(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log, nil))
			for _, c := range review.Choices {
				if c.Better != c.Move {
					got = append(got, solver.Choice{At: c.At, Regret: c.Regret, Risk: c.Risk})
				}
			}
			if !slices.Equal(got, want) || review.LuckCost != 0 {
				t.Errorf("%v, %v: %+v, want %+v", deck, log, got, want)
			}
			checkMoments(t, review.Moments)
		}
	})
}

func TestAForeseeableLossEndsTheChoicesAndOutweighsAnySlip(t *testing.T) {
	var s solver.Solver
	deck := must(engine.Deal(31))
	lost := must(s.FairReview(t.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), must(engine.ParseLog("5c+8c As+Qs D D")), nil))
	last := lost.Choices[len(lost.Choices)-1]
	if last.At != 2 || last.Risk != 1 || lost.Moments[0].Reason.Proof == nil {
		t.Errorf("%+v", lost)
	}
	longDetour := slices.Repeat(engine.Log{engine.Draw, engine.Undo}, 200)
	if slipped := must(s.FairReview(t.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), longDetour, nil)); slipped.Skill <= lost.Skill || slipped.Skill == 100 {
		t.Errorf("skill %d after a detour, and %d after a loss", slipped.Skill, lost.Skill)
	}
}

func TestASoundMoveThatLosesIsBadLuck(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	for _, deck := range quickDecks(t, engine.OnePass, 12) {
		blind := must(s.PlayBlind(t.Context(), fixtures.Setup(deck, engine.OnePass, engine.Clear), nil))
		if blind.Won {
			continue
		}
		review := must(s.FairReview(t.Context(), fixtures.Setup(deck, engine.OnePass, engine.Clear), blind.Log, nil))
		at := must(s.Loss(t.Context(), fixtures.Setup(deck, engine.OnePass, engine.Clear), blind.Log)).At
		if review.Skill != 100 || len(review.Moments) != 1 || review.Moments[0].At != at || review.Moments[0].Reason.Code != "bad_luck" {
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
	got, want := s.SomeOrderWins(game, seen-engine.PyramidSize), someOrderWins(t, s, game.Deck(), seen, game.Rules(), game.Goal(), log)
	if got != want {
		t.Errorf("%s, %d seen: %v, want %v", describe(game), seen, got, want)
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
		for _, deck := range quickDecks(t, rules, 60) {
			// A win as far as the last few cards, with those reordered and a random move after.
			log := must(s.Solve(t.Context(), engine.NewGame(deck, rules))).Log
			for seenAfter(deck, rules, log) > engine.DeckSize-5 {
				log = log[:len(log)-1]
			}
			deck = reordered(deck, seenAfter(deck, rules, log), random)
			_, more := wander(must(fixtures.Setup(deck, rules, engine.Clear).Replay(log)), random, 0, false)
			log = append(log, more[:min(len(more), random.IntN(3))]...)
			game, seen := must(fixtures.Setup(deck, rules, engine.Clear).Replay(log)), seenAfter(deck, rules, log)
			if seen < engine.DeckSize-5 || !s.WinsRelaxed(game) {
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
			return s.Loss(t.Context(), fixtures.Setup(deck, rules, engine.Clear), whole)
		}, solver.Loss{Outcome: solver.Unknown})
		checkBudgets(t, func(s *solver.Solver) (solver.FairHint, error) {
			return s.FairHint(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log)
		}, solver.FairHint{Outcome: solver.Unknown})
		review, blind := must(new(solver.Solver).FairReview(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log, nil)), must(new(solver.Solver).PlayBlind(t.Context(), fixtures.Setup(deck, rules, engine.Clear), nil))
		for _, budget := range []int{1, 30, 300, 1000} {
			s := solver.Solver{Budget: budget}
			if got := must(s.FairReview(t.Context(), fixtures.Setup(deck, rules, engine.Clear), log, nil)); got.Complete || got.Skill != 0 || !slices.Equal(got.Choices, review.Choices[:len(got.Choices)]) {
				t.Errorf("budget %d: %+v is no part of %+v", budget, got, review)
			}
			if got := must(s.PlayBlind(t.Context(), fixtures.Setup(deck, rules, engine.Clear), nil)); got.Complete || !slices.Equal(got.Log, blind.Log[:len(got.Log)]) {
				t.Errorf("budget %d: %+v is no part of %+v", budget, got, blind)
			}
		}
	}
}

func TestFairCallsReportIllegalLogsAndCancellation(t *testing.T) {
	var s solver.Solver
	deck := must(engine.Deal(2))
	errorsOf := func(ctx context.Context, log engine.Log) []error {
		_, loss := s.Loss(ctx, fixtures.Setup(deck, engine.Classic, engine.Clear), log)
		_, hint := s.FairHint(ctx, fixtures.Setup(deck, engine.Classic, engine.Clear), log)
		_, review := s.FairReview(ctx, fixtures.Setup(deck, engine.Classic, engine.Clear), log, nil)
		return []error{loss, hint, review}
	}
	for _, err := range errorsOf(t.Context(), engine.Log{engine.Draw, engine.Reset}) {
		if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); !ok || illegal.At != 2 {
			t.Errorf("error %v", err)
		}
	}
	cancelled := &fuse{t.Context(), 0}
	_, blind := s.PlayBlind(cancelled, fixtures.Setup(deck, engine.Classic, engine.Clear), nil)
	for _, err := range append(errorsOf(cancelled, engine.Log{engine.Draw}), blind) {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("error %v", err)
		}
	}
}
