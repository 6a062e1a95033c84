package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"net/http"
	"net/netip"
	"strconv"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/textfile"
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
}

func (r *request) reader() league.Reader {
	return league.Reader{Player: r.caller.Public(), ReadKey: r.readKey}
}

func (r *request) readBody(route Route) (err error) {
	if r.Body == nil || r.Body == http.NoBody {
		return nil
	}
	limit := int64(verify.MaxBodyBytes)
	if route.Path == batchPath {
		limit = maxBatchBytes
	}
	if r.ContentLength <= limit {
		r.body, err = io.ReadAll(io.LimitReader(r.Body, limit+1))
	}
	if max(r.ContentLength, int64(len(r.body))) > limit {
		return problem.New(problem.TooLarge, "the body may hold at most %d KiB", limit>>10).WithLimit(int(limit))
	}
	if err != nil {
		// Not bad_request, on which a client would give the upload up.
		return problem.New(problem.Unavailable, "the body did not arrive whole: send it again")
	}
	r.body = []byte(textfile.Decode(string(r.body)))
	return nil
}

// decode reads the body as JSON. No body is the same as {}.
func (r *request) decode(into any) error {
	if len(bytes.TrimSpace(r.body)) == 0 {
		return nil
	}
	return verify.DecodeJSON(r.body, into)
}

// date is the path's date, if it has opened.
func (s *server) date(r *request) (calendar.Date, error) {
	return s.Calendar.Opened(r.PathValue("date"))
}

// page reads limit and cursor. A cursor works only on the list that gave it out.
func (r *request) page(list string) (page leaderboard.Page, err error) {
	query := r.URL.Query()
	page.Limit = defaultPageSize
	if query.Has("limit") {
		limit, err := strconv.Atoi(query.Get("limit"))
		if err != nil && !errors.Is(err, strconv.ErrRange) || limit < 1 {
			return page, problem.New(problem.BadRequest, "limit must be a whole number, 1 or more")
		}
		page.Limit = min(limit, leaderboard.MaxPageSize)
	}
	page.After, err = decodeCursor(list, query.Get("cursor"))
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
