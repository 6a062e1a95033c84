package audit

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/strictjson"
)

const (
	// maxReplyBytes is over twice the longest page.
	maxReplyBytes = 16 << 20
	// tries lets a long audit outlast a moment's outage or throttling.
	tries = 4
	// longestLag is how far behind a board may be where it is cached. No wait is longer.
	longestLag = 10 * time.Second
)

var client = http.Client{Timeout: time.Minute}

// Server is the API that is being checked.
type Server struct {
	// API is its address, up to and including the version.
	API string
	// Token is a player's or a league's read key, or "".
	Token string

	// relayed is set once a reply has come through a proxy, which may be a cache.
	relayed bool
}

// pages reads a list that takes a cursor. It visits each entry as it arrives, so that logs need not pile up.
func (s *Server) pages(ctx context.Context, path string, visit func(*leaderboard.Result)) (pages []leaderboard.Board, _ error) {
	seen := map[string]bool{}
	for cursor := ""; len(pages) == 0 || cursor != ""; cursor = pages[len(pages)-1].Next {
		if seen[cursor] {
			return nil, fmt.Errorf("the pages of %s go round in a circle", path)
		}
		seen[cursor] = true
		var page leaderboard.Board
		if err := s.get(ctx, path+"?limit=100&cursor="+url.QueryEscape(cursor), &page); err != nil {
			return nil, err
		}
		for i := range page.Entries {
			visit(&page.Entries[i])
		}
		pages = append(pages, page)
	}
	return pages, nil
}

// outwaitCaches keeps the next look from getting the same stale pages.
func (s *Server) outwaitCaches(ctx context.Context) error {
	if !s.relayed {
		return nil
	}
	return pause(ctx, longestLag)
}

func pause(ctx context.Context, wait time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(min(wait, longestLag)):
		return nil
	}
}

func (s *Server) get(ctx context.Context, path string, into any) error {
	for try := 1; ; try++ {
		wait, err := s.getOnce(ctx, path, into)
		if wait == 0 || try == tries || pause(ctx, wait) != nil {
			return err
		}
	}
}

// getOnce gives a wait with an error that may pass.
func (s *Server) getOnce(ctx context.Context, path string, into any) (wait time.Duration, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.API+path, nil)
	if err != nil {
		return 0, err
	}
	if s.Token != "" {
		request.Header.Set("Authorization", "Bearer "+s.Token)
	}
	reply, err := client.Do(request)
	if err != nil {
		return 0, fmt.Errorf("cannot reach the server: %w", err)
	}
	defer reply.Body.Close()
	s.relayed = s.relayed || reply.Header.Get("Via") != ""
	body := json.NewDecoder(io.LimitReader(reply.Body, maxReplyBytes))
	if reply.StatusCode == http.StatusOK {
		var text json.RawMessage
		if err = body.Decode(&text); err == nil {
			err = strictjson.DecodeReply(text, into)
		}
		if err != nil {
			return 0, fmt.Errorf("the reply from %s cannot be read: %w", request.URL, err)
		}
		return 0, nil
	}
	if reply.StatusCode == http.StatusTooManyRequests || reply.StatusCode >= http.StatusInternalServerError {
		seconds, _ := strconv.Atoi(reply.Header.Get("Retry-After")) // With none, the wait is the least.
		wait = time.Duration(max(seconds, 1)) * time.Second
	}
	var refusal problem.Problem
	if body.Decode(&refusal) != nil || refusal.Code == "" {
		return wait, fmt.Errorf("%s gave status %d: is that a Pyramid Daily site?", request.URL, reply.StatusCode)
	}
	// Quoted, since a server that is not trusted could send a terminal's control codes.
	return wait, fmt.Errorf("the server refused with %.40q: %.300q", refusal.Code, refusal.Detail)
}
