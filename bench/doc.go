// Package bench holds the benchmarks that scripts/bench-load runs. Each prints a
// table, and fails if it misses its target. The sides of a ratio take turns, so
// that other work on the machine weighs on both.
package bench
