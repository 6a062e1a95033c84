// Package crowd makes up the games that a day's players send.
package crowd

import (
	"math"
	"math/rand/v2"
	"strings"
)

// The crowd's habits are assumed, not observed.
const (
	resignedShare = 0.25
	meanOverPar   = 15
)

const pyramidSize = 28

// Game is an upload's body, with the score that it should be given.
type Game struct {
	Log       string `json:"log"`
	Resign    bool   `json:"resign"`
	ElapsedMs int    `json:"elapsedMs"`
	PlayedOn  string `json:"playedOn"`
	Score     `json:"-"`
}

// Score is counted from the log's text, with no help from the engine.
type Score struct {
	Moves, CardsLeft int
	// Goal is "" to clear the pyramid, or a hunt like "cards:7", of which Lacking cards are left.
	Goal    string
	Lacking int
}

// Order is lower for a better score, and equal for a tie.
func (s Score) Order() int {
	lacked := s.CardsLeft
	if s.Goal != "" {
		lacked = s.Lacking
	}
	if lacked == 0 {
		return s.Moves - math.MaxInt32
	}
	return lacked
}

// Day is a challenge's deal, and a win of it.
type Day struct {
	// Path is the challenge's, under the API's prefix.
	Path, Date string
	// Deck and Win are canonical text, and Goal is as in a [Score].
	Deck, Win, Goal string
}

// Play returns a win with some moves wasted, or a part of one given up.
func (d Day) Play(random *rand.Rand) Game {
	moves := strings.Fields(d.Win)
	resign := random.Float64() < resignedShare
	if resign {
		moves = moves[:random.IntN(len(moves))]
	}
	moves = append(wasted(int(random.ExpFloat64()*meanOverPar)), moves...)
	return Game{
		Log: strings.Join(moves, " "), Resign: resign, ElapsedMs: 60_000 + random.IntN(600_000), PlayedOn: d.Date,
		Score: Score{len(moves), d.cardsLeft(moves), d.Goal, d.lacking(moves)},
	}
}

// wasted returns draws and then a fresh start. One move alone cannot be wasted.
func wasted(moves int) []string {
	if moves == 0 {
		return nil
	}
	const stockSize = 24
	var log []string
	for moves++; moves > 0; {
		run := moves
		if run > stockSize {
			run = stockSize / 2
		}
		log, moves = append(log, strings.Fields(strings.Repeat("D ", run-1)+"S")...), moves-run
	}
	return log
}

func (d Day) lacking(moves []string) int {
	rank, isHunt := strings.CutPrefix(d.Goal, "cards:")
	if !isHunt {
		return 0
	}
	// No rank is written as a move is.
	return 4 - strings.Count(strings.Join(moves, " "), rank)
}

func (d Day) cardsLeft(moves []string) int {
	pyramid, left := d.Deck[:pyramidSize*len("Ac ")], pyramidSize
	for _, move := range moves {
		for card := range strings.SplitSeq(move, "+") {
			if len(card) == len("Ac") && strings.Contains(pyramid, card) {
				left--
			}
		}
	}
	return left
}
