package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/strictjson"
	"github.com/pyramid-daily/pyramid/internal/typed"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

const defaultPageSize = 50

// request is a request whose body has been read and whose token, if the route
// needs one, has been checked.
type request struct {
	*http.Request
	ctx context.Context
	// header is the reply's.
	header http.Header
	body   []byte
	token  string
	caller player.Session
	// readKey is a league's, sent in place of a token. The league checks it.
	readKey string
	// places give back those that it holds at the gates.
	places []func()
}

func (r *request) reader() challenge.Reader {
	return challenge.Reader{Player: r.caller.Public(), ReadKey: r.readKey}
}

// decode reads the body as JSON, and refuses a field that it does not know. No body is the same as {}.
// One about a game may have the fields of [verify.Printed].
func (r *request) decode(into any) error {
	if len(bytes.TrimSpace(r.body)) == 0 {
		return nil
	}
	if known := strictjson.Fields(into); slices.Contains(known, "log") || slices.Contains(known, "deck") {
		return strictjson.Decode(r.body, into, verify.Printed...)
	}
	return strictjson.Decode(r.body, into)
}

// bodiless has a handler that reads no body refuse one with any field, before it does anything.
func bodiless(handle handler) handler {
	return func(s *server, r *request) (reply, error) {
		if err := r.decode(&struct{}{}); err != nil {
			return reply{}, err
		}
		return handle(s, r)
	}
}

// query is the value of a parameter, as a person may have typed it.
func (r *request) query(name string) string { return typed.Plain(r.URL.Query().Get(name)) }

// decodeQuery reads the parameters as it would a body of texts, for a route that would
// answer another question if a misspelt one got its default.
func (r *request) decodeQuery(into any) error {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return problem.New(problem.BadRequest, "the address's parameters cannot be read: %v", err)
	}
	texts := map[string]string{}
	for name, values := range query {
		if len(values) > 1 {
			return problem.New(problem.BadRequest, "%.40q is given twice", name)
		}
		texts[name] = typed.Plain(values[0])
	}
	object, _ := json.Marshal(texts) // Texts cannot fail.
	return strictjson.Decode(object, into)
}

// checkNoQuery refuses a parameter beside a body, where it would be a field that is ignored.
// Only a PATCH has one of its own, since it answers as the GET of its path does.
func (r *request) checkNoQuery(route Route) error {
	if route.Method == http.MethodGet || route.Method == http.MethodPatch || r.URL.RawQuery == "" {
		return nil
	}
	name, _, _ := strings.Cut(r.URL.RawQuery, "=")
	return problem.New(problem.BadRequest, "unknown parameter %.40q: this route takes none in its address, and any fields in its body", name)
}

// date is the path's date, if it has opened.
func (s *server) date(r *request) (calendar.Date, error) {
	return s.Calendar.Opened(r.PathValue("date"))
}

// page reads limit and cursor. A cursor works only on the list that gave it out.
func (r *request) page(list string) (page leaderboard.Page, err error) {
	var query struct {
		Limit  *string `json:"limit"`
		Cursor string  `json:"cursor"`
	}
	if err := r.decodeQuery(&query); err != nil {
		return page, err
	}
	page.Limit = defaultPageSize
	if query.Limit != nil {
		limit, err := strconv.Atoi(*query.Limit)
		if err != nil && !errors.Is(err, strconv.ErrRange) || limit < 1 {
			return page, problem.New(problem.BadRequest, "limit must be a whole number, 1 or more")
		}
		page.Limit = min(limit, leaderboard.MaxPageSize)
	}
	page.After, err = decodeCursor(list, query.Cursor)
	return page, err
}

// client counts an IPv6 network as one address, since one customer has all of it.
func (s *server) client(r *request) player.Client {
	client := player.Client{Address: s.ClientAddress(r.Request), UserAgent: r.UserAgent()}
	address, err := netip.ParseAddr(client.Address)
	if withPort, portErr := netip.ParseAddrPort(client.Address); portErr == nil {
		address, err = withPort.Addr(), nil
	}
	if err == nil {
		address = address.Unmap()
		client.Address = netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked().String()
	}
	return client
}

// playerNotes are the figures that are the player's own word.
type playerNotes struct {
	ElapsedMs *float64       `json:"elapsedMs"`
	PlayedOn  *calendar.Date `json:"playedOn"`
	Assisted  bool           `json:"assisted"`
}

// elapsed rounds, because a browser's clock gives fractions.
func (n playerNotes) elapsed() (*int64, error) {
	const largestExact = 1 << 53
	if n.ElapsedMs == nil {
		return nil, nil
	}
	if *n.ElapsedMs < 0 || *n.ElapsedMs > largestExact {
		return nil, problem.New(problem.BadRequest, `"elapsedMs" must be from 0 to 2^53`)
	}
	return new(int64(math.Round(*n.ElapsedMs))), nil
}
