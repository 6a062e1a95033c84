package daily

import (
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/code"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won      Outcome = "won"
	Resigned Outcome = "resigned"
)

// Score is what the replay of a log found.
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

// place orders scores, lowest best: a win's moves, or resignedPlaces plus the
// cards left. Places are part of stored keys.
type place int

const resignedPlaces place = 90_000

// No win may reach the places of resignations.
const _ = uint(resignedPlaces - engine.MaxLogMoves)

func (s Score) place() place {
	if s.CardsLeft == 0 {
		return place(s.Moves)
	}
	return resignedPlaces + place(s.CardsLeft)
}

// Shown is the part of a result that a board entry repeats.
type Shown struct {
	Score
	ElapsedMs   *int64         `json:"elapsedMs,omitempty"`
	PlayedOn    *calendar.Date `json:"playedOn,omitempty"`
	SolvedLater bool           `json:"solvedLater"`
	ReceivedAt  time.Time      `json:"receivedAt"`
}

// storedResult is a player's result for a date.
type storedResult struct {
	Shown
	Par      int    `json:"par"`
	Log      string `json:"log"`
	Ranked   bool   `json:"ranked"`
	Shard    int    `json:"shard"`
	InStreak bool   `json:"inStreak"`
	// Leading marks a result whose entry has a copy in the head of the board.
	Leading bool `json:"leading,omitempty"`
	// Struck marks a result that the operator took off the board.
	Struck bool `json:"struck,omitempty"`
	// MovedTo is the player who took the result over. Links to it follow.
	MovedTo string `json:"movedTo,omitempty"`
}

const resultPrefix = "RESULT#"

func resultKey(playerID string, date calendar.Date) store.Key {
	return player.Key(playerID, resultPrefix+date.String())
}

func resultDate(key store.Key) (calendar.Date, error) {
	return calendar.Parse(strings.TrimPrefix(key.Sort, resultPrefix))
}

// Result is a result as the API gives it.
type Result struct {
	ID      string        `json:"id"`
	Date    calendar.Date `json:"date"`
	Player  player.Public `json:"player"`
	Outcome Outcome       `json:"outcome"`
	Shown
	Par     int     `json:"par"`
	Ranked  bool    `json:"ranked"`
	Rank    int64   `json:"rank,omitempty"`
	Players int64   `json:"players"`
	Beaten  *int64  `json:"beaten,omitempty"`
	Log     *string `json:"log,omitempty"`
}

// view shows a result, without its log, among the results that field counts.
func (r storedResult) view(who player.Public, date calendar.Date, field counts) Result {
	result := Result{
		ID: date.String() + "-" + who.ID, Date: date, Player: who, Outcome: r.Outcome(),
		Shown: r.Shown, Par: r.Par, Ranked: r.Ranked,
	}
	better, tied, worse := field.around(r.place())
	result.Players = better + tied + worse
	if r.Ranked {
		result.Rank, result.Beaten = better+1, &worse
	}
	return result
}

// parseResultID splits an id, which is the date, "-" and the player's id. That
// is the result's key, so finding one needs no index.
func parseResultID(id string) (date calendar.Date, playerID string, ok bool) {
	at := strings.LastIndexByte(id, '-')
	date, err := calendar.Parse(id[:max(at, 0)])
	return date, id[at+1:], err == nil && code.IsID(id[at+1:])
}
