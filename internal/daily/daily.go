// Package daily is what makes the daily a daily: a deal for each date, and each
// player's months and streaks. A date's results and its board are those of a
// challenge whose id is the date; see package challenge.
//
// The bonus, each date's second puzzle, is a second Service with a series of its own.
package daily

import (
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/kept"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// keptDeals is more than ten years, since a calendar shows the grade of each day played.
const keptDeals = 4096

// Config is what a Service needs.
type Config struct {
	// Series is "" for the daily, or [BonusSeries].
	Series     string
	Table      store.Table
	Calendar   calendar.Calendar
	Challenges *leaderboard.Service
	// Secret seeds new deals. A service without one can only read stored deals.
	Secret string
	// Stack has a say in the week that new deals follow.
	Stack kept.Stack
	// Shards is stored with each new deal; a change affects later deals alone.
	Shards int
}

// Service runs the daily, or the bonus.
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

func (s *Service) challengeID(date calendar.Date) leaderboard.ID {
	return leaderboard.ID{Series: s.Series, Name: date.String()}
}

// Title is what a date's puzzle is called: "Daily 359" or "Bonus 359".
func (s *Service) Title(date calendar.Date) string {
	if s.Series == BonusSeries {
		return fmt.Sprint("Bonus ", s.Calendar.Number(date))
	}
	return fmt.Sprint("Daily ", s.Calendar.Number(date))
}

// Challenge is what a deal's results are ranked in.
func (d Deal) Challenge() leaderboard.Challenge {
	kind := leaderboard.Daily
	if d.Series == BonusSeries {
		kind = leaderboard.Bonus
	}
	return leaderboard.Challenge{
		ID: d.id(), PublicID: string(kind) + "-" + d.Date.String(), Kind: kind,
		Deck: d.Deck, Rules: d.Rules, Goal: d.Goal, Par: d.Par, Solution: d.Solution, Difficulty: d.Difficulty,
		Date: d.Date, OpensAt: d.Date.OpensAt(), ClosesAt: d.Date.ClosesAt(),
		Layout: d.Layout, Summary: monthLine{d.Series, d.Date},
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
