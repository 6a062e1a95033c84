package migrate

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// A step that is out of place would be skipped, or run too early, without a word.
func TestStepsLeadInOrderToTheFormat(t *testing.T) {
	for i, s := range steps {
		if s.format > store.Format {
			t.Errorf("the step for %s leads to format %d, so it never runs: give it store.Format, which is %d, or raise that", s.partition, s.format, store.Format)
		}
		if i > 0 && s.format < steps[i-1].format {
			t.Errorf("the step for %s leads to format %d, and comes after one that leads to %d", s.partition, s.format, steps[i-1].format)
		}
	}
}
