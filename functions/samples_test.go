package functions_test

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-lambda-go/events"
)

// samples says what each sample event gets, in any order, on a new table.
var samples = map[string]struct {
	status int
	holds  string
}{
	"boards/leaderboard":      {200, `"distribution":[`},
	"boards/own-results":      {200, `"entries":[`},
	"checkpoints/save":        {201, `"cardsLeft":26`},
	"deal/solution":           {200, `"date":"2026-01-01","log":"`},
	"deal/today":              {200, `"rules":"classic"`},
	"leagues/create":          {201, `"name":"Breakfast"`},
	"players/me":              {200, `"name":"Sample Ibis"`},
	"players/sign-up":         {201, `"name":"Oryx"`},
	"results/resign-today":    {201, `"rank":1`},
	"results/win-first-daily": {201, `"outcome":"won","moves":61`},
	"verify/daily":            {200, `"status":"won"`},
	"verify/legal":            {200, `"valid":true`},
	"verify/unknown-path":     {404, `"code":"not_found"`},
}

const scheduleSample = "prepare/hourly"

func readSample(t testing.TB, name string) []byte {
	t.Helper()
	event, err := os.ReadFile(filepath.Join(path.Dir(name), "events", path.Base(name)+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return event
}

func TestSampleEvents(t *testing.T) {
	s := newStack(t)
	s.addSamplePlayer()
	for _, name := range slices.Sorted(maps.Keys(samples)) {
		var reply events.APIGatewayV2HTTPResponse
		s.function(path.Dir(name)).invoke(readSample(t, name), &reply)
		if want := samples[name]; reply.StatusCode != want.status || !strings.Contains(reply.Body, want.holds) {
			t.Errorf("%s got %d %s, want %d with %s", name, reply.StatusCode, reply.Body, want.status, want.holds)
		}
	}
	var run struct{ Prepared []string }
	s.function("prepare").invoke(readSample(t, scheduleSample), &run)
	if len(run.Prepared) != 5 {
		t.Errorf("the schedule prepared %v, want 5 dates", run.Prepared)
	}
	if len(s.running) != len(s.functions) {
		t.Errorf("only %v have samples", slices.Sorted(maps.Keys(s.running)))
	}
	if files, _ := filepath.Glob("*/events/*"); len(files) != len(samples)+1 {
		t.Errorf("%d samples were run, of %v", len(samples)+1, files)
	}
}
