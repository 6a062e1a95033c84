package challenge

import (
	"fmt"

	"github.com/pyramid-daily/pyramid/engine"
)

// Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won      Outcome = "won"
	Resigned Outcome = "resigned"
)

// Score is what the replay of a log found. Wins rank by their moves, and after
// them resignations by their cards left.
type Score struct {
	Moves     int `json:"moves"`
	CardsLeft int `json:"cardsLeft"`
}

// Outcome is Won when no card is left.
func (s Score) Outcome() Outcome {
	if s.CardsLeft == 0 {
		return Won
	}
	return Resigned
}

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
	return resignedBase + scoreCode(s.CardsLeft)
}

// score gives back the part of a score that ranks it.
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
