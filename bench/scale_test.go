package bench_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/crowd"
	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	fewPlayers, manyPlayers = 1000, 100_000
	mostGrowth              = 1.5
)

// town is a server on which some players have sent a result for today.
type town struct {
	apitest.Server
	table  store.Table
	day    crowd.Day
	tokens []string
}

func newTown(b testing.TB, players int, adjust func(*wiring.Settings)) town {
	table := storetest.Local(b)
	server := apitest.NewServer(b, table, adjust)
	t := town{server, table, crowd.Fetch(server.Client, today), make([]string, players)}
	share(b, players, func(_, i int) (err error) {
		t.tokens[i], err = t.signUp()
		if err == nil {
			_, err = t.send(t.upload(t.tokens[i], i))
		}
		return err
	})
	return t
}

// send does without the test client, whose checks would hide the handler's time.
func (t town) send(request *http.Request) ([]byte, error) {
	reply := httptest.NewRecorder()
	t.Handler.ServeHTTP(reply, request)
	if reply.Code >= http.StatusMultipleChoices {
		return nil, fmt.Errorf("%s: status %d: %s", request.URL, reply.Code, reply.Body)
	}
	return reply.Body.Bytes(), nil
}

func newRequest(method, path, token string, body []byte) *http.Request {
	request := httptest.NewRequest(method, api.Prefix+path, bytes.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+token)
	return request
}

func (t town) signUp() (string, error) {
	var credentials struct{ Token string }
	body, err := t.send(newRequest(http.MethodPost, "/players", "", nil))
	if err == nil {
		err = json.Unmarshal(body, &credentials)
	}
	return credentials.Token, err
}

func (t town) upload(token string, seed int) *http.Request {
	game := t.day.Play(rand.New(rand.NewPCG(2, uint64(seed))))
	return newRequest(http.MethodPost, t.day.ResultsPath(), token, emulator.Encode(game))
}

// operation is a request that must not cost more as players come.
type operation struct {
	name    string
	samples int
	prepare func(b testing.TB, t town, sample int) *http.Request
}

var (
	ownRank = operation{"own rank", 2001, func(_ testing.TB, t town, _ int) *http.Request {
		return newRequest(http.MethodGet, "/me/results/"+today, t.tokens[rand.IntN(len(t.tokens))], nil)
	}}
	firstPage = operation{"first page", 1001, func(testing.TB, town, int) *http.Request {
		return newRequest(http.MethodGet, "/daily/"+today+"/leaderboard", "", nil)
	}}
	upload = operation{"upload", 151, func(b testing.TB, t town, sample int) *http.Request {
		token, err := t.signUp()
		check(b, err)
		return t.upload(token, sample)
	}}
	// Uploads are last, and few, because they add to the small town.
	operations = []operation{ownRank, firstPage, upload}
)

// BenchmarkScaleLocal times the handlers on the local store.
func BenchmarkScaleLocal(b *testing.B) {
	asServed := func(settings *wiring.Settings) { settings.Shards = 1 }
	towns := []town{newTown(b, fewPlayers, asServed), newTown(b, manyPlayers, asServed)}
	rows := []string{fmt.Sprintf("|%d players|%d players|ratio|at most %g", fewPlayers, manyPlayers, mostGrowth)}
	for _, operation := range operations {
		var times [2][]time.Duration
		for sample := range operation.samples {
			for _, side := range rand.Perm(len(towns)) {
				request := operation.prepare(b, towns[side], sample)
				began := time.Now()
				_, err := towns[side].send(request)
				times[side] = append(times[side], time.Since(began))
				check(b, err)
			}
		}
		few, many := median(times[0]), median(times[1])
		ratio := float64(many) / float64(few)
		rows = append(rows, fmt.Sprintf("%s|%d µs|%d µs|%.2f|%s",
			operation.name, few.Microseconds(), many.Microseconds(), ratio, verdict(b, ratio <= mostGrowth)))
	}
	printTable("The local store, median time of a request", rows...)
}
