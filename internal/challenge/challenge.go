// Package challenge keeps what people compete on: a setup, its par, and the time
// in which results are ranked. There is one record for every kind. The daily and
// the bonus are generated from the operator's secret, and players make the rest.
// Results and boards are package leaderboard's.
package challenge

import (
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Kind says where a challenge comes from.
type Kind string

// The kinds.
const (
	Daily Kind = "daily"
	// Bonus is a date's second puzzle.
	Bonus Kind = "bonus"
	// Friends is made by a player, for anyone who has its id.
	Friends Kind = "friends"
	// Event is made by a league's owner, for its members.
	Event Kind = "event"
)

// Challenge is what players compete on. What is played, and when, never changes.
type Challenge struct {
	ID ID `json:"-"`
	// PublicID is its id in the API.
	PublicID string `json:"id"`
	Kind     Kind   `json:"-"`
	// Private is true unless the board is one of the world's, which anyone can find.
	// PublicID is then a secret, and so are the ids of the results.
	Private bool `json:"-"`
	// Name and MakerID go when the maker is deleted, but for the name of an event.
	Name     string `json:"name,omitempty"`
	MakerID  string `json:"makerId,omitempty"`
	LeagueID string `json:"leagueId,omitempty"`

	// Deal is the deck's number, if it was chosen by one.
	Deal  int          `json:"deal,omitempty"`
	Deck  engine.Deck  `json:"deck"`
	Rules engine.Rules `json:"rules"`
	Goal  engine.Goal  `json:"goal,omitzero"`
	// Par is the number of moves in Solution, a shortest win.
	Par      int        `json:"-"`
	Solution engine.Log `json:"solution"`
	// Difficulty is the solver's grade from 1 to 5. Only a daily has one.
	Difficulty int `json:"difficulty,omitempty"`

	// Date is the day that results are shown under.
	Date calendar.Date `json:"-"`
	// Number is that of a daily or a bonus, and Attempt counts the date's decks that were passed over.
	Number  int `json:"-"`
	Attempt int `json:"attempt,omitempty"`
	// CreatedAt is when a player made it.
	CreatedAt time.Time `json:"createdAt,omitzero"`
	OpensAt   time.Time `json:"opensAt"`
	// ClosesAt is the first instant at which a result is not ranked, and logs are public.
	ClosesAt time.Time `json:"closesAt"`

	// Cancelled marks an event that its league's owner has called off.
	Cancelled bool `json:"cancelled,omitempty"`
	// PlanHash tells a repeat of the request that made it from another with the same key.
	PlanHash string `json:"planHash,omitempty"`

	Layout
	// Salt is random and never sent. It masks the ids of unnamed players on this board.
	Salt string `json:"salt"`
}

// Undealt is all that a date says of its daily or its bonus.
func Undealt(kind Kind, date calendar.Date) Challenge {
	return Challenge{}.completed(DatedID(kind, date))
}

// completed adds what follows from the id that a challenge is stored under.
func (c Challenge) completed(id ID) Challenge {
	c.ID, c.Par = id, len(c.Solution)
	if kind, date, isDated := id.Dated(); isDated {
		c.Kind, c.PublicID = kind, string(kind)+"-"+id.Name
		c.Date, c.OpensAt, c.ClosesAt = date, date.OpensAt(), date.ClosesAt()
		return c
	}
	c.Kind, c.Private, c.Date = Friends, true, calendar.Of(c.OpensAt)
	if c.LeagueID != "" {
		c.Kind = Event
	}
	return c
}

// Setup is the challenge's deck, rules and goal. With a wrong deck, its games refuse every move.
func (c Challenge) Setup() engine.Setup {
	setup, _ := engine.NewSetup(c.Deck, c.Rules, c.Goal)
	return setup
}

// Dealt is false for a date whose cards nobody has asked for yet. It has no results.
func (c Challenge) Dealt() bool { return c.Deck != engine.Deck{} }

// String names the challenge to somebody who has asked about it.
func (c Challenge) String() string {
	if c.Private {
		return c.PublicID
	}
	return c.ID.String()
}

// CheckOpen refuses a challenge that is still to come. One that was open when it
// was made is open even on a server whose clock is behind its maker's.
func (c Challenge) CheckOpen(now time.Time) error {
	if c.OpensAt.After(c.CreatedAt) && now.Before(c.OpensAt) {
		return problem.NotOpenUntil(c.OpensAt, "this challenge")
	}
	return nil
}

// ClosedAt reports whether the challenge has closed by an instant.
func (c Challenge) ClosedAt(instant time.Time) bool { return !instant.Before(c.ClosesAt) }
