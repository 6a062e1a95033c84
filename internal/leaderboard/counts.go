package leaderboard

import (
	"cmp"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// MaxScores is the most scores that a board lists one by one, and that a seal
// holds. A crowd has a few hundred at most, but anyone can make thousands. Even with every
// possible score, one of four lanes is under 70 KB, and a lone lane under 280 KB.
const MaxScores = 1000

// count is how many players have one score. A seal stores it as it is.
type count struct {
	Code    scoreCode `json:"place"`
	Players int64     `json:"players"`
}

// counts is how many players have each score, best first. It is never edited in
// place, since caches share it.
type counts []count

// sum adds up rows in any order, and leaves out the scores that come to 0. A
// total below 0 is damage, which is kept for a recount to see.
func sum(rows []count) counts {
	slices.SortFunc(rows, func(a, b count) int { return cmp.Compare(a.Code, b.Code) })
	var total counts
	for _, row := range rows {
		if last := len(total) - 1; last >= 0 && total[last].Code == row.Code {
			total[last].Players += row.Players
		} else {
			total = append(total, row)
		}
	}
	return slices.DeleteFunc(total, func(row count) bool { return row.Players == 0 })
}

func (c counts) find(code scoreCode) (int, bool) {
	return slices.BinarySearchFunc(c, code, func(row count, code scoreCode) int { return cmp.Compare(row.Code, code) })
}

func (c counts) of(code scoreCode) int64 {
	if i, found := c.find(code); found {
		return c[i].Players
	}
	return 0
}

func (c counts) around(code scoreCode) (better, tied, worse int64) {
	for _, row := range c {
		switch {
		case row.Code < code:
			better += row.Players
		case row.Code > code:
			worse += row.Players
		default:
			tied = row.Players
		}
	}
	return better, tied, worse
}

// atLeast returns counts in which a score has no fewer than the given players.
func (c counts) atLeast(code scoreCode, players int64) counts {
	i, found := c.find(code)
	if !found {
		return slices.Insert(slices.Clone(c), i, count{code, players})
	}
	if c[i].Players < players {
		c = slices.Clone(c)
		c[i].Players = players
	}
	return c
}

// ScoreCount is a row of a board's distribution, as the API gives it.
type ScoreCount struct {
	Outcome   Outcome `json:"outcome"`
	Moves     int     `json:"moves,omitempty"`
	CardsLeft int     `json:"cardsLeft,omitempty"`
	Lacking   int     `json:"lacking,omitempty"`
	Count     int64   `json:"count"`
	// Rest marks the row that holds all scores past the best [MaxScores].
	Rest bool `json:"rest,omitempty"`
}

func (c counts) distribution(goal engine.Goal) (rows []ScoreCount, players int64) {
	rows = make([]ScoreCount, 0, min(len(c), MaxScores+1))
	for i, row := range c {
		players += row.Players
		switch score := row.Code.score(); {
		case i < MaxScores && goal != engine.Clear:
			rows = append(rows, ScoreCount{Outcome: score.Outcome(), Moves: score.Moves, Lacking: score.Lacked(), Count: row.Players})
		case i < MaxScores:
			rows = append(rows, ScoreCount{Outcome: score.Outcome(), Moves: score.Moves, CardsLeft: score.CardsLeft, Count: row.Players})
		case i == MaxScores:
			rows = append(rows, ScoreCount{Outcome: score.Outcome(), Count: row.Players, Rest: true})
		default:
			rows[MaxScores].Count += row.Players
		}
	}
	return rows, players
}
