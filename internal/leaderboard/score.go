package leaderboard

import (
	"fmt"
	"reflect"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won      Outcome = "won"
	Resigned Outcome = "resigned"
)

// Score is what the replay of a log found. Wins rank by their moves, and after
// them resignations by what they lacked.
type Score struct {
	Moves     int `json:"moves"`
	CardsLeft int `json:"cardsLeft"`
	// Progress is nil when the goal is to clear the pyramid.
	*Progress
}

// Progress is how far a game came towards a goal of cards or points.
type Progress struct {
	Points int `json:"points"`
	// Lacking is the cards of the rank, or the points, that were still to get.
	Lacking int `json:"lacking"`
}

func scoreOf(verdict verify.Verdict) Score {
	score := Score{Moves: verdict.Moves, CardsLeft: verdict.CardsLeft}
	if verdict.Lacking != nil {
		score.Progress = &Progress{Points: verdict.Points, Lacking: *verdict.Lacking}
	}
	return score
}

// Lacked is how far the game was from its goal, whichever that is.
func (s Score) Lacked() int {
	if s.Progress != nil {
		return s.Lacking
	}
	return s.CardsLeft
}

// Outcome is Won when nothing was lacking.
func (s Score) Outcome() Outcome {
	if s.Lacked() == 0 {
		return Won
	}
	return Resigned
}

func (s Score) shortfall() string {
	if s.Progress != nil {
		return fmt.Sprintf("it is %d short of its goal", s.Lacking)
	}
	return fmt.Sprintf("%d cards are left", s.CardsLeft)
}

// Equal reports whether two scores have all the same figures.
func (s Score) Equal(other Score) bool { return reflect.DeepEqual(s, other) }

// Beats reports whether the score ranks above another.
func (s Score) Beats(other Score) bool { return s.code() < other.code() }

// scoreCode is a score as one number of five digits: lower for a better score,
// and equal for a tie. Keys and counters know a score by its code alone.
type scoreCode int

// resignedBase is added to what a resignation lacked. A win's code is its moves.
const resignedBase scoreCode = 90_000

// This does not compile if a win's code could reach those of resignations.
const _ = uint(resignedBase - engine.MaxLogMoves)

func (s Score) code() scoreCode {
	if s.Outcome() == Won {
		return scoreCode(s.Moves)
	}
	return resignedBase + scoreCode(s.Lacked())
}

// score gives back the part of a score that ranks it, with what it lacked as cards left.
func (c scoreCode) score() Score {
	if c > resignedBase {
		return Score{CardsLeft: int(c - resignedBase)}
	}
	return Score{Moves: int(c)}
}

func (c scoreCode) describe() string {
	score := c.score()
	if score.Outcome() == Won {
		return fmt.Sprintf("wins in %d moves", score.Moves)
	}
	return fmt.Sprintf("resignations with %d left", score.CardsLeft)
}
