// Package api is the HTTP API. The local server mounts all of it, and each
// Lambda function its own routes. Handlers read a request, call a service and
// return a reply or an error; errors become statuses in one place.
package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/typed"
)

const (
	// longestRequest leaves a reply time to beat the gateway's 30 seconds.
	longestRequest = 25 * time.Second
	// replyMargin is kept back from a function's deadline, to send a 503 in.
	replyMargin = 500 * time.Millisecond
)

// Passkeys runs the WebAuthn ceremonies; see package passkey.
type Passkeys interface {
	BeginAdd(ctx context.Context, caller player.Session, client player.Client) (options any, err error)
	FinishAdd(ctx context.Context, caller player.Session, answer []byte, client player.Client) (player.Passkey, error)
	BeginSignIn(ctx context.Context, client player.Client) (options any, err error)
	Offer(answer []byte) player.Offer
}

// Config is what the API needs.
type Config struct {
	wiring.Services
	// Passkeys is nil where the operator has given no PublicURL.
	Passkeys Passkeys
	// PublicURL is the site's address, if it is known.
	PublicURL string
	// SiteName is the operator's name for the site, or "".
	SiteName string
	// Previews is nil where the [Pages] are not served.
	Previews Previews
	// Log gets a line for each request at Info, and for each failure at Error.
	Log *slog.Logger
	// ClientAddress returns the IP address that limits are counted against. The
	// default is the connection's own.
	ClientAddress func(*http.Request) string
	// RequestID returns the id for a request's log line. The default is random.
	RequestID func(*http.Request) string
}

type server struct {
	Config
	function Function
	site     siteconfig.Config
	gates    gates
}

// New returns the handler for one function's routes. It answers every other
// path, and every wrong method, with a problem.
func New(config Config, function Function) http.Handler {
	config.Log = cmp.Or(config.Log, slog.Default())
	if config.ClientAddress == nil {
		config.ClientAddress = func(r *http.Request) string { return r.RemoteAddr }
	}
	if config.RequestID == nil {
		config.RequestID = func(*http.Request) string { return randomcode.NewID() }
	}
	site := siteconfig.Config{}.With(siteconfig.Config{Name: config.SiteName, URL: config.PublicURL})
	s := &server{config, function, site, newGates()}
	paths := map[string]methods{}
	for _, route := range Addresses() {
		if paths[route.Path] == nil {
			paths[route.Path] = methods{}
		}
		paths[route.Path][route.Method] = route
	}
	mux := http.NewServeMux()
	for path, routes := range paths {
		if strings.HasPrefix(path, Prefix) || config.Previews != nil {
			mux.Handle(path, s.handler(routes))
		}
	}
	mux.Handle("/", s.handler(nil))
	return mux
}

// methods holds the routes of one path.
type methods map[string]Route

func (m methods) allowed() string { return strings.Join(slices.Sorted(maps.Keys(m)), ", ") }

func (m methods) public() bool {
	return !slices.ContainsFunc(slices.Collect(maps.Values(m)), func(route Route) bool { return !route.Access.AnyOrigin() })
}

// allowedHeaders are those that another site's page may send.
func (m methods) allowedHeaders() string {
	if slices.ContainsFunc(slices.Collect(maps.Values(m)), func(route Route) bool { return route.Access != Public }) {
		return "Authorization, Content-Type"
	}
	return "Content-Type"
}

func (s *server) handler(routes methods) http.HandlerFunc {
	public := routes.public()
	return func(w http.ResponseWriter, r *http.Request) {
		started := time.Now()
		ctx, cancel := withReplyMargin(r.Context())
		defer cancel()
		req := &request{Request: r, ctx: ctx, header: w.Header()}
		defer req.leave()
		if public {
			allowAnyOrigin(req)
		}
		answer, err := s.answer(req, routes, public)
		id, level := s.RequestID(r), slog.LevelInfo
		w.Header().Set("X-Request-Id", id)
		var failure error
		if err != nil {
			answer, failure = answer.refused(req, err)
			if failure != nil && !errors.Is(r.Context().Err(), context.Canceled) {
				level = slog.LevelError
			}
		}
		body := answer.encode()
		if req.body = nil; len(body) <= smallBytes {
			req.leave()
		}
		answer.send(w, body)
		if s.Log.Enabled(ctx, level) {
			// The route's pattern, not the URL: nothing that a client sent is logged.
			fields := []any{"requestId", id, "method", r.Method, "route", r.Pattern, "status", answer.status, "ms", time.Since(started).Milliseconds()}
			if failure != nil {
				fields = append(fields, "error", failure.Error())
			}
			s.Log.Log(ctx, level, "request", fields...)
		}
	}
}

func withReplyMargin(ctx context.Context) (context.Context, context.CancelFunc) {
	wait := longestRequest
	if deadline, ok := ctx.Deadline(); ok {
		wait = min(wait, time.Until(deadline)-replyMargin)
	}
	return context.WithTimeout(ctx, wait)
}

func allowAnyOrigin(r *request) {
	r.header.Set("Access-Control-Allow-Origin", "*")
	r.header.Set("Access-Control-Expose-Headers", "Retry-After, X-Request-Id")
}

func (s *server) answer(r *request, routes methods, public bool) (_ reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	route, found := routes[strings.Replace(r.Method, http.MethodHead, http.MethodGet, 1)]
	switch {
	case len(routes) == 0, found && s.function != Everything && s.function != route.Function:
		return reply{}, problem.New(problem.NotFound, "there is no such route; %s/openapi.json lists them", Prefix)
	case r.Method == http.MethodOptions && public:
		r.header.Set("Access-Control-Allow-Methods", routes.allowed())
		r.header.Set("Access-Control-Allow-Headers", routes.allowedHeaders())
		r.header.Set("Access-Control-Max-Age", "86400")
		return noContent, nil
	case !found:
		r.header.Set("Allow", routes.allowed())
		return reply{}, problem.New(problem.MethodNotAllowed, "this route takes %s", routes.allowed())
	}
	if err := s.readBody(r, route); err != nil {
		return reply{}, err
	}
	if err := s.enter(r, s.gates.byCost[route.Cost]); err != nil {
		return reply{}, err
	}
	if err := s.admit(r, route.Access); err != nil {
		return reply{}, err
	}
	if err := r.checkNoQuery(route); err != nil {
		return reply{}, err
	}
	for _, name := range []string{"id", "n", "date"} {
		if value := r.PathValue(name); value != "" {
			r.SetPathValue(name, typed.Plain(value))
		}
	}
	if route.Method == http.MethodDelete {
		return bodiless(route.handle)(s, r)
	}
	return route.handle(s, r)
}

// admit finds out who is calling, as far as a kind of access needs, and refuses those whom it leaves out.
func (s *server) admit(r *request, access Access) error {
	if access == Public || access == Anonymous {
		return nil
	}
	err := s.authenticate(r, access == Optional || access == Readers)
	if access == Optional && problem.Is(err, problem.Unauthorized) {
		return nil
	}
	return err
}

func (s *server) authenticate(r *request, takesReadKey bool) (err error) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	token = strings.TrimSpace(token)
	switch isReadKey := league.IsReadKey(token); {
	case !strings.EqualFold(scheme, "Bearer"):
		return problem.New(problem.Unauthorized, `send the header "Authorization: Bearer TOKEN"; POST %s/players gives a token`, Prefix)
	case isReadKey && !takesReadKey:
		return problem.New(problem.Unauthorized, "a read key only reads its league's tables, standings and challenges: this needs a player's token")
	case isReadKey:
		r.readKey = token
		return nil
	}
	r.token = token
	r.caller, err = s.Players.Authenticate(r.ctx, token)
	r.ctx = player.WithCaller(r.ctx, r.caller)
	return err
}
