package drill_test

import (
	"fmt"
	"testing"

	"github.com/pyramid-daily/pyramid/engine/solver/drill"
)

func BenchmarkDrill(b *testing.B) {
	for _, pattern := range drill.Patterns() {
		for level := 1; level <= drill.Levels; level++ {
			b.Run(fmt.Sprint(pattern, "/", level), func(b *testing.B) {
				for number := 0; b.Loop(); number++ {
					if _, err := (drill.Series{Pattern: pattern, Level: level}).Drill(b.Context(), number); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
