package api

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

const (
	maxBatchBytes = 1 << 20
	maxBatchGames = 1000
	// maxBatchDates bounds the deals that one request can have the solver make.
	maxBatchDates = 10
)

// dailyDecks finds decks by date for one request.
func (s *server) dailyDecks(r *request) verify.DailyDeck {
	decks := map[string]engine.Deck{}
	return func(date string) (engine.Deck, error) {
		if deck, known := decks[date]; known {
			return deck, nil
		}
		if len(decks) == maxBatchDates {
			return engine.Deck{}, problem.New(problem.TooLarge, "a batch may name at most %d different dates", maxBatchDates).WithLimit(maxBatchDates)
		}
		deal, err := s.Daily.OpenedDeal(r.ctx, date)
		if err == nil {
			decks[date] = deal.Deck
		}
		return deal.Deck, err
	}
}

func (s *server) verify(r *request) (reply, error) {
	verdict, err := verify.JSON(r.body, s.dailyDecks(r))
	return ok(verdict), err
}

func (s *server) verifyBatch(r *request) (reply, error) {
	isArray := verify.IsArray(r.body)
	entries, err := batchEntries(r.body, isArray)
	if err != nil {
		return reply{}, err
	}
	answers, decks := make([]any, len(entries)), s.dailyDecks(r)
	for i, entry := range entries {
		answers[i], err = entry.Judge(decks)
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
func batchEntries(body []byte, isArray bool) (entries []verify.Entry, err error) {
	collect := func(entry verify.Entry) error {
		if len(entries) == maxBatchGames {
			return problem.New(problem.TooLarge, "a batch may hold at most %d games", maxBatchGames).WithLimit(maxBatchGames)
		}
		entries = append(entries, verify.Entry{Line: entry.Line, JSON: bytes.Clone(entry.JSON)})
		return nil
	}
	if isArray {
		err = verify.EachElement(body, collect)
	} else {
		err = verify.EachLine(bytes.NewReader(body), collect)
	}
	return entries, err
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
