package functions_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path"
	"slices"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/daily"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const coldStartTarget = 1.5

// firstRequest is what a new process is asked, and how long it has taken.
type firstRequest struct {
	name, folder, function string
	event                  []byte
	status                 int
	env                    map[string]string
	// endpoint is the DynamoDB server that it calls.
	endpoint string
	times    []time.Duration
}

func (r firstRequest) median() time.Duration {
	return slices.Sorted(slices.Values(r.times))[len(r.times)/2]
}

// firstRequests are the empty handler's, and then each function's usual work.
func firstRequests(b *testing.B) []firstRequest {
	sample := func(name string) firstRequest {
		return firstRequest{name: name, folder: path.Dir(name), function: path.Dir(name), event: readSample(b, name), status: samples[name].status}
	}
	unknownToken := func(name string) firstRequest {
		request := sample(name)
		request.name, request.status = request.function+", unknown token", http.StatusUnauthorized
		request.event = bytes.Replace(request.event, []byte("_SAMPLE"), []byte("_UNKNOWN"), 1)
		return request
	}
	empty, oneDate := sample("deal/today"), sample(scheduleSample)
	empty.name, empty.folder = "empty handler", "testdata/empty"
	oneDate.name = "prepare, one date"
	oneDate.env = map[string]string{"PYRAMID_FIRST_DATE": (calendar.Of(time.Now()) + daily.DaysAhead).String()}
	return []firstRequest{
		empty, sample("deal/today"), sample("verify/daily"), sample("players/sign-up"),
		sample("checkpoints/save"), sample("leagues/create"),
		unknownToken("results/resign-today"), unknownToken("boards/own-results"), oneDate,
		sample("results/resign-today"), sample("boards/leaderboard"), sample(scheduleSample),
	}
}

// BenchmarkColdStart times new processes from their start to their first reply.
// Each round takes all the requests in a new order, so that a busy machine
// slows them alike.
func BenchmarkColdStart(b *testing.B) {
	s, requests := newStack(b), firstRequests(b)
	s.addSamplePlayer()
	s.function("verify").invoke(readSample(b, "verify/daily"), new(any))
	s.function("prepare").invoke(readSample(b, scheduleSample), new(any))
	prepared, endpoint := storetest.Dump(b, s.table), s.overrides["PYRAMID_DYNAMODB_ENDPOINT"]
	for i := range requests {
		requests[i].endpoint = endpoint
	}
	crowded := onACrowdedDay(b, slices.DeleteFunc(slices.Clone(requests), func(request firstRequest) bool {
		return !slices.Contains([]string{"empty handler", "results/resign-today", "boards/leaderboard"}, request.name)
	})...)
	all := slices.Concat(requests, crowded)
	for b.Loop() {
		for _, i := range rand.Perm(len(all)) {
			all[i].times = append(all[i].times, s.coldStart(all[i], all[i].endpoint))
			s.restore(prepared)
		}
	}
	s.report("first request", all[:len(requests)], prepared)
	s.report(fmt.Sprint("on a day of ", crowdSize, " players"), all[len(requests):], prepared)
}

// report holds each request against the first, which is the empty handler's.
func (s *stack) report(title string, requests []firstRequest, prepared map[store.Key]store.Item) {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer out.Flush()
	fmt.Fprintln(out, title+"\tcalls\tmedian\tratio\twithin", coldStartTarget)
	for _, request := range requests {
		recorder := storetest.Record(s.t, request.endpoint)
		s.coldStart(request, recorder.URL)
		s.restore(prepared)
		ratio := float64(request.median()) / float64(requests[0].median())
		fmt.Fprintf(out, "%s\t%d\t%.1f ms\t%.2f\t%t\n", request.name, len(recorder.Take()), request.median().Seconds()*1000, ratio, ratio <= coldStartTarget)
		if ratio > coldStartTarget {
			s.t.Errorf("%s: %s takes %.2f times as long as the empty handler", title, request.name, ratio)
		}
	}
}

func (s *stack) coldStart(request firstRequest, endpoint string) time.Duration {
	overrides := maps.Clone(s.overrides)
	maps.Copy(overrides, request.env)
	overrides["PYRAMID_DYNAMODB_ENDPOINT"] = endpoint
	fresh := emulate(s.t, request.folder, s.functions[request.function].Environ(overrides))
	defer fresh.Stop()
	var reply struct{ StatusCode int }
	began := time.Now()
	fresh.invoke(request.event, &reply)
	took := time.Since(began)
	if reply.StatusCode != request.status {
		s.t.Fatalf("%s got %d:\n%s", request.name, reply.StatusCode, fresh.Output())
	}
	return took
}

// restore erases what a request added, so that the next is a first one too.
func (s *stack) restore(kept map[store.Key]store.Item) {
	for key := range storetest.Dump(s.t, s.table) {
		if !kept[key].Exists() {
			if err := s.table.Write(s.t.Context(), store.Erasing(key)); err != nil {
				s.t.Fatal(err)
			}
		}
	}
}
