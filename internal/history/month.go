package history

import (
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// storedMonth sums up a player's results by day of the month, so that a streak, a
// calendar or a league's standings need not read each result.
type storedMonth map[int]storedDay

// storedDay is a result's moves, what it lacked, par and flags. Bare numbers keep
// a full month within the 1 KB of one write unit.
type storedDay [4]int

// These values are stored.
const (
	rankedFlag       = 1
	solvedLaterFlag  = 2
	inStreakFlag     = 4
	struckFlag       = 8
	assistedFlag     = 64
	bronzeAtBestFlag = 128
)

func flagsOf(result *leaderboard.Brief) map[int]*bool {
	return map[int]*bool{
		rankedFlag: &result.Ranked, solvedLaterFlag: &result.SolvedLater, inStreakFlag: &result.InStreak,
		struckFlag: &result.Struck, assistedFlag: &result.Assisted, bronzeAtBestFlag: &result.BronzeAtBest,
	}
}

func newStoredDay(result leaderboard.Brief) storedDay {
	day := storedDay{result.Moves, result.Lacked(), result.Par}
	for flag, set := range flagsOf(&result) {
		if *set {
			day[3] |= flag
		}
	}
	return day
}

func (d storedDay) day(date calendar.Date) Day {
	result := leaderboard.Brief{Score: leaderboard.Score{Moves: d[0], CardsLeft: d[1]}, Par: d[2]}
	for flag, set := range flagsOf(&result) {
		*set = d[3]&flag != 0
	}
	return Day{
		Date: date, Outcome: result.Outcome(), Score: result.Score, Medal: result.Medal(), Assisted: result.Assisted, Par: result.Par,
		Ranked: result.Ranked, Struck: result.Struck, SolvedLater: result.SolvedLater, InStreak: result.InStreak,
	}
}

// anyMonthPrefix starts the sort keys of the months of both series.
const anyMonthPrefix = "MONTH"

func monthPrefix(series string) string {
	if series == challenge.DailySeries {
		return anyMonthPrefix + "#"
	}
	return anyMonthPrefix + "-" + series + "#"
}

func monthKey(series, playerID string, date calendar.Date) store.Key {
	return player.Key(playerID, monthPrefix(series)+date.Month())
}

func firstOfMonth(key store.Key) (calendar.Date, error) {
	_, month, _ := strings.Cut(key.Sort, "#")
	first, err := calendar.Parse(month + "-01")
	if err != nil {
		// Not wrapped: a damaged key must not pass for a client's mistake.
		return 0, fmt.Errorf("item %s is damaged: it names no month", key)
	}
	return first, nil
}

// Months implements [leaderboard.Months].
type Months struct{}

// Key implements [leaderboard.Months].
func (Months) Key(c challenge.Challenge, playerID string) store.Key {
	return monthKey(c.ID.Series, playerID, c.Date)
}

// Update implements [leaderboard.Months].
func (Months) Update(c challenge.Challenge, stored store.Item, result *leaderboard.Brief) (store.Change, error) {
	month, err := store.Decode[storedMonth](stored)
	if err != nil {
		return store.Change{}, err
	}
	if month.Value == nil {
		month.Value = storedMonth{}
	}
	if number := c.Date.Midnight().Day(); result == nil {
		delete(month.Value, number)
	} else {
		month.Value[number] = newStoredDay(*result)
	}
	return month.Save(), nil
}

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{store.Documents(player.AnyPartition, anyMonthPrefix, func(month store.Record[storedMonth]) error {
		_, err := firstOfMonth(month.Key)
		return store.Require(err == nil, "its key names no month")
	})}
}
