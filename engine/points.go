package engine

import "math/bits"

const (
	// MaxPoints is what a game earns if every card of the deck comes off.
	MaxPoints = 1290

	removalPoints = 5
)

// rowPoints holds what each row earns when it is cleared, from the bottom up.
var rowPoints = [pyramidRows]int{25, 50, 75, 100, 150, 250, 500}

// PointsFor gives the points for so many removals, each a pair or a king, and so
// many rows cleared.
func PointsFor(removals, rows int) int {
	points := removals * removalPoints
	for row, earned := range rowPoints {
		if row < rows {
			points += earned
		}
	}
	return points
}

// Points is what the cards that are off have earned, whatever the goal.
func (g *Game) Points() int { return PointsFor(g.setup.removals+g.removals, g.now.RowsCleared()) }

// RowsCleared counts the pyramid's empty rows, which are always its lowest.
func (p Position) RowsCleared() int {
	rows := pyramidRows
	for width, places := 1, bits.Len64(p.Pyramid); places > 0; width++ {
		rows, places = rows-1, places-width
	}
	return rows
}
