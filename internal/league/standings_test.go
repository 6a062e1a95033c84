package league

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/player"
)

const (
	monday   = calendar.DefaultFirst + 4
	unranked = -1
	gaveUp   = -2
)

// weekOf ranks members A, B and so on, from each one's moves over par since Monday.
func weekOf(to calendar.Date, overPar ...[]int) Standings {
	members, days := make([]player.Public, len(overPar)), make([][]history.Day, len(overPar))
	for i := range overPar {
		members[i].Name = string(rune('A' + i))
		for j, over := range overPar[i] {
			day := history.Day{Date: monday + calendar.Date(j), Par: 50, Ranked: over != unranked}
			day.Moves = day.Par + over
			if over == gaveUp {
				day.CardsLeft = 5
			}
			days[i] = append(days[i], day)
		}
	}
	return standings(members, days, monday, to)
}

func TestStandings(t *testing.T) {
	// Each line is the name, the rank, the points, the days played and the total over par.
	for want, overPar := range map[string][][]int{
		"A 1 0 0 0, B 1 0 0 0":                  {{}, {unranked}},
		"A 1 85 3 35, B 1 85 3 35, C 3 80 2 40": {{90, 0, 5}, {gaveUp, 0, 0}, {0, 0, unranked}},
		"B 1 10 1 30, C 2 5 1 35, A 3 0 0 40":   {{}, {unranked, unranked, 90}, {unranked, unranked, gaveUp}},
		"A 1 119 3 1, B 2 78 2 42, C 3 37 1 83": {{1, 0, 0}, {2, unranked, 0}, {unranked, unranked, 3}},
		"A 1 120 3 0, B 2 0 0 120":              {{0, 0, 0, 0}, {unranked, unranked, unranked, 0}},
	} {
		var lines []string
		for _, line := range weekOf(monday+2, overPar...).Entries {
			lines = append(lines, fmt.Sprint(line.Player.Name, " ", line.Rank, line.Points, line.Played, line.OverPar))
		}
		if got := strings.Join(lines, ", "); got != want {
			t.Errorf("%v:\n got %s\nwant %s", overPar, got, want)
		}
	}
}

func TestPointsAreAMembersOwnAndPlayingNeverCostsAPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	lineOfA := func(overPar ...[]int) Standing {
		lines := weekOf(monday+6, overPar...).Entries
		return lines[slices.IndexFunc(lines, func(line Standing) bool { return line.Player.Name == "A" })]
	}
	outcomes := []int{unranked, unranked, unranked, gaveUp, 0, 3, 20, 90}
	for range 500 {
		league := make([][]int, 1+random.IntN(5))
		for i := range league {
			for range 7 {
				league[i] = append(league[i], outcomes[random.IntN(len(outcomes))])
			}
		}
		among, alone := lineOfA(league...), lineOfA(league[0])
		if among.Points != alone.Points || among.Played != alone.Played {
			t.Fatalf("%v: %+v among the others, and %+v alone", league, among, alone)
		}
		if missed := slices.Index(league[0], unranked); missed >= 0 {
			league[0][missed] = gaveUp
			if after := lineOfA(league...); after.Points <= among.Points || after.Rank > among.Rank {
				t.Fatalf("%v: %+v before playing, and %+v after", league, among, after)
			}
		}
	}
}
