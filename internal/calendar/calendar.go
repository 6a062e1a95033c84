// Package calendar says when a daily opens and closes. A player's daily is that
// of their own local date, so a date is open while it is that date anywhere.
package calendar

import (
	"math"
	"regexp"
	"strconv"
	"time"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Date is a day, counted from 1970-01-01. Adding 1 gives the next day.
type Date int32

// DefaultFirst is daily number 1 unless the operator says otherwise: 2026-01-01.
const DefaultFirst Date = 20454

// Never is later than any date.
const Never Date = math.MaxInt32

const (
	secondsPerDay = 24 * 60 * 60

	// The clocks of the world run from UTC+14 to UTC-12.
	opensBefore = 14 * time.Hour
	closesAfter = (24 + 12) * time.Hour
)

// Parse reads YYYY-MM-DD.
func Parse(text string) (Date, error) {
	midnight, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, problem.New(problem.BadDate, "%.24q is not a date: write YYYY-MM-DD, like 2026-12-25", text)
	}
	return Date(midnight.Unix() / secondsPerDay), nil
}

// Of returns the date in UTC at an instant after 1970.
func Of(instant time.Time) Date { return Date(instant.Unix() / secondsPerDay) }

// Midnight is the date's start in UTC.
func (d Date) Midnight() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// OpensAt is the first instant at which the date is open.
func (d Date) OpensAt() time.Time { return d.Midnight().Add(-opensBefore) }

// ClosesAt is the first instant at which the date is closed.
func (d Date) ClosesAt() time.Time { return d.Midnight().Add(closesAfter) }

// ClosedAt reports whether the date has closed by the given instant.
func (d Date) ClosedAt(instant time.Time) bool { return !instant.Before(d.ClosesAt()) }

// FirstOfMonth is the first day of the date's month.
func (d Date) FirstOfMonth() Date { return d - Date(d.Midnight().Day()-1) }

// FirstOfNextMonth is the day after the last of the date's month.
func (d Date) FirstOfNextMonth() Date { return (d.FirstOfMonth() + 31).FirstOfMonth() }

// Month is the date's month as YYYY-MM.
func (d Date) Month() string { return d.Midnight().Format("2006-01") }

// Monday is the first day of the date's week.
func (d Date) Monday() Date { return d - Date((d.Midnight().Weekday()+6)%7) }

func (d Date) String() string { return d.Midnight().Format(time.DateOnly) }

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = Parse(string(text))
	return err
}

// Calendar is an operator's run of dailies, on the server's clock.
type Calendar struct {
	First Date
	Now   func() time.Time
}

// Today is the date in UTC.
func (c Calendar) Today() Date { return Of(c.Now()) }

// Latest is the last date to have opened.
func (c Calendar) Latest() Date { return Of(c.Now().Add(opensBefore)) }

// Number is the number of the date's daily.
func (c Calendar) Number(date Date) int { return int(date-c.First) + 1 }

// dailyNumber is short enough that a date without its dashes is not taken for one.
var dailyNumber = regexp.MustCompile(`^\d{1,5}$`)

func (c Calendar) read(text string) (Date, error) {
	switch {
	case text == "today":
		return c.Today(), nil
	case dailyNumber.MatchString(text):
		number, err := strconv.Atoi(text)
		return c.First + Date(number-1), err
	}
	return Parse(text)
}

// Opened reads YYYY-MM-DD, "today" or a daily's number, and refuses a date that
// has no daily yet. Every date from a client comes through here.
func (c Calendar) Opened(text string) (Date, error) {
	date, err := c.read(text)
	switch {
	case err != nil:
		return 0, err
	case date < c.First:
		return 0, problem.New(problem.NotFound, "there is no daily for %s: the first is %s", date, c.First)
	case c.Now().Before(date.OpensAt()):
		return 0, problem.NotOpenUntil(date.OpensAt(), "the daily for "+date.String())
	}
	return date, nil
}
