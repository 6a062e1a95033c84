package functions_test

import (
	"bytes"
	"errors"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func storesADeal(call storetest.Call) bool {
	return call.Operation == "PutItem" && bytes.Contains(call.Request, []byte(`"DEAL#`))
}

// playAFirstFormatDay asks for ranks on a deal without lanes, whose counters take a Query.
func playAFirstFormatDay(s *stack) {
	date := calendar.Of(time.Now()) - 7
	deal, err := daily.Generate(s.t.Context(), "earlier", date, calendar.Never)
	deal.Shards = 2
	key := store.Key{Partition: "DEAL#" + date.String(), Sort: "DEAL"}
	if err := errors.Join(err, s.table.Write(s.t.Context(), store.NewRecord(key, deal).Save())); err != nil {
		s.t.Fatal(err)
	}
	ibis := apitest.New(s.t, s).NewPlayer("Ibis")
	ibis.Post("/daily/"+date.String()+"/results", apitest.Object{"log": deal.Solution}).Want(http.StatusCreated)
	ibis.Get("/daily/" + date.String() + "/leaderboard").Want(http.StatusOK)
}

// A policy that allows too little would fail on AWS alone, since no local
// DynamoDB checks one.
func TestEveryRouteWorksWithExactlyItsPolicy(t *testing.T) {
	s := newStack(t, "DomainName=pyramid.example")
	apitest.Tour(t, s, apitest.PublicURL)
	playAFirstFormatDay(s)
	var run struct{ Prepared, Sealed []string }
	s.function("prepare").invoke([]byte("{}"), &run)
	if len(run.Prepared) != 5 || len(run.Sealed) < 5 {
		t.Errorf("the schedule did %+v, want 5 dates prepared and the 5 closed ones sealed", run)
	}
	for name, function := range s.functions {
		calls := s.recorders[name].Take()
		if needed := storetest.Actions(t, calls); !slices.Equal(needed, function.Actions()) {
			t.Errorf("%s needs %v, and is allowed %v", name, needed, function.Actions())
		}
		deals := slices.ContainsFunc(calls, storesADeal)
		if _, hasSecret := function.Env["PYRAMID_SECRET"]; hasSecret != deals {
			t.Errorf("%s: deals %t, has the secret %t", name, deals, hasSecret)
		}
		if deals && (function.Memory != "1024" || function.Timeout != "29") {
			t.Errorf("%s runs the solver with %s MB for %s s", name, function.Memory, function.Timeout)
		}
	}
}
