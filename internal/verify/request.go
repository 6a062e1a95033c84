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

// Given reports whether the field was there, and not null.
func (t Text) Given() bool { return t.given }

// Log parses the text of a "log" field.
func (t Text) Log() (engine.Log, error) {
	switch {
	case !t.given:
		return nil, problem.New(problem.BadRequest, `"log" is missing; for a game with no moves send ""`)
	case t.wrongType:
		return nil, problem.New(problem.BadLog, `"log" must be a string or an array of strings`)
	}
	log, err := engine.ParseLog(t.text)
	switch {
	case errors.Is(err, engine.ErrLogTooLong):
		return nil, problem.New(problem.TooLarge, "%v", err).WithLimit(engine.MaxLogMoves)
	case err != nil:
		return nil, problem.New(problem.BadLog, "%v", err)
	}
	return log, nil
}

// Deck parses the text of a "deck" field.
func (t Text) Deck() (engine.Deck, error) { return parseCards(t, engine.ParseDeck) }

// ShortDeck is [Text.Deck] for one whose last cards may be unseen.
func (t Text) ShortDeck() (engine.Layout, error) { return parseCards(t, engine.ParseShortDeck) }

func parseCards[T any](t Text, parse func(string) (T, error)) (cards T, err error) {
	if t.wrongType {
		return cards, problem.New(problem.BadDeck, `"deck" must be a string or an array of strings`)
	}
	if cards, err = parse(t.text); err != nil {
		return cards, problem.New(problem.BadDeck, "%v", err)
	}
	return cards, nil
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

// Setup is the cards, the rules and the goal of a game, as a client sends them.
type Setup struct {
	Deal  *DealNumber `json:"deal"`
	Deck  Text        `json:"deck"`
	Rules string      `json:"rules"`
	Goal  string      `json:"goal"`
}

// Request is a game as a client sends it.
type Request struct {
	Setup
	Date      *string `json:"date"`
	Challenge *string `json:"challenge"`
	Log       Text    `json:"log"`
}

// Game is a request that has been read.
type Game struct {
	engine.Setup
	Log engine.Log
}

// Terms checks the rules and the goal, which are classic and clear if left out.
func (s Setup) Terms() (engine.Rules, engine.Goal, error) {
	rules, badRules := engine.ParseRules(cmp.Or(s.Rules, engine.Classic.String()))
	goal, badGoal := engine.ParseGoal(cmp.Or(s.Goal, engine.Clear.String()))
	if err := cmp.Or(badRules, badGoal); err != nil {
		return rules, goal, problem.New(problem.BadRequest, "%v", err)
	}
	return rules, goal, nil
}

// Read checks a setup that gives "deal" or "deck".
func (s Setup) Read() (engine.Setup, error) {
	rules, goal, badTerms := s.Terms()
	deck, badCards := s.cards()
	if err := cmp.Or(badTerms, badCards); err != nil {
		return engine.Setup{}, err
	}
	return engine.NewSetup(deck, rules, goal)
}

func (s Setup) cards() (engine.Deck, error) {
	if s.Deal == nil {
		return s.Deck.Deck()
	}
	deck, err := engine.Deal(int(*s.Deal))
	if err != nil {
		return deck, problem.New(problem.BadRequest, "%v", err)
	}
	return deck, nil
}

// Finder returns the setup of the challenge that has an id.
type Finder func(challengeID string) (engine.Setup, error)

// Read checks the request. It looks for a daily or a challenge last, as only that is costly.
func (r Request) Read(find Finder) (Game, error) {
	if !ExactlyOne(r.Deal != nil, r.Deck.given, r.Date != nil, r.Challenge != nil) {
		return Game{}, problem.New(problem.BadRequest, `give exactly one of "deal", "deck", "date" and "challenge"`)
	}
	log, err := r.Log.Log()
	if err != nil {
		return Game{}, err
	}
	setup, err := r.setup(find)
	return Game{setup, log}, err
}

func (r Request) setup(find Finder) (engine.Setup, error) {
	rules, goal, err := r.Terms()
	switch {
	case err != nil:
		return engine.Setup{}, err
	case r.Date != nil:
		// A date's cards may be tried under other rules than its own.
		daily, err := find("daily-" + *r.Date)
		if err != nil {
			return daily, err
		}
		if r.Rules == "" {
			rules = daily.Rules()
		}
		return engine.NewSetup(daily.Deck(), rules, goal)
	case r.Challenge != nil:
		setup, err := find(*r.Challenge)
		if err == nil && (r.Rules != "" && rules != setup.Rules() || r.Goal != "" && goal != setup.Goal()) {
			err = problem.New(problem.BadRequest, `that challenge has the rules %s and the goal %s: leave "rules" and "goal" out`, setup.Rules(), setup.Goal())
		}
		return setup, err
	}
	return r.Setup.Read()
}

// ExactlyOne reports whether one of a body's alternative fields was given, and no more.
func ExactlyOne(given ...bool) bool {
	first := slices.Index(given, true)
	return first >= 0 && !slices.Contains(given[first+1:], true)
}
