package history_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type object = apitest.Object

const (
	today       = "2026-12-25"
	resultsPath = "/daily/" + today + "/results"
	absent      = apitest.Absent
)

var givingUp = object{"log": "D", "resign": true}

func TestMedals(t *testing.T) {
	w := apitest.NewServer(t, storetest.Local(t))
	win, grade := w.Win(today), w.Get("/daily/"+today).Text("difficulty")
	for overPar, medal := range map[int]string{0: "perfect", 2: "gold", 5: "gold", 6: "silver", 15: "silver", 16: "bronze"} {
		wasted := ""
		if overPar > 0 {
			wasted = strings.Repeat("D ", overPar-1) + "S "
		}
		ibis := w.NewPlayer("Ibis")
		id := ibis.Post(resultsPath, object{"log": wasted + win}).Want(201, "medal", medal, "difficulty", grade).Text("id")
		ibis.Get("/me/calendar").Want(200, "entries.0.medal", medal, "entries.0.difficulty", grade)
		if err := w.Services.Boards.SetStruck(t.Context(), id, true); err != nil {
			t.Fatal(err)
		}
		w.Get("/results/"+id).Want(200, "medal", absent)
		ibis.Get("/me/calendar").Want(200, "entries.0.medal", absent, "badges.11.points", "0")
	}
	stuck := w.NewPlayer("Oryx")
	stuck.Post(resultsPath, givingUp).Want(201, "medal", absent, "assisted", absent)
	stuck.Post(resultsPath, object{"log": win}).Want(200, "medal", "bronze")
	stuck.Get("/me/calendar").Want(200, "entries.0.medal", "bronze", "badges.11.points", "1")
}

func TestTheArchiveCompletesABadge(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t), func(settings *wiring.Settings) { settings.Calendar.First = settings.Calendar.Today() - 28 })
	ibis := s.NewPlayer("Ibis")
	ibis.Get("/me/calendar").Want(200, "badges.*.month", "2026-11 2026-12", "badges.*.tier", "0 0", "badges.*.toNext", "1 8",
		"badges.0.tiers.*", "1 4 7 10", "badges.1.tiers.*", "8 31 55 78")
	for i, want := range [][]string{{"4", "2", "3"}, {"8", "3", "2"}, {"12", "4", absent}} {
		date := fmt.Sprint("2026-11-", 27+i)
		ibis.Post("/daily/"+date+"/results", object{"log": s.Win(date)}).Want(201, "ranked", "false")
		ibis.Get("/me/calendar").Want(200, "badges.0.points", want[0], "badges.0.tier", want[1], "badges.0.toNext", want[2], "badges.1.points", "0")
	}
	s.Clock.Set("2026-12-31T10:00:00Z")
	ibis.Get("/me/calendar").Want(200, "badges.2.month", "2027-01")
}
