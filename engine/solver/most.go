package solver

import (
	"context"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
)

// ParseGoal is [engine.ParseGoal], but also reads "score:max" and "cards:7:max". For those it
// gives the highest goal of the sort, and most is what [Question] takes.
func ParseGoal(text string) (goal engine.Goal, most bool, err error) {
	parts := strings.Split(strings.ToLower(strings.Join(strings.Fields(text), "")), ":")
	switch most = parts[len(parts)-1] == "max"; {
	case most && len(parts) == 2 && parts[0] == "score":
		goal, err = engine.ScoreGoal(engine.MaxPoints)
	case most && len(parts) == 3 && parts[0] == "cards":
		goal, err = engine.ParseGoal(text[:strings.LastIndexByte(text, ':')])
	default:
		goal, err = engine.ParseGoal(text)
	}
	return goal, most && err == nil, err
}

// MostPoints finds the most points that a setup's cards and rules allow, and as the solution
// the fewest moves that earn them. Its Outcome is never [Unwinnable]: with no point to be
// had, its Log is empty.
func (s *Solver) MostPoints(ctx context.Context, setup engine.Setup) (int, Solution, error) {
	if game := setup.NewGame(); game.Unseen() != 0 {
		return 0, Solution{Outcome: Unknown}, ErrUnseen
	}
	answer, err := s.Answer(ctx, setup.For(engine.Clear), Question{Most: true})
	return answer.Most, answer.Solution, err
}

// highestGoal finds the highest that can be reached of a setup's rank, or else of points. It is
// not found if nothing at all can come off.
//
// It asks for less and less, by growing steps, and then bisects. It begins at the top because
// the more that is asked, the more positions are cut.
func (s *Solver) highestGoal(setup engine.Setup) (goal engine.Goal, found bool) {
	unit := engine.PointsFor(1, 0)
	goalOf := func(units int) (engine.Goal, error) { return engine.ScoreGoal(units * unit) }
	beyond := engine.MaxPoints/unit + 1
	if rank := setup.Goal().Rank(); rank != 0 {
		goalOf = func(cards int) (engine.Goal, error) { return engine.SomeCardsGoal(rank, cards) }
		beyond = 4 + 1
	}
	for had, step := 0, 1; had+1 < beyond && !s.search.Stopped(); step *= 2 {
		units := max(beyond-step, (had+beyond)/2)
		asked, _ := goalOf(units) // It lies between the limits.
		s.search.AimAt(asked)
		if s.canWin(setup.For(asked).NewGame()) {
			had, goal, found = units, asked, true
		} else {
			beyond = units
		}
	}
	return goal, found
}
