package moderation

import (
	"math/rand/v2"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// gradesOfWeek are those of the dailies from Monday to Sunday.
var gradesOfWeek = [7]int{1, 2, 2, 3, 3, 4, 5}

// BenchmarkFalseAlarms has the coach play real deals blind. Each simulated player then
// does as it did on sixty days' deals, drawn from those by the week's grades.
func BenchmarkFalseAlarms(b *testing.B) {
	const deals, players = 900, 2_000_000
	var madePar [6][]bool
	var s solver.Solver
	winnable, pars := 0, 0
	for number := range uint64(deals) {
		deck := engine.Shuffle(number + 1)
		best, err := s.Solve(b.Context(), engine.NewGame(deck, engine.Classic))
		if err != nil || best.Outcome != solver.Winnable {
			continue
		}
		blind, err := s.PlayBlind(b.Context(), fixtures.Setup(deck, engine.Classic, engine.Clear), nil)
		if err != nil {
			b.Fatal(err)
		}
		grade, atPar := solver.Difficulty(fixtures.Setup(deck, engine.Classic, engine.Clear)), blind.Won && len(blind.Log) == len(best.Log)
		madePar[grade] = append(madePar[grade], atPar)
		winnable++
		if atPar {
			pars++
		}
	}
	b.Logf("the coach made par on %d of %d winnable deals", pars, winnable)

	random := rand.New(rand.NewPCG(1, 2))
	coach := func(day int) bool {
		games := madePar[gradesOfWeek[day%7]]
		return games[random.IntN(len(games))]
	}
	for name, play := range map[string]func(day int) bool{
		"the coach":               coach,
		"par on one deal in four": func(int) bool { return random.Float64() < parChance },
		"par on one deal in ten":  func(int) bool { return random.Float64() < 0.1 },
		"par on one deal in two":  func(int) bool { return random.Float64() < 0.5 },
	} {
		b.Logf("%s: %d of %d players listed", name, listedAmong(players, DefaultOdds, play), players)
	}
}

func listedAmong(players int, oneIn float64, makesPar func(day int) bool) (listed int) {
	marks := make([]parMark, RecentDays)
	for player := range players {
		for day := range marks {
			marks[day].atPar = makesPar(player + day)
		}
		if leastLikelyRun(marks).OneIn >= oneIn {
			listed++
		}
	}
	return listed
}

// Trying every run gives a player several chances to look lucky, so more are listed than the odds say.
func TestFalseAlarmsStayWithinTenTimesTheOdds(t *testing.T) {
	const players, oneIn = 50_000, 1000
	random := rand.New(rand.NewPCG(1, 2))
	listed := listedAmong(players, oneIn, func(int) bool { return random.Float64() < parChance })
	if listed < players/oneIn || listed > 10*players/oneIn {
		t.Errorf("%d of %d very good players were listed at one in %d", listed, players, oneIn)
	}
}
