package league

import (
	"cmp"
	"math"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// A day's score in moves over par. Any win beats giving up, and giving up beats
// staying away, so it always pays to play and to finish.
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

// Standings is a table over a span of dates, lowest total first.
type Standings struct {
	From calendar.Date `json:"from"`
	To   calendar.Date `json:"to"`
	// Played is false when nobody has a ranked result in the span. Then every figure is 0.
	Played  bool       `json:"played"`
	Entries []Standing `json:"entries"`
}

// Standing is one member's line, in which every date without a ranked result is missed.
type Standing struct {
	Player   player.Public `json:"player"`
	Rank     int           `json:"rank"`
	OverPar  int           `json:"overPar"`
	Won      int           `json:"won"`
	Resigned int           `json:"resigned"`
	Missed   int           `json:"missed"`
	Fair     FairStanding  `json:"fair"`
}

// FairStanding is a member's line when the dates before they joined are not held against them.
type FairStanding struct {
	Rank    int `json:"rank"`
	OverPar int `json:"overPar"`
	Missed  int `json:"missed"`
	// BeforeJoining counts the earlier dates that have no ranked result. Each scores that date's mean.
	BeforeJoining int `json:"beforeJoining"`
}

// scorecard is all that standings need to know of a member.
type scorecard struct {
	player   player.Public
	joinedOn calendar.Date
	ranked   map[calendar.Date]daily.Day
}

func newScorecard(member player.Public, joinedOn calendar.Date, days []daily.Day) scorecard {
	card := scorecard{member, joinedOn, map[calendar.Date]daily.Day{}}
	for _, day := range days {
		if day.Ranked {
			card.ranked[day.Date] = day
		}
	}
	return card
}

func (c scorecard) played(date calendar.Date) bool {
	_, played := c.ranked[date]
	return played
}

func (c scorecard) score(date calendar.Date) int {
	if day, played := c.ranked[date]; played {
		return dayScore(day.Moves, day.CardsLeft, day.Par)
	}
	return missedScore
}

// standings starts with the first date that anyone played. The dates before it
// would add the same to every total, and have a new league hundreds over par.
func standings(cards []scorecard, from, to calendar.Date) Standings {
	table := Standings{From: from, To: to, Entries: make([]Standing, len(cards))}
	for i, card := range cards {
		table.Entries[i].Player = card.player
	}
	for date := from; date <= to; date++ {
		if !table.Played && slices.ContainsFunc(cards, func(card scorecard) bool { return card.played(date) }) {
			table.From, table.Played = date, true
		}
		if table.Played {
			mean := meanScore(cards, date)
			for i, card := range cards {
				table.Entries[i].addDay(card, date, mean)
			}
		}
	}
	slices.SortStableFunc(table.Entries, func(a, b Standing) int { return cmp.Compare(a.OverPar, b.OverPar) })
	for i := range table.Entries {
		table.Entries[i].rankAmong(table.Entries)
	}
	return table
}

func (line *Standing) addDay(card scorecard, date calendar.Date, mean int) {
	score := card.score(date)
	fairScore := score
	switch {
	case card.played(date) && card.ranked[date].CardsLeft == 0:
		line.Won++
	case card.played(date):
		line.Resigned++
	case date < card.joinedOn:
		line.Missed++
		line.Fair.BeforeJoining++
		fairScore = mean
	default:
		line.Missed++
		line.Fair.Missed++
	}
	line.OverPar += score
	line.Fair.OverPar += fairScore
}

func (line *Standing) rankAmong(lines []Standing) {
	line.Rank, line.Fair.Rank = 1, 1
	for _, other := range lines {
		if other.OverPar < line.OverPar {
			line.Rank++
		}
		if other.Fair.OverPar < line.Fair.OverPar {
			line.Fair.Rank++
		}
	}
}

// meanScore is the rounded mean among those who were members on a date. Before
// any of them had joined, it is among those who played, and 0 if none did.
func meanScore(cards []scorecard, date calendar.Date) int {
	hadMembers := slices.ContainsFunc(cards, func(card scorecard) bool { return card.joinedOn <= date })
	sum, count := 0, 0
	for _, card := range cards {
		if card.joinedOn <= date || !hadMembers && card.played(date) {
			sum, count = sum+card.score(date), count+1
		}
	}
	return int(math.Round(float64(sum) / float64(max(count, 1))))
}
