// Package daily is what makes the daily a daily: a deal for each date, and each
// player's months and streaks. A date's results and its board are those of a
// challenge whose id is the date; see package challenge.
package daily

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// keptDeals is more than ten years, since a calendar shows the grade of each day played.
const keptDeals = 4096

// Config is what a Service needs.
type Config struct {
	Table      store.Table
	Calendar   calendar.Calendar
	Challenges *challenge.Service
	// Secret seeds new deals. A service without one can only read stored deals.
	Secret string
	// Stack has a say in the week that new deals follow.
	Stack kept.Stack
	// Shards is stored with each new deal; a change affects later deals alone.
	Shards int
}

// Service runs the daily.
type Service struct {
	Config
	deals *lru.Cache[calendar.Date, Deal]
	// solving admits one search at a time, which bounds memory.
	solving chan struct{}
}

// New makes a Service.
func New(config Config) *Service {
	// lru.New fails only for a size below 1.
	deals, _ := lru.New[calendar.Date, Deal](keptDeals)
	return &Service{Config: config, deals: deals, solving: make(chan struct{}, 1)}
}

// series is empty, so that a daily's keys hold its date and nothing else.
const series = ""

func challengeID(date calendar.Date) challenge.ID {
	return challenge.ID{Series: series, Name: date.String()}
}

func (d Deal) challenge() challenge.Challenge {
	return challenge.Challenge{
		ID: challengeID(d.Date), Date: d.Date, Deck: d.Deck, Rules: d.Rules, Par: d.Par, Difficulty: d.Difficulty,
		ClosesAt: d.Date.ClosesAt(), Layout: d.Layout, Summary: monthLine{d.Date},
	}
}

// mapped returns what a function makes of each value.
func mapped[T, U any](values []T, convert func(T) U) []U {
	converted := make([]U, len(values))
	for i, value := range values {
		converted[i] = convert(value)
	}
	return converted
}
