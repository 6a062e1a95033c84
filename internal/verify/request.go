// Package verify reads a game from JSON and judges it. The API and the command
// line share it, so both give the same verdicts and the same errors.
package verify

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// MaxBodyBytes bounds the JSON of one game.
const MaxBodyBytes = 256 << 10

// Text is a deck or a log in JSON: one string, or an array of strings.
type Text struct {
	text             string
	given, wrongType bool
}

// UnmarshalJSON implements json.Unmarshaler. A value of the wrong type is
// reported when it is parsed, under the field's own code.
func (t *Text) UnmarshalJSON(data []byte) error {
	var err error
	switch data[0] {
	case 'n':
		return nil
	case '[':
		var entries []string
		err = json.Unmarshal(data, &entries)
		// A line each, so that an error's line number is the entry's.
		t.text = strings.Join(entries, ",\n")
	default:
		err = json.Unmarshal(data, &t.text)
	}
	t.given, t.wrongType = true, err != nil
	return nil
}

// Log parses the text of a "log" field.
func (t Text) Log() (engine.Log, error) {
	switch {
	case !t.given:
		return nil, problem.New(problem.BadRequest, `"log" is missing; for a game with no moves send ""`)
	case t.wrongType:
		return nil, problem.New(problem.BadLog, `"log" must be a string or an array of strings`)
	}
	log, err := engine.ParseLogUTF8(t.text)
	switch {
	case errors.Is(err, engine.ErrLogTooLong):
		return nil, problem.New(problem.TooLarge, "%v", err).WithLimit(engine.MaxLogMoves)
	case err != nil:
		return nil, problem.New(problem.BadLog, "%v", err)
	}
	return log, nil
}

// Deck parses the text of a "deck" field.
func (t Text) Deck() (engine.Deck, error) {
	if t.wrongType {
		return engine.Deck{}, problem.New(problem.BadDeck, `"deck" must be a string or an array of strings`)
	}
	deck, err := engine.ParseDeckUTF8(t.text)
	if err != nil {
		return deck, problem.New(problem.BadDeck, "%v", err)
	}
	return deck, nil
}

// DealNumber is a "deal" field. As in JSON Schema, 617.0 is a whole number too.
type DealNumber int

// UnmarshalJSON implements json.Unmarshaler.
func (n *DealNumber) UnmarshalJSON(data []byte) error {
	number, err := strconv.ParseFloat(string(data), 64)
	*n = DealNumber(number)
	if err != nil || float64(*n) != number {
		return problem.New(problem.BadRequest, `"deal" must be a whole number from 1 to %d, without quotes`, engine.MaxDeal)
	}
	return nil
}

// Request is a game as a client sends it.
type Request struct {
	Log   Text        `json:"log"`
	Deal  *DealNumber `json:"deal"`
	Deck  Text        `json:"deck"`
	Date  *string     `json:"date"`
	Rules string      `json:"rules"`
	Goal  string      `json:"goal"`
}

// Game is a request that has been read.
type Game struct {
	Deck  engine.Deck
	Rules engine.Rules
	Goal  engine.Goal
	Log   engine.Log
}

// DailyDeck finds the deck for a request's date.
type DailyDeck func(date string) (engine.Deck, error)

// Read checks the request. It looks for a daily last, as only that is costly.
func (r Request) Read(dailyDeck DailyDeck) (game Game, err error) {
	if !ExactlyOne(r.Deal != nil, r.Deck.given, r.Date != nil) {
		return game, problem.New(problem.BadRequest, `give exactly one of "deal", "deck" and "date"`)
	}
	game.Rules, err = engine.ParseRules(cmp.Or(r.Rules, engine.Classic.String()))
	if err != nil {
		return game, problem.New(problem.BadRequest, "%v", err)
	}
	game.Goal, err = engine.ParseGoal(cmp.Or(r.Goal, engine.Clear.String()))
	if err != nil {
		return game, problem.New(problem.BadRequest, "%v", err)
	}
	game.Log, err = r.Log.Log()
	if err != nil {
		return game, err
	}
	game.Deck, err = r.deck(dailyDeck)
	return game, err
}

func (r Request) deck(dailyDeck DailyDeck) (engine.Deck, error) {
	switch {
	case r.Date != nil:
		return dailyDeck(*r.Date)
	case r.Deck.given:
		return r.Deck.Deck()
	}
	deck, err := engine.Deal(int(*r.Deal))
	if err != nil {
		return deck, problem.New(problem.BadRequest, "%v", err)
	}
	return deck, nil
}

// ExactlyOne reports whether one of a body's alternative fields was given, and no more.
func ExactlyOne(given ...bool) bool {
	first := slices.Index(given, true)
	return first >= 0 && !slices.Contains(given[first+1:], true)
}
