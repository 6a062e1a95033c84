package functions_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func storesADeal(call storetest.Call) bool {
	return call.Operation == "PutItem" && bytes.Contains(call.Request, []byte(`"DEAL#`))
}

// overflowTheSlots has a save take the place of a game that has ended.
func overflowTheSlots(player apitest.Client) {
	for i := range checkpoint.MaxCounted + 1 {
		player.Do(http.MethodPut, fmt.Sprint("/me/checkpoints/game-", i), object{"deal": 1, "log": "D", "ended": true}).Want(http.StatusCreated)
	}
}

// solveAClosedChallenge has the server look for open challenges on the same cards.
func solveAClosedChallenge(s *stack) {
	earlier := apitest.NewServer(s.t, s.table)
	earlier.Clock.Set(time.Now().Add(-time.Hour).Format(time.RFC3339))
	made := earlier.NewPlayer("Oryx").Post("/challenges", object{"deal": 1, "goal": "score:10", "closesAt": time.Now().Add(-time.Minute)})
	apitest.New(s.t, s).Get("/challenges/" + made.Want(http.StatusCreated).Text("id") + "/solution").Want(http.StatusOK)
}

// A policy that allows too little would fail on AWS alone, since no local
// DynamoDB checks one.
func TestEveryRouteWorksWithExactlyItsPolicy(t *testing.T) {
	s := newStack(t)
	s.keep(settings.Values{settings.PublicURL: apitest.PublicURL})
	apitest.Tour(t, s, apitest.PublicURL)
	overflowTheSlots(apitest.New(t, s).NewPlayer("Ibis"))
	solveAClosedChallenge(s)
	var run struct{ Prepared, Sealed []string }
	s.function("prepare").invoke([]byte("{}"), &run)
	if len(run.Prepared) != 5 || len(run.Sealed) < 4 {
		t.Errorf("the schedule did %+v, want 5 dates prepared and the tour's 4 closed ones sealed", run)
	}
	for name, function := range s.functions {
		calls := s.recorders[name].Take()
		if needed := storetest.Actions(t, calls); !slices.Equal(needed, function.Actions()) {
			t.Errorf("%s needs %v, and is allowed %v", name, needed, function.Actions())
		}
		deals := slices.ContainsFunc(calls, storesADeal)
		if _, hasSecret := function.Env["PYRAMID_SECRET_ARN"]; hasSecret != deals {
			t.Errorf("%s: deals %t, has the secret %t", name, deals, hasSecret)
		}
		if deals && (function.Memory != "1024" || function.Timeout != "29") {
			t.Errorf("%s runs the solver with %s MB for %s s", name, function.Memory, function.Timeout)
		}
	}
}
