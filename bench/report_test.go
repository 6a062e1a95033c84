package bench_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"text/tabwriter"
)

const (
	today   = "2026-12-25"
	clients = 64
)

// printTable prints rows whose cells are set apart by "|".
func printTable(title string, rows ...string) {
	fmt.Printf("\n%s\n", title)
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		fmt.Fprintf(out, "  %s\n", strings.ReplaceAll(row, "|", "\t"))
	}
	out.Flush()
}

func verdict(b *testing.B, met bool) string {
	if met {
		return "met"
	}
	b.Fail()
	return "MISSED"
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func check(b testing.TB, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// share has the clients do jobs 0 to n-1 between them, until one fails.
func share(b testing.TB, n int, job func(client, i int) error) {
	b.Helper()
	var next atomic.Int64
	var workers sync.WaitGroup
	failures := make([]error, clients)
	for client := range clients {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && failures[client] == nil; i = int(next.Add(1)) - 1 {
				failures[client] = job(client, i)
			}
		})
	}
	workers.Wait()
	check(b, cmp.Or(failures...))
}
