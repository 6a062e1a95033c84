// Package problem holds the errors that users are shown: a stable code, plain
// words, and the HTTP status that goes with the code.
package problem

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Code names a kind of error. Programs rely on these.
type Code string

// The codes. See statuses for what each is sent with.
const (
	BadRequest           Code = "bad_request"
	BadDate              Code = "bad_date"
	BadDeck              Code = "bad_deck"
	BadLog               Code = "bad_log"
	BadName              Code = "bad_name"
	Unauthorized         Code = "unauthorized"
	NotClosed            Code = "not_closed"
	Forbidden            Code = "forbidden"
	NotFound             Code = "not_found"
	NotOpen              Code = "not_open"
	MethodNotAllowed     Code = "method_not_allowed"
	AlreadySubmitted     Code = "already_submitted"
	LeagueFull           Code = "league_full"
	TooManyLeagues       Code = "too_many_leagues"
	TooManyPasskeys      Code = "too_many_passkeys"
	TooManyCheckpoints   Code = "too_many_checkpoints"
	DeckInPlay           Code = "deck_in_play"
	StaleCheckpoint      Code = "stale_checkpoint"
	TooLarge             Code = "too_large"
	IllegalMove          Code = "illegal_move"
	NotFinished          Code = "not_finished"
	Unwinnable           Code = "unwinnable"
	TooHard              Code = "too_hard"
	IdempotencyKeyReused Code = "idempotency_key_reused"
	PreconditionRequired Code = "precondition_required"
	RateLimited          Code = "rate_limited"
	Unavailable          Code = "unavailable"
)

var statuses = map[Code]int{
	BadRequest:           http.StatusBadRequest,
	BadDate:              http.StatusBadRequest,
	BadDeck:              http.StatusBadRequest,
	BadLog:               http.StatusBadRequest,
	BadName:              http.StatusBadRequest,
	Unauthorized:         http.StatusUnauthorized,
	NotClosed:            http.StatusForbidden,
	Forbidden:            http.StatusForbidden,
	NotFound:             http.StatusNotFound,
	NotOpen:              http.StatusNotFound,
	MethodNotAllowed:     http.StatusMethodNotAllowed,
	AlreadySubmitted:     http.StatusConflict,
	LeagueFull:           http.StatusConflict,
	TooManyLeagues:       http.StatusConflict,
	TooManyPasskeys:      http.StatusConflict,
	TooManyCheckpoints:   http.StatusConflict,
	DeckInPlay:           http.StatusConflict,
	StaleCheckpoint:      http.StatusPreconditionFailed,
	TooLarge:             http.StatusRequestEntityTooLarge,
	IllegalMove:          http.StatusUnprocessableEntity,
	NotFinished:          http.StatusUnprocessableEntity,
	Unwinnable:           http.StatusUnprocessableEntity,
	TooHard:              http.StatusUnprocessableEntity,
	IdempotencyKeyReused: http.StatusUnprocessableEntity,
	PreconditionRequired: http.StatusPreconditionRequired,
	RateLimited:          http.StatusTooManyRequests,
	Unavailable:          http.StatusServiceUnavailable,
}

// Problem is an error in the form of RFC 9457. All of it is safe to show.
type Problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   Code   `json:"code"`
	Detail string `json:"detail"`

	Line       int       `json:"line,omitempty"`
	IllegalAt  int       `json:"illegalAt,omitempty"`
	Reason     string    `json:"reason,omitempty"`
	Limit      int       `json:"limit,omitempty"`
	OpensAt    time.Time `json:"opensAt,omitzero"`
	Result     any       `json:"result,omitempty"`
	Checkpoint any       `json:"checkpoint,omitempty"`

	RetryAfter time.Duration `json:"-"`
}

// New makes a problem whose detail is formatted as by fmt.Sprintf.
func New(code Code, format string, args ...any) *Problem {
	status := statuses[code]
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// WithLimit names the limit that was passed, so that a client can word the refusal itself.
func (p *Problem) WithLimit(limit int) *Problem {
	p.Limit = limit
	return p
}

// WithReason says which case of its code this is, so that a client can word the refusal itself.
func (p *Problem) WithReason(reason string) *Problem {
	p.Reason = reason
	return p
}

// NotOpenUntil refuses what is still to come.
func NotOpenUntil(opensAt time.Time, subject string) *Problem {
	p := New(NotOpen, "%s opens at %s", subject, opensAt.Format(time.RFC3339))
	p.OpensAt = opensAt
	return p
}

// ErrBadCursor refuses a position that no page of a list gave out.
var ErrBadCursor = New(BadRequest, `the cursor is not the "next" of an earlier page of this list`)

func (p *Problem) Error() string { return p.Detail }

// Is reports whether err is a problem with the given code.
func Is(err error, code Code) bool {
	p, ok := errors.AsType[*Problem](err)
	return ok && p.Code == code
}
