package daily_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func TestTheWeekRisesFromMondayToSunday(t *testing.T) {
	monday := todaysDate.Monday()
	for i, grade := range []int{1, 2, 2, 3, 3, 4, 5} {
		date := monday + calendar.Date(i)
		plain, graded := must(daily.Generate(t.Context(), "s", date, date+1)), must(daily.Generate(t.Context(), "s", date, monday))
		game := must(fixtures.Setup(graded.Deck, graded.Rules, engine.Clear).Replay(graded.Solution))
		if graded.Difficulty != grade || solver.Difficulty(fixtures.Setup(graded.Deck, graded.Rules, engine.Clear)) != grade || game.Status() != engine.Won {
			t.Errorf("%s has grade %d, and its solution leaves it %s", date, graded.Difficulty, game.Status())
		}
		// The attempts are the same ones, so the first that can be won is kept if it has the grade.
		if (plain.Difficulty == grade) != (plain.Deck == graded.Deck) || graded.Attempt < plain.Attempt {
			t.Errorf("%s is attempt %d, and without the week %d of grade %d", date, graded.Attempt, plain.Attempt, plain.Difficulty)
		}
	}
}
