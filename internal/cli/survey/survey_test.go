package survey_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/cli/survey"
)

// Wilson's limits are the shares from which the sample lies exactly 1.96 standard
// errors away, which checks them without repeating the formula.
func TestOddsAreWilsonsInterval(t *testing.T) {
	for _, sample := range [][2]int{{81, 263}, {0, 20}, {1, 29}, {1, 1}, {6699, 10_000}} {
		odds := survey.NewOdds(sample[0], sample[1])
		share := float64(sample[0]) / float64(sample[1])
		for _, limit := range []float64{odds.Low, odds.High} {
			standardError := math.Sqrt(limit * (1 - limit) / float64(sample[1]))
			if !(math.Abs(math.Abs(share-limit)-1.96*standardError) < 1e-4) {
				t.Errorf("%+v: %v is not a limit", odds, limit)
			}
		}
		if odds.Share != share || odds.Low > share || odds.High < share || odds.Low == odds.High {
			t.Errorf("%+v is not an interval around %v", odds, share)
		}
	}
}

func TestSpread(t *testing.T) {
	want := &survey.Spread{
		Min: 40, LowerQuartile: 50, Median: 55, UpperQuartile: 60, Max: 75, Mean: 56,
		Counts: []survey.Count{{40, 1}, {50, 1}, {55, 1}, {56, 1}, {60, 1}, {75, 1}},
	}
	if got := survey.NewSpread([]int{75, 50, 60, 40, 56, 55}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := survey.NewSpread([]int{9, 9}); got.Median != 9 || !reflect.DeepEqual(got.Counts, []survey.Count{{9, 2}}) {
		t.Errorf("two equal pars: %+v", got)
	}
	if got := survey.NewSpread(nil); got != nil {
		t.Errorf("no pars: %+v", got)
	}
}
