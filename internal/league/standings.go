package league

import (
	"cmp"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// A day's score in moves over par. Any win beats giving up, and giving up beats
// staying away, so it always pays to play and to finish. A day's points are what
// its score saves on staying away.
const (
	worstWin      = 30
	resignedScore = 35
	missedScore   = 40
)

// dayScore is what a ranked result counts in standings.
func dayScore(moves, cardsLeft, par int) int {
	if cardsLeft > 0 {
		return resignedScore
	}
	return min(moves-par, worstWin)
}

// Standings rank a league's members over a span of dates, most points first.
type Standings struct {
	From calendar.Date `json:"from"`
	To   calendar.Date `json:"to"`
	// Played is false when nobody has a ranked result in the span. Then every figure is 0.
	Played  bool       `json:"played"`
	Entries []Standing `json:"entries"`
}

// Standing is one member's line. It follows from their ranked results, whenever they joined.
type Standing struct {
	Player   player.Public `json:"player"`
	Rank     int           `json:"rank"`
	Points   int           `json:"points"`
	Played   int           `json:"played"`
	Won      int           `json:"won"`
	Resigned int           `json:"resigned"`
	// Missed and OverPar also count the other dates from [Standings.From] on.
	Missed  int `json:"missed"`
	OverPar int `json:"overPar"`
}

// standings ranks members by their days, which are in the same order. It starts with the
// first date that anyone played, or a new league would be hundreds over par.
func standings(members []player.Public, days [][]history.Day, from, to calendar.Date) Standings {
	lines, first := make([]Standing, len(members)), to+1
	for i, member := range members {
		lines[i].Player = member
		for _, day := range days[i] {
			if day.Ranked && from <= day.Date && day.Date <= to {
				lines[i].add(day)
				first = min(first, day.Date)
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	dates := int(to + 1 - first)
	for i := range lines {
		line := &lines[i]
		line.Rank = 1 + slices.IndexFunc(lines, func(other Standing) bool { return other.Points == line.Points })
		line.Missed, line.OverPar = dates-line.Played, dates*missedScore-line.Points
	}
	if dates > 0 {
		from = first
	}
	return Standings{From: from, To: to, Played: dates > 0, Entries: lines}
}

func (line *Standing) add(day history.Day) {
	line.Points += missedScore - dayScore(day.Moves, day.CardsLeft, day.Par)
	line.Played++
	if day.CardsLeft == 0 {
		line.Won++
	} else {
		line.Resigned++
	}
}
