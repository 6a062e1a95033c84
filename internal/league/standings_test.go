package league

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/player"
)

const (
	monday   = calendar.DefaultFirst + 4
	notThere = -1
	gaveUp   = -2
)

// card is a member who joined some days after Monday, with their moves over par from Monday on.
func card(name string, joinedAfter calendar.Date, overPar ...int) scorecard {
	var days []daily.Day
	for i, over := range overPar {
		day := daily.Day{Date: monday + calendar.Date(i), Par: 50, Ranked: over != notThere}
		day.Moves = day.Par + over
		if over == gaveUp {
			day.CardsLeft = 5
		}
		days = append(days, day)
	}
	return newScorecard(player.Public{Name: name}, monday+joinedAfter, days)
}

func TestStandings(t *testing.T) {
	// Each line is the name, the rank and total, and the fair {rank, total, missed, before joining}.
	for name, test := range map[string]struct {
		cards []scorecard
		want  string
	}{
		"nobody played": {
			[]scorecard{card("A", 0), card("B", 2)},
			"A 1 0 {1 0 0 0}, B 1 0 {1 0 0 0}",
		},
		"a bad win is capped, and ties share a rank": {
			[]scorecard{card("A", 0, 90, 0, 5), card("B", 0, gaveUp, 0, 0), card("C", 0, 0, 0, notThere)},
			"A 1 35 {1 35 0 0}, B 1 35 {1 35 0 0}, C 3 40 {3 40 1 0}",
		},
		"a newcomer gets the members' rounded mean, missed days included": {
			[]scorecard{card("A", 0, 1, 0, 0), card("B", 0, 2, notThere, 0), card("New", 2, notThere, notThere, 3)},
			"A 1 1 {1 1 0 0}, B 2 42 {3 42 1 0}, New 3 83 {2 25 0 2}",
		},
		"a result from before joining counts, and is not in the mean": {
			[]scorecard{card("A", 0, 2, 2, 2), card("Keen", 2, 20, 20, 0), card("New", 2)},
			"A 1 6 {1 6 0 0}, Keen 2 40 {2 40 0 0}, New 3 120 {3 44 1 2}",
		},
		"before the league began, the mean is of those who played": {
			[]scorecard{card("A", 2, 4, notThere, 1), card("B", 2, notThere, notThere, 0)},
			"A 1 45 {2 5 0 1}, B 2 80 {1 4 0 2}",
		},
	} {
		var lines []string
		for _, line := range standings(test.cards, monday, monday+2).Entries {
			lines = append(lines, fmt.Sprintf("%s %d %d %v", line.Player.Name, line.Rank, line.OverPar, line.Fair))
		}
		if got := strings.Join(lines, ", "); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, test.want)
		}
	}
}
