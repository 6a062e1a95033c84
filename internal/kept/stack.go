package kept

import (
	"context"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Stack holds the parameters of a deployment on AWS. Elsewhere it is empty.
//
// A flag is typed at one start, but a parameter stands for ever. So WeekFrom
// replaces the kept setting only when the parameter changes, or the next hour
// would undo what an import had brought. FirstDate always holds, since functions
// number the dailies without reading the table.
type Stack struct{ FirstDate, WeekFrom string }

func (s Stack) over(stored storedSettings) storedSettings {
	given := Values{FirstDate: s.FirstDate}
	if s.WeekFrom != stored.StackWeek {
		given[WeekFrom] = s.WeekFrom
	}
	return storedSettings{stored.Values.with(given), s.WeekFrom}
}

// Apply keeps the parameters in the table, and says in words what they replaced.
func (s Stack) Apply(ctx context.Context, table store.Table) (changes []string, err error) {
	_, changes, err = update(ctx, table, s.over)
	return changes, err
}

// Week returns the [WeekFrom] to deal by, whether or not the stack has been applied yet.
func (s Stack) Week(ctx context.Context, table store.Table) (calendar.Date, error) {
	record, err := load(ctx, table)
	if err != nil {
		return 0, err
	}
	return s.over(record.Value).Values.Date(WeekFrom)
}
