//go:build unix

package solver_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

// The fair coach's targets, which hold under the classic rules.
const (
	maxBlindOverPar  = 5.0
	maxReviewsPerPar = 50
	minBlindSkill    = 95
)

func timed(work func()) time.Duration {
	start := cpuTime()
	work()
	return cpuTime() - start
}

// BenchmarkCoach plays each deal blind, and reviews that game and a careless one. A
// review's cost is in searches for par on the same deals.
func BenchmarkCoach(b *testing.B) {
	forEachRules(b, func(b *testing.B, s *solver.Solver, rules engine.Rules) {
		var forPar, forBlind, forReview, forCareless, worst time.Duration
		var winnable, won, overPar, skill int
		for b.Loop() {
			random := rand.New(rand.NewPCG(8, 0))
			for _, deck := range firstDeals(*benchDeals) {
				var best solver.Solution
				var blind solver.BlindGame
				var review solver.Review
				careless := simulate(b, s, deck, rules, random, player{overlooks: 0.2})
				forPar += timed(func() { best = must(s.Solve(b.Context(), engine.NewGame(deck, rules))) })
				forBlind += timed(func() { blind = must(s.PlayBlind(b.Context(), setupOf(deck, rules), nil)) })
				own := timed(func() {
					review = reviewOf(b, s, setupOf(deck, rules), blind.Log)
				})
				other := timed(func() { reviewOf(b, s, setupOf(deck, rules), careless) })
				forReview, forCareless, worst = forReview+own, forCareless+other, max(worst, own, other)
				if best.Outcome == solver.Winnable {
					winnable, skill = winnable+1, skill+review.Skill
				}
				if blind.Won {
					won, overPar = won+1, overPar+len(blind.Log)-len(best.Log)
				}
			}
		}
		meanOverPar, meanSkill := float64(overPar)/float64(won), float64(skill)/float64(winnable)
		inPars := func(spent time.Duration) float64 { return float64(spent) / float64(forPar) }
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(100*float64(won)/float64(winnable), "won-%")
		b.ReportMetric(meanOverPar, "over-par")
		b.ReportMetric(meanSkill, "skill")
		b.ReportMetric(inPars(forBlind), "blind-pars")
		b.ReportMetric(inPars(forReview), "review-pars")
		b.ReportMetric(inPars(forCareless), "careless-review-pars")
		b.ReportMetric(forCareless.Seconds()*1e3/float64(b.N**benchDeals), "mean-ms")
		b.ReportMetric(worst.Seconds()*1e3, "worst-ms")
		b.ReportMetric(peakMegabytes(), "peak-MB")
		if rules == engine.Classic && (won < winnable || meanOverPar > maxBlindOverPar || meanSkill < minBlindSkill ||
			inPars(max(forReview, forCareless)) > maxReviewsPerPar) {
			b.Errorf("a target is missed: won %d of %d, %.2f over par, skill %.1f, reviews of %.1f and %.1f pars",
				won, winnable, meanOverPar, meanSkill, inPars(forReview), inPars(forCareless))
		}
	})
}

// BenchmarkSkill has players of falling ability play the same winnable deals. Their
// true order is that of their results: games lost, and then moves over par.
func BenchmarkSkill(b *testing.B) {
	var s solver.Solver
	var decks []engine.Deck
	for n := 1; len(decks) < *benchDeals; n++ {
		if deck := must(engine.Deal(n)); must(s.Winnable(b.Context(), engine.NewGame(deck, engine.Classic))) == solver.Winnable {
			decks = append(decks, deck)
		}
	}
	above := 101.0
	for _, p := range []player{
		{name: "takes-hints-9-times-in-10", takesHints: 0.9, overlooks: 0.2},
		{name: "takes-hints-half-the-time", takesHints: 0.5, overlooks: 0.2},
		{name: "overlooks-1-pair-in-5", overlooks: 0.2},
		{name: "overlooks-every-second-pair", overlooks: 0.5},
	} {
		b.Run(p.name, func(b *testing.B) {
			var skill, won, slips, luck int
			for b.Loop() {
				random := rand.New(rand.NewPCG(9, 0))
				for _, deck := range decks {
					log := simulate(b, &s, deck, engine.Classic, random, p)
					review := reviewOf(b, &s, setupOf(deck, engine.Classic), log)
					skill += review.Skill
					if game := must(setupOf(deck, engine.Classic).Replay(log)); game.Status() == engine.Won {
						won, slips, luck = won+1, slips+review.SlipCost, luck+review.LuckCost
					}
				}
			}
			count := float64(b.N * len(decks))
			mean := float64(skill) / count
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(mean, "skill")
			b.ReportMetric(100*float64(won)/count, "won-%")
			b.ReportMetric(float64(slips)/float64(won), "slips")
			b.ReportMetric(float64(luck)/float64(won), "luck")
			if mean >= above {
				b.Errorf("skill %.1f is not below the better player's %.1f", mean, above)
			}
			above = mean
		})
	}
}
