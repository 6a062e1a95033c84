package cli

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/cli/batch"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// batchFlags are the flags that choose many decks, and how to solve them.
type batchFlags struct {
	deals        string
	decksFile    string
	workers      int
	winnableOnly bool
}

func (f *batchFlags) addTo(cmd *cobra.Command, defaultDeals string) {
	cmd.Flags().StringVar(&f.deals, "deals", defaultDeals, "the numbered deals `A-B`, from 1 to 50000")
	cmd.Flags().StringVar(&f.decksFile, "decks", "", "a `FILE` with a deck on each line")
	cmd.Flags().Var(terminal.Decimal(&f.workers, runtime.GOMAXPROCS(0)), "workers", "solve `N` decks at a time, at most one for each core")
	cmd.Flags().BoolVar(&f.winnableOnly, "winnable-only", false, "skip par, which is most of the work")
}

func (f *batchFlags) job(cmd *cobra.Command, rules engine.Rules, goal engine.Goal) (batch.Job, []origin, error) {
	if f.workers < 1 {
		return batch.Job{}, nil, terminal.UsageError(cmd, fmt.Errorf("--workers must be at least 1, not %d", f.workers))
	}
	list, err := f.decks(cmd)
	// More workers than cores would only take more memory.
	workers := min(f.workers, runtime.GOMAXPROCS(0))
	return batch.Job{Decks: list.decks, Rules: rules, Goal: goal, Question: solver.Question{WinnableOnly: f.winnableOnly}, Workers: workers}, list.origins, err
}

func (f *batchFlags) decks(cmd *cobra.Command) (deckList, error) {
	if cmd.Flags().Changed("decks") {
		return readDecks(cmd, f.decksFile)
	}
	return dealRange(f.deals)
}

// runJob runs a job, with a progress bar if one is wanted and there is a terminal for it.
func runJob(cmd *cobra.Command, job batch.Job, wantBar bool, report func(int, solver.Answer) error) error {
	if !wantBar || !isTerminal(cmd.ErrOrStderr()) {
		return job.Run(cmd.Context(), report)
	}
	bar := progressbar.NewOptions(len(job.Decks),
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetDescription("Solving"),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	// A bar that cannot be drawn is no reason to stop the work.
	defer func() { _ = bar.Clear() }()
	return job.Run(cmd.Context(), func(index int, result solver.Answer) error {
		_ = bar.Add(1)
		return report(index, result)
	})
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
