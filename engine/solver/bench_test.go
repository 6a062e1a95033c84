//go:build unix

package solver_test

import (
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func usage() (used syscall.Rusage) {
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		panic(err)
	}
	return used
}

func cpuTime() time.Duration {
	used := usage()
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// peakMegabytes is the most memory that the process has held since it started.
func peakMegabytes() float64 {
	if runtime.GOOS == "darwin" {
		return float64(usage().Maxrss) / 1e6
	}
	return float64(usage().Maxrss) * 1024 / 1e6
}

// measure reports the processor time of each case, which a busy machine changes
// far less than the time on the clock.
func measure[T any](b *testing.B, cases []T, work func(T)) {
	b.Helper()
	var total, worst time.Duration
	for b.Loop() {
		start := cpuTime()
		for _, c := range cases {
			work(c)
			end := cpuTime()
			total, worst, start = total+end-start, max(worst, end-start), end
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1e3/float64(b.N*len(cases)), "mean-ms")
	b.ReportMetric(worst.Seconds()*1e3, "worst-ms")
	b.ReportMetric(peakMegabytes(), "peak-MB")
}

func forEachRules(b *testing.B, run func(*testing.B, *solver.Solver, engine.Rules)) {
	b.Helper()
	for _, rules := range games.AllRules {
		b.Run(rules.String(), func(b *testing.B) { run(b, new(solver.Solver), rules) })
	}
}

func benchmarkPar(b *testing.B, decks []engine.Deck) {
	b.Helper()
	forEachRules(b, func(b *testing.B, s *solver.Solver, rules engine.Rules) {
		measure(b, decks, func(deck engine.Deck) { must(s.Solve(b.Context(), engine.NewGame(deck, rules))) })
	})
}

func BenchmarkPar(b *testing.B) { benchmarkPar(b, firstDeals(*benchDeals)) }

func BenchmarkPublicDecks(b *testing.B) {
	var decks []engine.Deck
	for _, line := range fixtures.PublicDeckLines(b, "decks.txt") {
		decks = append(decks, must(engine.ParseDeck(line)))
	}
	benchmarkPar(b, decks)
}

func BenchmarkWinnable(b *testing.B) {
	forEachRules(b, func(b *testing.B, s *solver.Solver, rules engine.Rules) {
		measure(b, firstDeals(200), func(deck engine.Deck) { must(s.Winnable(b.Context(), engine.NewGame(deck, rules))) })
	})
}

// BenchmarkDailies deals ten years, each day with its par and its grade.
func BenchmarkDailies(b *testing.B) {
	b.Run("any", func(b *testing.B) { benchmarkDailies(b, calendar.Never) })
	b.Run("week", func(b *testing.B) { benchmarkDailies(b, calendar.DefaultFirst) })
}

// BenchmarkBonuses deals a year of them.
func BenchmarkBonuses(b *testing.B) {
	measure(b, tenYears()[:365], func(date calendar.Date) {
		must(challenge.Generator{Secret: "benchmark"}.Generate(b.Context(), challenge.Bonus, date))
	})
}

func tenYears() (dates []calendar.Date) {
	for date, end := must(calendar.Parse("2026-01-01")), must(calendar.Parse("2036-01-01")); date < end; date++ {
		dates = append(dates, date)
	}
	return dates
}

func benchmarkDailies(b *testing.B, weekFrom calendar.Date) {
	dates := tenYears()
	var grades [5]int
	measure(b, dates, func(date calendar.Date) {
		grades[must(challenge.Generator{Secret: "benchmark", WeekFrom: weekFrom}.Generate(b.Context(), challenge.Daily, date)).Difficulty-1]++
	})
	for i, days := range grades {
		b.ReportMetric(100*float64(days)/float64(b.N*len(dates)), "grade"+strconv.Itoa(i+1)+"-%")
	}
}

// BenchmarkMostPoints and BenchmarkCardsGoal ask what the peer's solvers are asked. The
// ranks go round from the ace.
func BenchmarkMostPoints(b *testing.B) {
	forEachRules(b, func(b *testing.B, s *solver.Solver, rules engine.Rules) {
		measure(b, firstDeals(*benchDeals), func(deck engine.Deck) {
			if _, _, err := s.MostPoints(b.Context(), setupOf(deck, rules)); err != nil {
				b.Fatal(err)
			}
		})
	})
}

func BenchmarkCardsGoal(b *testing.B) {
	benchmarkGoals(b, func(n int) engine.Goal { return must(engine.CardsGoal(n%13 + 1)) })
}

// BenchmarkScoreGoal asks for 100 to 1,000 points in turn.
func BenchmarkScoreGoal(b *testing.B) {
	benchmarkGoals(b, func(n int) engine.Goal { return must(engine.ScoreGoal(100 * (n%10 + 1))) })
}

func benchmarkGoals(b *testing.B, goalFor func(n int) engine.Goal) {
	b.Helper()
	forEachRules(b, func(b *testing.B, s *solver.Solver, rules engine.Rules) {
		var dealt []engine.Game
		for n, deck := range firstDeals(*benchDeals) {
			dealt = append(dealt, fixtures.Setup(deck, rules, goalFor(n)).NewGame())
		}
		measure(b, dealt, func(game engine.Game) { must(s.Solve(b.Context(), game)) })
	})
}

// maxMegabytes is the most that a search within the server's budget may hold.
const maxMegabytes = 256

func BenchmarkHardest(b *testing.B) {
	s := solver.Solver{Budget: solver.ServerBudget}
	measure(b, hardestGames(), func(game engine.Game) { must(s.Solve(b.Context(), game)) })
	if peak := peakMegabytes(); peak > maxMegabytes {
		b.Errorf("the peak of %.0f MB is over %d", peak, maxMegabytes)
	}
}
