package history

import (
	"math"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

// medalPoints is what each medal adds to its month's badge.
var medalPoints = map[leaderboard.Medal]int{leaderboard.Bronze: 1, leaderboard.Silver: 2, leaderboard.Gold: 3, leaderboard.Perfect: 4}

// tierPointsPerDay is what each tier takes, for each daily of the month. A week
// of any wins earns the first, and the last takes as much gold as silver.
var tierPointsPerDay = [...]float64{0.25, 1, 1.75, 2.5}

// Badge is how far a player has come with one month, as the API gives it.
type Badge struct {
	Month  string `json:"month"`
	Points int    `json:"points"`
	// Tier counts the Tiers that Points has reached.
	Tier  int                        `json:"tier"`
	Tiers [len(tierPointsPerDay)]int `json:"tiers"`
	// ToNext is the points still needed for the next tier, or 0 at the last.
	ToNext int `json:"toNext,omitempty"`
}

// badges returns a badge for every month that has had a daily, oldest first.
// Bonuses add to the points, but not to what the tiers take.
func badges(c calendar.Calendar, days []Day) []Badge {
	points := map[calendar.Date]int{}
	for _, day := range days {
		if day.Date >= c.First {
			points[day.Date.FirstOfMonth()] += medalPoints[day.Medal]
		}
	}
	badges := []Badge{}
	for from := c.First; from <= c.Latest(); from = from.FirstOfNextMonth() {
		badges = append(badges, newBadge(from, points[from.FirstOfMonth()]))
	}
	return badges
}

// newBadge is for the dailies from a date to the end of its month.
func newBadge(from calendar.Date, points int) Badge {
	badge := Badge{Month: from.Month(), Points: points}
	for i, perDay := range tierPointsPerDay {
		badge.Tiers[i] = int(math.Ceil(perDay * float64(from.FirstOfNextMonth()-from)))
		if points >= badge.Tiers[i] {
			badge.Tier++
		}
	}
	if badge.Tier < len(badge.Tiers) {
		badge.ToNext = badge.Tiers[badge.Tier] - points
	}
	return badge
}
