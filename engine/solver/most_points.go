package solver

import (
	"context"

	"github.com/pyramid-daily/pyramid/engine"
)

// MostPoints finds the most points that a deal allows, and as the solution the
// fewest moves that earn them. Its Outcome is never [Unwinnable]: with no point to
// be had, its Log is empty. The only error is that of ctx.
func (s *Solver) MostPoints(ctx context.Context, setup engine.Setup) (int, Solution, error) {
	game := setup.For(engine.Clear).NewGame()
	s.search.begin(ctx, s.Budget, &game)
	points, solution := s.search.mostPoints(game.Position()), Solution{Outcome: Winnable}
	if goal, err := engine.ScoreGoal(points); err == nil {
		game = setup.For(goal).NewGame()
		s.search.aimAt(goal)
		solution = s.search.solve(&game)
	}
	if s.search.stopped {
		points, solution = 0, Solution{Outcome: Unknown}
	}
	return points, solution, s.search.end()
}

// mostPoints asks for less and less, by growing steps, and then bisects. It begins at
// the top because the more that is asked, the more positions are cut.
func (s *search) mostPoints(start engine.Position) int {
	unit := engine.PointsFor(1, 0)
	had, beyond := 0, engine.MaxPoints/unit+1
	for step := 1; had+1 < beyond && !s.stopped; step *= 2 {
		asked := max(beyond-step, (had+beyond)/2)
		goal, _ := engine.ScoreGoal(asked * unit) // It lies between the limits.
		s.aimAt(goal)
		if s.winnable(start) == Winnable {
			had = asked
		} else {
			beyond = asked
		}
	}
	return had * unit
}
