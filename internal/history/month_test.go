package history_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestStreaks(t *testing.T) {
	// Each letter is a date, and the last is today: w won, l lost, and a space not played.
	for dates, want := range map[string][2]int{"": {0, 0}, "www": {3, 3}, "ww ": {2, 2}, "wwl": {2, 2}, "ww  ": {0, 2}, "wwwlw": {1, 3}, "w ww": {2, 2}} {
		var days []history.Day
		for i, letter := range dates {
			if letter != ' ' {
				days = append(days, history.Day{Date: calendar.DefaultFirst + calendar.Date(i), InStreak: letter == 'w'})
			}
		}
		if current, best := history.Streaks(days, calendar.DefaultFirst+calendar.Date(len(dates)-1)); [2]int{current, best} != want {
			t.Errorf("%q: the streak is %d and the best %d, want %v", dates, current, best, want)
		}
	}
}

func TestAFullMonthTakesOneWriteUnit(t *testing.T) {
	table := storetest.Local(t)
	w := apitest.NewServer(t, table)
	ibis := w.NewPlayer("Ibis")
	for date := calendar.DefaultFirst; date < calendar.DefaultFirst+31; date++ {
		ibis.Post("/daily/"+date.String()+"/results", givingUp).Want(201)
	}
	// The rest of the item is its keys, its revision and their names.
	const rest = 100
	month := storetest.Dump(t, table)[store.Key{Partition: "PLAYER#" + ibis.ID, Sort: "MONTH#2026-01"}]
	if !month.Exists() || len(month.Data)+rest > 1024 {
		t.Errorf("the month is %s", month.Data)
	}
}
