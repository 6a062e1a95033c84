package api_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
)

// stalledClient neither sends the end of its body nor reads its reply, until it is let go.
type stalledClient struct {
	*httptest.ResponseRecorder
	stalled chan<- struct{}
	letGo   <-chan struct{}
}

func (c stalledClient) stall() { c.stalled <- struct{}{}; <-c.letGo }

func (c stalledClient) Read([]byte) (int, error) { c.stall(); return 0, io.EOF }

func (c stalledClient) Write(body []byte) (int, error) { c.stall(); return len(body), nil }

// The gate's own tests show who waits and for how long. These show what is behind which gate.
func TestOneClientsStalledRequestsLeaveRoomForOthers(t *testing.T) {
	game := `{"deal": 1, "log": "D"}` + "\n"
	for name, test := range map[string]struct {
		path, body   string
		whileSending bool
		share        int
	}{
		"large bodies":  {"/verify", strings.Repeat(" ", 20_000), true, 4},
		"large replies": {"/verify/batch", strings.Repeat(game, 500), false, 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := local(t)
			stalled, letGo := make(chan struct{}, 2*test.share), make(chan struct{})
			var clients sync.WaitGroup
			defer clients.Wait()
			defer close(letGo)
			for range test.share {
				client := stalledClient{httptest.NewRecorder(), stalled, letGo}
				var body io.Reader = strings.NewReader(test.body)
				if test.whileSending {
					body = io.MultiReader(body, client)
				}
				request := httptest.NewRequest(http.MethodPost, api.Prefix+test.path, body)
				clients.Go(func() { s.Handler.ServeHTTP(client, request) })
				<-stalled
			}
			if s.Post(test.path, test.body+game).Refused(429, "rate_limited").Header.Get("Retry-After") == "" {
				t.Error("no Retry-After")
			}
			s.From("198.51.100.7:1").Post(test.path, test.body+game).Want(200)
			s.NewPlayer("Ibis").Post(resultsPath, object{"log": strings.Repeat("D U ", 5000), "resign": true}).Want(201)
		})
	}
}

func TestSmallRequestsThatStallHoldNoPlace(t *testing.T) {
	const crowd = 200
	s := local(t)
	stalled, letGo := make(chan struct{}, 2*crowd), make(chan struct{})
	var clients sync.WaitGroup
	defer clients.Wait()
	defer close(letGo)
	for i := range crowd {
		client := stalledClient{httptest.NewRecorder(), stalled, letGo}
		request := httptest.NewRequest(http.MethodGet, api.Prefix+"/deals/0", []io.Reader{client, nil}[i%2])
		clients.Go(func() { s.Handler.ServeHTTP(client, request) })
		<-stalled
	}
	s.Get("/deals/1?goal=score:10").Want(200)
}
