package challenge

import (
	"regexp"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
)

// The series.
const (
	DailySeries = ""
	BonusSeries = "bonus"
	// MadeSeries holds every challenge that a player made.
	MadeSeries = "c"
)

// ID names a challenge in the table's keys, and at the start of its results' ids.
type ID struct {
	// Series groups the challenges whose results a player lists together.
	Series string
	// Name tells the challenges of a series apart, and orders them: a date, or a hash.
	Name string
}

// DatedID is the id of a date's [Daily] or [Bonus].
func DatedID(kind Kind, date calendar.Date) ID {
	if kind == Bonus {
		return ID{BonusSeries, date.String()}
	}
	return ID{DailySeries, date.String()}
}

const hashLength = 20

var isHash = regexp.MustCompile(`^[0-9a-f]{20}$`)

// madeID is a hash, since whoever has the public id can play, and results' ids must not lead back to it.
func madeID(publicID string) ID { return ID{MadeSeries, randomcode.Hash(publicID)[:hashLength]} }

// ParseID reads what [ID.String] writes.
func ParseID(text string) (id ID, ok bool) {
	id = ID{DailySeries, text}
	if series, name, _ := strings.Cut(text, "-"); series == BonusSeries || series == MadeSeries {
		id = ID{series, name}
	}
	_, _, isDated := id.Dated()
	return id, isDated || id.Series == MadeSeries && isHash.MatchString(id.Name)
}

// Dated returns the kind and the date of a daily's id or a bonus's.
func (id ID) Dated() (_ Kind, _ calendar.Date, ok bool) {
	date, err := calendar.Parse(id.Name)
	if id.Series == BonusSeries {
		return Bonus, date, err == nil
	}
	return Daily, date, err == nil && id.Series == DailySeries
}

func (id ID) String() string {
	if id.Series == DailySeries {
		return id.Name
	}
	return id.Series + "-" + id.Name
}
