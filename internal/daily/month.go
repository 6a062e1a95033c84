package daily

import (
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/calendar"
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

const (
	rankedFlag = 1 << iota
	solvedLaterFlag
	inStreakFlag
	struckFlag
	// notStruckFlag tells a late result from one that was struck by an earlier
	// release, which wrote neither flag.
	notStruckFlag
	setAsideFlag
	assistedFlag
)

func newStoredDay(result leaderboard.Brief) storedDay {
	flags := 0
	for flag, set := range map[int]bool{
		rankedFlag: result.Ranked, solvedLaterFlag: result.SolvedLater, inStreakFlag: result.WonInTime,
		struckFlag: result.Struck, notStruckFlag: !result.Struck && !result.Ranked, setAsideFlag: result.SetAside,
		assistedFlag: result.Assisted,
	} {
		if set {
			flags |= flag
		}
	}
	return storedDay{result.Moves, result.Lacked(), result.Par, flags}
}

func (d storedDay) day(date calendar.Date) Day {
	score := leaderboard.Score{Moves: d[0], CardsLeft: d[1]}
	has := func(flags int) bool { return d[3]&flags != 0 }
	day := Day{
		Date: date, Outcome: score.Outcome(), Score: score, Par: d[2],
		Ranked: has(rankedFlag), Struck: has(struckFlag), SolvedLater: has(solvedLaterFlag), InStreak: has(inStreakFlag),
		Assisted: has(assistedFlag), setAside: has(setAsideFlag), maybeStruck: !has(rankedFlag | inStreakFlag | struckFlag | notStruckFlag),
	}
	day.Medal = leaderboard.Brief{Score: score, Par: day.Par, SolvedLater: day.SolvedLater, Struck: day.Struck}.Medal()
	return day
}

// anyMonthPrefix starts the sort keys of the months of both series.
const anyMonthPrefix = "MONTH"

func monthPrefix(series string) string {
	if series == "" {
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

func monthsOf(series, playerID string) store.Range {
	return player.Range(playerID, monthPrefix(series))
}

// monthLine is the [leaderboard.Summary] that keeps a date's line in its month.
type monthLine struct {
	series string
	date   calendar.Date
}

func (m monthLine) Key(playerID string) store.Key { return monthKey(m.series, playerID, m.date) }

func (m monthLine) Update(stored store.Item, result leaderboard.Brief) (store.Change, error) {
	month, err := store.Decode[storedMonth](stored)
	if err != nil {
		return store.Change{}, err
	}
	if month.Value == nil {
		month.Value = storedMonth{}
	}
	if number := m.date.Midnight().Day(); result.Moved {
		delete(month.Value, number)
	} else {
		month.Value[number] = newStoredDay(result)
	}
	return month.Save(), nil
}
