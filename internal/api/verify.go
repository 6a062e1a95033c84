package api

import (
	"bytes"
	"encoding/json"
	"net/http"
	"sync"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

const (
	maxBatchBytes = 1 << 20
	maxBatchGames = 1000
	// maxBatchChallenges bounds what one request can have the solver deal, or the table look up.
	maxBatchChallenges = 10
)

// finder finds challenges for one request, each of them once.
func (s *server) finder(r *request) verify.Finder {
	type answer struct {
		game engine.Setup
		err  error
	}
	found := map[string]answer{}
	// Only a league's event needs to know who is asking.
	identify := sync.OnceValue(func() error { return s.admit(r, Optional) })
	return func(id string) (engine.Setup, error) {
		if earlier, known := found[id]; known {
			return earlier.game, earlier.err
		}
		if len(found) == maxBatchChallenges {
			return engine.Setup{}, problem.New(problem.TooLarge, "a batch may name at most %d different dates and challenges", maxBatchChallenges).WithLimit(maxBatchChallenges)
		}
		if randomcode.IsID(id) {
			if err := identify(); err != nil {
				return engine.Setup{}, err
			}
		}
		c, err := s.Challenges.Find(r.ctx, r.reader(), id, challenge.ItsDeck)
		// A date is refused without a call to the table, but an id is not.
		if err == nil || randomcode.IsID(id) {
			found[id] = answer{c.Setup(), err}
		}
		return c.Setup(), err
	}
}

func (s *server) verify(r *request) (reply, error) {
	verdict, err := verify.JSON(r.body, s.finder(r))
	return ok(verdict), err
}

func (s *server) verifyBatch(r *request) (reply, error) {
	entries, isArray, err := batchEntries(r.body)
	if err != nil {
		return reply{}, err
	}
	answers, find := make([]any, len(entries)), s.finder(r)
	for i, entry := range entries {
		answers[i], err = entry.Judge(find)
		if err != nil {
			return reply{}, err
		}
	}
	if isArray {
		return ok(answers), nil
	}
	return jsonLines(answers)
}

// batchEntries splits a batch, and refuses one that is too long before any game is judged.
func batchEntries(body []byte) (entries []verify.Entry, isArray bool, err error) {
	collect := func(entry verify.Entry) error {
		if len(entries) == maxBatchGames {
			return problem.New(problem.TooLarge, "a batch may hold at most %d games", maxBatchGames).WithLimit(maxBatchGames)
		}
		entries = append(entries, verify.Entry{Line: entry.Line, JSON: bytes.Clone(entry.JSON)})
		return nil
	}
	isArray, err = verify.EachEntry(bytes.NewReader(body), collect)
	return entries, isArray, err
}

func jsonLines(values []any) (reply, error) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return reply{}, err
		}
	}
	return reply{status: http.StatusOK, body: lines.Bytes(), contentType: "application/x-ndjson"}, nil
}
