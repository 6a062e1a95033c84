package search

import "github.com/pyramid-daily/pyramid/engine"

// MostPoints asks for less and less, by growing steps, and then bisects. It begins at
// the top because the more that is asked, the more positions are cut.
func (s *Search) MostPoints(start engine.Position) int {
	unit := engine.PointsFor(1, 0)
	had, beyond := 0, engine.MaxPoints/unit+1
	for step := 1; had+1 < beyond && !s.stopped; step *= 2 {
		asked := max(beyond-step, (had+beyond)/2)
		goal, _ := engine.ScoreGoal(asked * unit) // It lies between the limits.
		s.AimAt(goal)
		if s.Winnable(start) {
			had = asked
		} else {
			beyond = asked
		}
	}
	return had * unit
}
