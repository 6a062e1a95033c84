package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/cli/survey"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

const (
	// parsPerBar is the width of each range of par in the chart.
	parsPerBar = 5
	longestBar = 40
)

type surveyFlags struct {
	batch  batchFlags
	rules  rulesFlag
	goal   goalFlag
	asJSON bool
}

type surveyReport struct {
	Rules engine.Rules `json:"rules"`
	Goal  engine.Goal  `json:"goal,omitzero"`
	survey.Odds
	Par *survey.Spread `json:"par,omitempty"`
}

func surveyCommand() *cobra.Command {
	var flags surveyFlags
	cmd := &cobra.Command{
		Use:   "survey [--deals A-B | --decks FILE]",
		Short: "Measure the share of deals that can be won, and the spread of par",
		Long: `Measure the share of deals that can be won, and the spread of par.

Every deal is decided exactly. The 95% confidence interval (Wilson's) is for the
share among all shuffles, taking these deals as a random sample.`,
		Example: `  pyramid survey --rules parent-pair
  pyramid survey --goal cards:7
  pyramid survey --deals 1-50000 --winnable-only --json`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	flags.batch.addTo(cmd, "1-1000")
	flags.rules.addTo(cmd)
	flags.goal.addTo(cmd)
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the figures as JSON")
	return cmd
}

func (f *surveyFlags) run(cmd *cobra.Command) error {
	if cmd.Flags().Changed("deals") && cmd.Flags().Changed("decks") {
		return terminal.UsageError(cmd, errors.New("give either --deals or --decks"))
	}
	report, err := f.measure(cmd)
	if err != nil {
		return err
	}
	if f.asJSON {
		return terminal.PrintJSON(cmd.OutOrStdout(), report)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), report.String())
	return err
}

func (f *surveyFlags) measure(cmd *cobra.Command) (surveyReport, error) {
	job, _, err := f.batch.job(cmd, f.rules.Rules, f.goal.Goal)
	if err != nil {
		return surveyReport{}, err
	}
	var pars []int
	err = runJob(cmd, job, true, func(_ int, result solver.Answer) error {
		if result.Outcome == solver.Winnable {
			pars = append(pars, len(result.Log))
		}
		return nil
	})
	report := surveyReport{Rules: job.Rules, Goal: job.Goal, Odds: survey.NewOdds(len(pars), len(job.Decks))}
	if !job.WinnableOnly {
		report.Par = survey.NewSpread(pars)
	}
	return report, err
}

func (r surveyReport) String() string {
	text := fmt.Sprintf("%d of %s can be won %s: %.2f%% (95%% confidence interval %.2f%% to %.2f%%)\n",
		r.Winnable, terminal.Counted(r.Deals, "deal"), describeTerms(r.Rules, r.Goal), 100*r.Share, 100*r.Low, 100*r.High)
	if r.Par == nil {
		return text
	}
	return text + fmt.Sprintf("Par runs from %d to %d: mean %.1f, median %d, middle half %d to %d\n\n%s",
		r.Par.Min, r.Par.Max, r.Par.Mean, r.Par.Median, r.Par.LowerQuartile, r.Par.UpperQuartile, drawSpread(r.Par))
}

func drawSpread(spread *survey.Spread) string {
	deals := make([]int, spread.Max/parsPerBar+1)
	for _, count := range spread.Counts {
		deals[count.Par/parsPerBar] += count.Deals
	}
	var chart strings.Builder
	chart.WriteString("    par  deals\n")
	for i := spread.Min / parsPerBar; i < len(deals); i++ {
		pars := fmt.Sprintf("%d-%d", i*parsPerBar, (i+1)*parsPerBar-1)
		bar := strings.Repeat("#", deals[i]*longestBar/slices.Max(deals))
		fmt.Fprintln(&chart, strings.TrimRight(fmt.Sprintf("%7s %6d  %s", pars, deals[i], bar), " "))
	}
	return chart.String()
}
