package api

import (
	"io"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/textfile"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// smallBytes is the most that a request holds, of its body or its reply, without
// a place at a gate. So a slow client with a small request keeps nobody waiting.
const smallBytes = 16 << 10

// gates admit all of a process's work. Each cost has its own, so that no flood of
// costly requests holds up an upload. Their places, times the most that such a
// request can take, fit in 256 MB; BenchmarkFlood measures that.
type gates struct {
	byCost      map[Cost]*limit.Gate
	largeBodies *limit.Gate
}

func newGates() gates {
	return gates{
		byCost: map[Cost]*limit.Gate{
			Light:   limit.NewGate(128, 384),
			Open:    limit.NewGate(8, 64),
			Wide:    limit.NewGate(4, 128),
			Bulky:   limit.NewGate(4, 32),
			Solving: limit.NewGate(1, 32),
		},
		largeBodies: limit.NewGate(8, 96),
	}
}

// enter waits for a place, which the request keeps until it leaves.
func (s *server) enter(r *request, gate *limit.Gate) error {
	leave, err := gate.Enter(r.ctx, limit.Caller{Address: s.client(r).Address, Token: r.Header.Get("Authorization")})
	if err == nil {
		r.places = append(r.places, leave)
	}
	return err
}

func (r *request) leave() {
	for _, leave := range r.places {
		leave()
	}
}

var errBodyCutShort = problem.New(problem.Unavailable, "the body did not arrive whole: send it again")

// readBody never calls a body that broke off a bad_request, on which a client would give its upload up.
func (s *server) readBody(r *request, route Route) error {
	if r.Body == nil {
		return nil
	}
	most := int64(verify.MaxBodyBytes)
	if route.Cost == Bulky {
		most = maxBatchBytes
	}
	tooLarge := func() error {
		return problem.New(problem.TooLarge, "the body may hold at most %d KiB", most>>10).WithLimit(int(most))
	}
	if r.ContentLength > most {
		return tooLarge()
	}
	source := io.LimitReader(r.Body, most+1)
	body, err := io.ReadAll(io.LimitReader(source, smallBytes+1))
	if err == nil && len(body) > smallBytes {
		if err := s.enter(r, s.gates.largeBodies); err != nil {
			// A client that is cut off while it sends may never see the refusal.
			_, _ = io.Copy(io.Discard, source)
			return err
		}
		var rest []byte
		rest, err = io.ReadAll(source)
		body = append(body, rest...)
	}
	switch {
	case int64(len(body)) > most:
		return tooLarge()
	case err != nil:
		return errBodyCutShort
	}
	r.body = []byte(textfile.Decode(string(body)))
	return nil
}
