package solver_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

var cardInASentence = regexp.MustCompile(`(10|[2-9AJQK])[♣♦♥♠]`)

// checkWords logs each sentence, for reading with -v.
func checkWords(t *testing.T, source string, reason why.Reason) {
	t.Helper()
	text, last := reason.String(), &reason
	t.Logf("%s %s: %s", source, reason.Code, text)
	if reason.Against != nil {
		last = reason.Against
	}
	// These are about the stock as a whole, or about the move that they stand beside.
	hasNoCards := slices.Contains([]string{why.OnlyMove, why.Detour, why.BadLuck}, last.Code) || last.Proof != nil && last.Proof.Code == why.OutOfPasses
	if !hasNoCards && !cardInASentence.MatchString(last.String()) || last.String() == "" || strings.ContainsAny(text, "{}") || strings.Contains(text, "  ") {
		t.Errorf("%s: %+v reads %q", source, reason, text)
	}
}

func TestEveryReasonNamesItsCards(t *testing.T) {
	eachRules(t, func(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) {
		for _, deck := range quickDecks(t, rules, fixtures.Runs(2, 12)) {
			setup, log := setupOf(deck, rules), simulate(t, s, deck, rules, random, player{overlooks: 0.2})
			for i := 0; i < len(log); i += 3 {
				if hint := must(s.FairHint(t.Context(), setup, log[:i])); hint.Move != 0 {
					checkWords(t, "hint", hint.Reason)
				}
			}
			for _, row := range reviewOf(t, s, setup, log).Rows {
				if row.Moment != nil {
					checkWords(t, "moment", *row.Moment)
				}
				if row.Hindsight.IsMistake() {
					checkWords(t, "hindsight", *row.Hindsight.Reason)
				}
			}
		}
	})
}

func TestAShortGameHasNoSkill(t *testing.T) {
	var s solver.Solver
	for deal, want := range map[int]bool{31: true, 3: false} {
		deck := must(engine.Deal(deal))
		log := simulate(t, &s, deck, engine.Classic, rand.New(rand.NewPCG(1, 1)), player{overlooks: 0.3})
		short, whole := reviewOf(t, &s, setupOf(deck, engine.Classic), log[:9]), reviewOf(t, &s, setupOf(deck, engine.Classic), log)
		if short.HasSkill || whole.HasSkill != want {
			t.Errorf("deal %d has a skill after 9 moves: %v, and after %d: %v", deal, short.HasSkill, len(log), whole.HasSkill)
		}
	}
}
