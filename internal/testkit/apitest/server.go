package apitest

import (
	"log/slog"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// What a test server starts with. The secret is that of testdata/vectors/daily.jsonl.
const (
	Secret    = "example-secret"
	PublicURL = "https://pyramid.example"
	StartTime = "2026-12-25T09:00:00Z"
)

// Quiet logs nothing.
var Quiet = slog.New(slog.DiscardHandler)

// Clock stands still until it is set.
type Clock struct{ micros atomic.Int64 }

// Now is the clock's time.
func (c *Clock) Now() time.Time { return time.UnixMicro(c.micros.Load()).UTC() }

// Set moves the clock to an RFC 3339 time.
func (c *Clock) Set(text string) {
	instant, err := time.Parse(time.RFC3339, text)
	if err != nil {
		panic(err)
	}
	c.micros.Store(instant.UnixMicro())
}

// Advance moves the clock on.
func (c *Clock) Advance(by time.Duration) { c.micros.Add(by.Microseconds()) }

// Server is the whole API in this process, and a client of it with no token.
type Server struct {
	Client
	Handler  http.Handler
	Services wiring.Services
	Clock    *Clock
}

// NewServer serves a table at [StartTime], with 4 shards, no lag and no sign-up
// limit, unless an adjustment says otherwise.
func NewServer(t testing.TB, table store.Table, adjustments ...func(*wiring.Settings)) Server {
	t.Helper()
	clock := new(Clock)
	clock.Set(StartTime)
	settings := wiring.Settings{Calendar: calendar.Calendar{First: calendar.DefaultFirst, Now: clock.Now}, Secret: Secret, WeekFrom: calendar.Never, Shards: 4}
	for _, adjust := range adjustments {
		adjust(&settings)
	}
	services := wiring.New(table, settings)
	passkeys, err := passkey.New(services.Players, siteconfig.Config{URL: PublicURL})
	if err != nil {
		t.Fatal(err)
	}
	handler := api.New(api.Config{Services: services, Passkeys: passkeys, PublicURL: PublicURL, Log: Quiet}, api.Everything)
	return Server{New(t, handler), handler, services, clock}
}

// AsDeployed gives a server the shards and the lag that it has on DynamoDB.
func AsDeployed(settings *wiring.Settings) {
	settings.Shards, settings.Lag = challenge.DefaultShards, leaderboard.DynamoLag
}

// SealForADay does what a day's scheduled runs would, at each hour of the clock's date, and leaves the clock as it was.
func (s Server) SealForADay() (sealed []challenge.ID) {
	s.t.Helper()
	now := s.Clock.Now()
	defer s.Clock.micros.Store(now.UnixMicro())
	for hour := range time.Duration(24) {
		s.Clock.micros.Store(now.Truncate(24 * time.Hour).Add(hour * time.Hour).UnixMicro())
		ids, err := s.Services.Boards.SealClosed(s.t.Context())
		if err != nil {
			s.t.Fatal(err)
		}
		sealed = append(sealed, ids...)
	}
	return sealed
}
