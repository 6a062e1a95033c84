package functions_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// crowdSize fills a board's page, and nearly every item of a day's counters.
const crowdSize = 500

// onACrowdedDay has each request answered as a table with many results answered
// it once. minidyn copies its table for each transaction and scans it for each
// query, which on a full one takes longer than a function does.
func onACrowdedDay(b *testing.B, requests ...firstRequest) []firstRequest {
	s := newStack(b)
	s.overrides["PYRAMID_SIGNUP_LIMIT"] = "0"
	s.addSamplePlayer()
	anyone, random := apitest.New(b, s), rand.New(rand.NewPCG(1, 1))
	day := crowd.Fetch(anyone, calendar.Of(time.Now()).String())
	for range crowdSize {
		anyone.NewPlayer("Ibis").Post(day.ResultsPath(), day.Play(random)).Want(http.StatusCreated)
	}
	recorder := storetest.Record(b, s.overrides["PYRAMID_DYNAMODB_ENDPOINT"])
	for i := range requests {
		s.coldStart(requests[i], recorder.URL)
		requests[i].endpoint = playBack(b, recorder.Take())
		requests[i].env = map[string]string{"PYRAMID_TABLE": s.overrides["PYRAMID_TABLE"]}
	}
	return requests
}

// playBack gives each call the reply that its like had. Reads differ in length,
// whatever order the SDK writes their keys in.
func playBack(b *testing.B, calls []storetest.Call) (url string) {
	kind := func(operation string, request []byte) string {
		if operation == "TransactWriteItems" {
			return operation
		}
		return fmt.Sprint(operation, len(request))
	}
	replies := map[string][]byte{}
	for _, call := range calls {
		replies[kind(call.Operation, call.Request)] = call.Reply
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, err := io.ReadAll(r.Body)
		reply, recorded := replies[kind(storetest.OperationOf(r), request)]
		if err != nil || !recorded {
			b.Errorf("no reply was recorded for %s: %v", request, err)
		}
		w.Header().Set("Content-Type", "application/x-amz-json-1.0")
		_, _ = w.Write(reply)
	}))
	b.Cleanup(server.Close)
	return server.URL
}
