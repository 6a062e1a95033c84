package api_test

import (
	"net/http"
	"sync"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

type object = apitest.Object

const (
	today       = "2026-12-25"
	todayPath   = "/daily/" + today
	resultsPath = todayPath + "/results"
	boardPath   = todayPath + "/leaderboard"
	closesAt    = "2026-12-26T12:00:00Z"
	absent      = apitest.Absent
)

// onBoth runs a test against a new server on each kind of table.
func onBoth(t *testing.T, test func(t *testing.T, s apitest.Server, table store.Table)) {
	t.Helper()
	storetest.OnBoth(t, func(t *testing.T, table store.Table) { test(t, apitest.NewServer(t, table), table) })
}

func local(t *testing.T) apitest.Server {
	t.Helper()
	return apitest.NewServer(t, storetest.Local(t))
}

// atOnce makes n calls together, and counts their statuses.
func atOnce(n int, call func(i int) apitest.Reply) map[int]int {
	statuses := make([]int, n)
	var callers sync.WaitGroup
	for i := range n {
		callers.Go(func() { statuses[i] = call(i).Status })
	}
	callers.Wait()
	counts := map[int]int{}
	for _, status := range statuses {
		counts[status]++
	}
	return counts
}

// TestRoutesAreComplete takes the tour on DynamoDB.
func TestEveryRouteWorksOnTheLocalTable(t *testing.T) {
	apitest.Tour(t, local(t).Handler, apitest.PublicURL)
}

func TestUnknownRoutesAndMethods(t *testing.T) {
	s := local(t)
	s.Get("/nowhere").Refused(404, "not_found")
	s.Get("/daily/").Refused(404, "not_found")
	if allow := s.Post("/me", nil).Refused(405, "method_not_allowed").Header.Get("Allow"); allow != "DELETE, GET, PATCH" {
		t.Errorf("Allow: %s", allow)
	}
	s.Do(http.MethodHead, "/health", nil).Want(200)

	verifier := apitest.New(t, api.New(api.Config{Services: s.Services, Log: apitest.Quiet}, api.Verify))
	verifier.Get("/health").Want(200)
	verifier.Get(todayPath).Refused(404, "not_found")
	verifier.Delete(todayPath).Refused(405, "method_not_allowed")
}
