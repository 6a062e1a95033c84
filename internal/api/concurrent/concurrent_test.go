// This test is for the race detector: it has many requests meet on all that a server
// shares in memory. It does without the test kit, whose libraries would take the
// detector minutes to compile.
package concurrent_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/api/preview"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/store/sqlite"
)

const players = 12

// reply has the fields that the test reads, of any route.
type reply struct {
	ID, Token string
	Players   int
}

type client struct {
	t       *testing.T
	handler http.Handler
	token   string
}

func (c client) call(method, path, body string) (fields reply) {
	request, recorded := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer "+c.token)
	c.handler.ServeHTTP(recorded, request)
	if recorded.Code >= 300 {
		c.t.Errorf("%s %s: %d %s", method, path, recorded.Code, recorded.Body)
	}
	_ = json.Unmarshal(recorded.Body.Bytes(), &fields) // A picture has none.
	return fields
}

func TestPlayersAndAnOperatorAtOnce(t *testing.T) {
	table, err := sqlite.Scratch(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer table.Close()

	now := func() time.Time { return time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC) }
	settings := wiring.Settings{Calendar: calendar.Calendar{First: calendar.DefaultFirst, Now: now}, Secret: "example-secret", Shards: 4}
	operator := wiring.New(table, settings)
	// With a lag, the server keeps counts and pages for all its requests to share.
	settings.Lag = leaderboard.DynamoLag
	services, quiet := wiring.New(table, settings), slog.New(slog.DiscardHandler)
	handler := api.New(api.Config{Services: services, Previews: preview.New(services, siteconfig.Config{}), Log: quiet}, api.Everything)

	var crowd sync.WaitGroup
	for i := range players {
		crowd.Go(func() {
			player := client{t: t, handler: handler}
			made := player.call("POST", "/api/v1/players", `{"anonymous": true}`)
			player.token = made.Token
			result := player.call("POST", "/api/v1/daily/today/results", fmt.Sprintf(`{"log": %q, "resign": true}`, strings.Repeat("D ", i%2)))
			player.call("PUT", "/api/v1/me/checkpoints/free", `{"deal": 1, "log": "D"}`)
			for _, path := range []string{"/api/v1/daily/today/leaderboard", "/api/v1/me/results", "/api/v1/openapi.json", "/r/" + result.ID + "/picture.png"} {
				player.call("GET", path, "")
			}
			if _, err := operator.Moderation.SetUnlisted(t.Context(), made.ID, i%3 == 0); err != nil {
				t.Error(err)
			}
		})
	}
	crowd.Wait()
	exact := client{t: t, handler: api.New(api.Config{Services: operator, Log: quiet}, api.Everything)}
	if got, want := exact.call("GET", "/api/v1/daily/today/leaderboard", "").Players, players-players/3; got != want {
		t.Errorf("the board has %d players, want %d", got, want)
	}
}
