package calendar_test

import (
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

const christmas = calendar.DefaultFirst + 358

func TestADateIsOpenWhileItIsThatDateAnywhere(t *testing.T) {
	first, last := time.FixedZone("", 14*60*60), time.FixedZone("", -12*60*60)
	if opens := time.Date(2026, 12, 25, 0, 0, 0, 0, first); !christmas.OpensAt().Equal(opens) {
		t.Errorf("%s opens at %s", christmas, christmas.OpensAt())
	}
	if closes := time.Date(2026, 12, 26, 0, 0, 0, 0, last); !christmas.ClosedAt(closes) || christmas.ClosedAt(closes.Add(-1)) {
		t.Errorf("%s closes at %s", christmas, christmas.ClosesAt())
	}
}

func TestWeeksAndMonths(t *testing.T) {
	for date, want := range map[calendar.Date][2]string{
		christmas - 4: {"2026-12-21", "2026-12-01"},
		christmas + 2: {"2026-12-21", "2026-12-01"},
		christmas + 7: {"2026-12-28", "2027-01-01"},
	} {
		if got := [2]string{date.Monday().String(), date.FirstOfMonth().String()}; got != want {
			t.Errorf("%s: %v, want %v", date, got, want)
		}
	}
}

func TestOnlyDatesThatHaveOpenedAreGiven(t *testing.T) {
	dailies := calendar.Calendar{First: calendar.DefaultFirst, Now: christmas.OpensAt}
	for text, want := range map[string]calendar.Date{"today": christmas - 1, "2026-12-25": christmas, "2026-01-01": dailies.First} {
		if got, err := dailies.Opened(text); got != want || err != nil {
			t.Errorf("%s: %s, %v", text, got, err)
		}
	}
	for text, want := range map[string]problem.Code{"2026-12-26": problem.NotOpen, "2025-12-31": problem.NotFound, "2026-02-30": problem.BadDate, "": problem.BadDate} {
		if _, err := dailies.Opened(text); !problem.Is(err, want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
