package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

type reply struct {
	status int
	// body is sent as JSON, or as it is if it is a []byte.
	body        any
	contentType string
	// cache is the Cache-Control header. Without one nothing may keep the reply.
	cache string
}

var noContent = reply{status: http.StatusNoContent}

func ok(body any) reply      { return reply{status: http.StatusOK, body: body} }
func created(body any) reply { return reply{status: http.StatusCreated, body: body} }

// list is the body of a list that has no pages.
func list[T any](entries []T) map[string][]T { return map[string][]T{"entries": entries} }

func (r reply) encode() []byte {
	if raw, isRaw := r.body.([]byte); isRaw || r.body == nil {
		return raw
	}
	text, _ := json.Marshal(r.body) // Tests check every reply's type.
	return append(text, '\n')
}

func (r reply) send(w http.ResponseWriter, body []byte) {
	header := w.Header()
	header.Set("Cache-Control", cmp.Or(r.cache, "no-store"))
	header.Set("X-Content-Type-Options", "nosniff")
	if r.body != nil {
		header.Set("Content-Type", cmp.Or(r.contentType, "application/json"))
	}
	w.WriteHeader(r.status)
	// A failed write means that the client has gone, and there is nobody to tell.
	_, _ = w.Write(body)
}

// refused is what goes out for a reply that came with an error. An error that is not a problem
// is the server's fault: the client learns only to try again, and it is returned to be logged.
func (r reply) refused(to *request, err error) (_ reply, failure error) {
	shown, isProblem := errors.AsType[*problem.Problem](err)
	if !isProblem {
		shown, failure = problem.New(problem.Unavailable, "the service cannot answer just now; it is safe to try again"), err
	}
	switch shown.Code {
	case problem.RateLimited, problem.Unavailable:
		wait := cmp.Or(shown.RetryAfter, 2*time.Second)
		to.header.Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	case problem.Unauthorized:
		to.header.Set("WWW-Authenticate", "Bearer")
	}
	if r.contentType == html {
		return reply{status: shown.Status, body: r.body, contentType: html}, failure
	}
	return reply{status: shown.Status, body: shown, contentType: "application/problem+json"}, failure
}

// freshness is how long a browser, and a shared cache, may keep a reply.
type freshness struct{ browser, shared time.Duration }

var (
	// settledReplies are deals and solutions, which never change.
	settledReplies = freshness{time.Hour, time.Hour}
	// liveReplies leave room for the counters' own cache within a lag of 10 seconds.
	liveReplies = freshness{0, 5 * time.Second}
)

// cached lets caches keep a reply about a public challenge, but never past midnight,
// when "today" moves on, or past the close, when logs appear. Time is counted from
// before the reply was made, so it cannot have straddled either.
func (r reply) cached(fresh freshness, c challenge.Challenge, began, now time.Time) reply {
	if c.Private {
		return r
	}
	end := (calendar.Of(began) + 1).Midnight()
	if began.Before(c.ClosesAt) && c.ClosesAt.Before(end) {
		end = c.ClosesAt
	}
	if left := end.Sub(now); left >= time.Second {
		// Without stale-if-error, CloudFront would serve an expired reply during an outage.
		r.cache = fmt.Sprintf("public, max-age=%d, s-maxage=%d, stale-if-error=0", min(fresh.browser, left)/time.Second, min(fresh.shared, left)/time.Second)
	}
	return r
}
