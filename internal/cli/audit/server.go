package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

const (
	// maxReplyBytes is over twice the longest page.
	maxReplyBytes = 16 << 20
	// tries lets a long audit outlast a moment's outage or throttling.
	tries = 3
)

var client = http.Client{Timeout: time.Minute}

// Server is the API that is being checked.
type Server struct {
	// API is its address, up to and including the version.
	API string
	// Token is a player's or a league's read key, or "".
	Token string
}

// eachPage visits a board's pages, at a path that takes a cursor.
func (s Server) eachPage(ctx context.Context, path string, visit func(leaderboard.Board)) error {
	seen := map[string]bool{}
	for cursor := ""; !seen[cursor]; {
		seen[cursor] = true
		var page leaderboard.Board
		if err := s.get(ctx, path+"?limit=100&cursor="+url.QueryEscape(cursor), &page); err != nil {
			return err
		}
		visit(page)
		cursor = page.Next
	}
	return nil
}

func (s Server) get(ctx context.Context, path string, into any) (err error) {
	for try := 1; ; try++ {
		busy, err := s.getOnce(ctx, path, into)
		if !busy || try == tries {
			return err
		}
		time.Sleep(time.Duration(try) * time.Second)
	}
}

func (s Server) getOnce(ctx context.Context, path string, into any) (busy bool, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.API+path, nil)
	if err != nil {
		return false, err
	}
	if s.Token != "" {
		request.Header.Set("Authorization", "Bearer "+s.Token)
	}
	reply, err := client.Do(request)
	if err != nil {
		return false, fmt.Errorf("cannot reach the server: %w", err)
	}
	defer reply.Body.Close()
	body := json.NewDecoder(io.LimitReader(reply.Body, maxReplyBytes))
	if reply.StatusCode == http.StatusOK {
		if err := body.Decode(into); err != nil {
			return false, fmt.Errorf("the reply from %s cannot be read: %w", request.URL, err)
		}
		return false, nil
	}
	busy = reply.StatusCode == http.StatusTooManyRequests || reply.StatusCode >= http.StatusInternalServerError
	var refusal problem.Problem
	if body.Decode(&refusal) != nil || refusal.Code == "" {
		return busy, fmt.Errorf("%s gave status %d: is that a Pyramid Daily site?", request.URL, reply.StatusCode)
	}
	// Quoted, since a server that is not trusted could send a terminal's control codes.
	return busy, fmt.Errorf("the server refused with %.40q: %.300q", refusal.Code, refusal.Detail)
}
