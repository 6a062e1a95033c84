package server

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/terminal"
)

// Names come last in a row, since their width on a screen cannot be known. They
// are quoted, so that none can pass for more of the table or steer the terminal.

func (t task) stats() error {
	hosts, err := t.Hosts.List(t.Context())
	if err != nil {
		return err
	}
	titles := map[string]string{}
	for _, host := range hosts {
		titles[host.ID] = strconv.Quote(host.Name)
	}
	days, err := t.Moderation.Stats(t.Context(), slices.Collect(maps.Keys(titles))...)
	if err != nil {
		return err
	}
	for _, day := range days {
		for id := range day.Hosts {
			// A host that has been removed has only its id.
			titles[id] = cmp.Or(titles[id], id)
		}
	}
	hostIDs := slices.SortedFunc(maps.Keys(titles), func(a, b string) int { return cmp.Compare(titles[a]+a, titles[b]+b) })
	heading := []string{"DATE\tFINISHERS\tWON\tNEW\tBACK NEXT DAY\tBACK NEXT WEEK\tBONUS\tCHALLENGES"}
	for _, id := range hostIDs {
		heading = append(heading, titles[id])
	}
	return printList(t, days, "No game has been finished yet.", strings.Join(heading, "\t"), func(day moderation.DayStats) string {
		row := fmt.Appendf(nil, "%s\t%d\t%.0f%%\t%d\t%s\t%s\t%d\t%d", day.Date, day.Finishers, 100*day.WonShare, day.NewPlayers,
			countOrDash(day.BackNextDay), countOrDash(day.BackNextWeek), day.Bonus, day.Challenges)
		for _, id := range hostIDs {
			row = fmt.Appendf(row, "\t%d", day.Hosts[id])
		}
		return string(row)
	})
}

func countOrDash(count *int) string {
	if count == nil {
		return "-"
	}
	return strconv.Itoa(*count)
}

func (t task) reports() error {
	if t.flags.dismiss != "" {
		dropped, err := t.Moderation.Dismiss(t.Context(), t.flags.dismiss)
		if err != nil {
			return err
		}
		t.note("Dropped %s against player %s.", terminal.Counted(dropped, "report"), t.flags.dismiss)
	}
	names, err := t.Moderation.Reports(t.Context())
	if err != nil {
		return err
	}
	return printList(t, names, "No name is waiting for a look.", "PLAYER\tREPORTS\tLATEST\tNAME", func(name moderation.Reported) string {
		return fmt.Sprintf("%s\t%d\t%s\t%q", name.PlayerID, name.Reports, name.Latest.Format(time.DateOnly), name.Name)
	})
}

func (t task) suspects() error {
	if t.flags.odds < 2 {
		return terminal.UsageError(t.Command, errors.New("--odds must be 2 or more"))
	}
	suspects, err := t.Moderation.Suspects(t.Context(), float64(t.flags.odds))
	if err != nil {
		return err
	}
	none := fmt.Sprintf("Nobody's dailies of the last %d days are rarer than %s.", moderation.RecentDays, describeOdds(float64(t.flags.odds)))
	return printList(t, suspects, none, "PLAYER\tAT PAR\tCHANCE\tNAME", func(suspect moderation.Suspect) string {
		return fmt.Sprintf("%s\t%d of the last %d\t%s\t%q", suspect.PlayerID, suspect.AtPar, suspect.Results, describeOdds(suspect.OneIn), suspect.Name)
	})
}

func describeOdds(oneIn float64) string {
	if oneIn > 1e12 {
		return "under 1 in a trillion"
	}
	return message.NewPrinter(language.English).Sprintf("1 in %.0f", oneIn)
}

// printList prints rows as a JSON array, or as a table whose cells are split by tabs.
func printList[Row any](t task, rows []Row, ifNone, heading string, cells func(Row) string) error {
	switch {
	case t.flags.asJSON:
		return terminal.PrintJSON(t.OutOrStdout(), rows)
	case len(rows) == 0:
		t.say("%s", ifNone)
		return nil
	}
	table := tabwriter.NewWriter(t.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heading)
	for _, row := range rows {
		fmt.Fprintln(table, cells(row))
	}
	return table.Flush()
}
