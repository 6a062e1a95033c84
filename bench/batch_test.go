//go:build linux

package bench_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// BenchmarkBatchMemory reads one process's peak as it passes each size.
func BenchmarkBatchMemory(b *testing.B) {
	const small, large, flat = 100_000, 1_000_000, 1.2
	var lines [][]byte
	for _, game := range fixtures.Vectors[struct {
		Deal  int    `json:"deal"`
		Rules string `json:"rules"`
		Log   string `json:"log"`
	}](b, "games.jsonl") {
		lines = append(lines, append(emulator.Encode(game), '\n'))
	}
	verifier := start(b, buildCommand(b), "verify", "--batch", "-")
	go func() {
		for i := range large {
			if _, err := verifier.input.Write(lines[i%len(lines)]); err != nil {
				return
			}
		}
	}()
	peakAfter := func(games int) float64 {
		for range games {
			if answer, err := verifier.output.ReadSlice('\n'); err != nil || !bytes.Contains(answer, []byte(`"valid"`)) {
				b.Fatalf("not a verdict: %s %v", answer, err)
			}
		}
		return verifier.peakMegabytes(b)
	}
	early, late := peakAfter(small), peakAfter(large-small)
	printTable("pyramid verify --batch, peak resident memory",
		fmt.Sprintf("%d games|%.1f MB||", small, early),
		fmt.Sprintf("%d games|%.1f MB||", large, late),
		fmt.Sprintf("ratio|%.2f|at most %g|%s", late/early, flat, verdict(b, late/early <= flat)))
}
