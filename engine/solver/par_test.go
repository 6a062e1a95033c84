package solver_test

import (
	"strconv"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/cli/survey"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func firstDeals(count int) (decks []engine.Deck) {
	for n := range count {
		decks = append(decks, must(engine.Deal(n+1)))
	}
	return decks
}

// par is 0 for a deck that cannot be won, as in the data files.
func par(t *testing.T, s *solver.Solver, deck engine.Deck, rules engine.Rules) int {
	t.Helper()
	return max(0, games.Distance(t, s, engine.NewGame(deck, rules)))
}

func TestParVectors(t *testing.T) {
	type vector struct {
		Deal, Par int
		Rules     engine.Rules
		Winnable  bool
	}
	var s solver.Solver
	for _, v := range fixtures.Vectors[vector](t, "par.jsonl") {
		if got := par(t, &s, must(engine.Deal(v.Deal)), v.Rules); got != v.Par || (got > 0) != v.Winnable {
			t.Errorf("%+v: got par %d", v, got)
		}
	}
}

func TestPublicThreePassLengths(t *testing.T) {
	t.Parallel()
	decks, pars := fixtures.PublicDeckLines(t, "decks.txt"), fixtures.PublicDeckLines(t, "three-pass-par.txt")
	if len(decks) != 1500 || len(pars) != len(decks) {
		t.Fatalf("%d decks and %d lengths, want 1500 of each", len(decks), len(pars))
	}
	var s solver.Solver
	for i, deck := range decks[:fixtures.Runs(300, 1500)] {
		if got := par(t, &s, must(engine.ParseDeck(deck)), engine.ThreePass); strconv.Itoa(got) != pars[i] {
			t.Errorf("deck %d: par %d, want %s", i+1, got, pars[i])
		}
	}
}

func TestPublicTypedDecks(t *testing.T) {
	var s solver.Solver
	for name, want := range map[string]int{"shortest-run": 15, "winnable": 40, "long-run": 0, "unwinnable": 0, "unwinnable-2": 0} {
		deck := must(engine.ParseDeck(fixtures.PublicDecks(t, "pyramid-"+name+".txt")))
		if got := par(t, &s, deck, engine.ThreePass); got != want {
			t.Errorf("%s: par %d, want %d", name, got, want)
		}
	}
}

func countWinnable(t *testing.T, rules engine.Rules, count int, deck func(i int) engine.Deck) (wins int) {
	t.Helper()
	var s solver.Solver
	for i := range count {
		switch must(s.Winnable(t.Context(), engine.NewGame(deck(i), rules))) {
		case solver.Winnable:
			wins++
		case solver.Unknown:
			t.Fatalf("%v, deck %d: undecided", rules, i+1)
		case solver.Unwinnable:
		}
	}
	return wins
}

func TestPublicWinCounts(t *testing.T) {
	t.Parallel()
	lines := fixtures.PublicDeckLines(t, "decks.txt")
	deck := func(i int) engine.Deck { return must(engine.ParseDeck(lines[i])) }
	for rules, want := range map[engine.Rules]int{engine.Classic: 1001, engine.ParentPair: 1257, engine.OnePass: 42} {
		if got := countWinnable(t, rules, len(lines), deck); got != want {
			t.Errorf("%v: %d can be won, want %d", rules, got, want)
		}
	}
}

// The published shares are solitairewinrates.com's, over 100 million deals.
func TestNumberedDealsAgreeWithPublishedOdds(t *testing.T) {
	t.Parallel()
	deal := func(i int) engine.Deck { return must(engine.Deal(i + 1)) }
	if got := countWinnable(t, engine.Classic, 10_000, deal); got != 6699 {
		t.Errorf("%d of the first 10,000 can be won, want 6699", got)
	}
	for rules, published := range map[engine.Rules]float64{engine.Classic: 0.6687, engine.ParentPair: 0.8315} {
		odds := survey.NewOdds(countWinnable(t, rules, engine.MaxDeal, deal), engine.MaxDeal)
		if published < odds.Low || published > odds.High {
			t.Errorf("%v: %+v leaves out %v", rules, odds, published)
		}
	}
}
