package history

import "github.com/pyramid-daily/pyramid/internal/calendar"

// Streaks returns the run of dates won that ends today or yesterday, and the
// longest run. They are worked out afresh, so a late upload mends them.
func Streaks(days []Day, today calendar.Date) (current, best int) {
	run, last := 0, calendar.Date(0)
	for _, day := range days {
		if !day.InStreak {
			continue
		}
		if day.Date != last+1 {
			run = 0
		}
		run, last = run+1, day.Date
		best = max(best, run)
		if day.Date == today || day.Date == today-1 {
			current = run
		}
	}
	return current, best
}
