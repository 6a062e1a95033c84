package leaderboard

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

const (
	// PageLogBytes is about the most log text on a page, which bounds a request's memory.
	PageLogBytes = 1 << 20
	// maxMoveBytes is a pair, and the space after it.
	maxMoveBytes = len("6h+7s ")
	// LogsAtOnce is how many of the longest logs come to that.
	LogsAtOnce = PageLogBytes / (maxMoveBytes * engine.MaxLogMoves)
)

// Games returns a page of the board with each result's log. Logs are secret until
// the close, except that friends may watch each other once their own result is in.
func (s *Service) Games(ctx context.Context, c challenge.Challenge, viewerID string, page Page) (Board, error) {
	if err := s.checkMayWatch(ctx, c, viewerID); err != nil {
		return Board{}, err
	}
	// An entry has its moves, so the page is cut before any log is read.
	size := 0
	board, err := s.board(ctx, c, page, func(result storedResult) bool {
		size += result.Moves * maxMoveBytes
		return size <= PageLogBytes
	})
	if err != nil {
		return Board{}, err
	}
	playerIDs := make([]string, len(board.Entries))
	for i, entry := range board.Entries {
		playerIDs[i] = entry.Player.ID
	}
	results, err := s.loadResults(ctx, c.ID, playerIDs)
	if err != nil {
		return Board{}, err
	}
	for i, record := range results {
		if record.Value.onBoard() && record.Value.ReceivedAt.Equal(board.Entries[i].ReceivedAt) {
			board.Entries[i].Log = &record.Value.Log
		}
	}
	// An entry can outlast its result for a moment, after a merge.
	board.Entries = slices.DeleteFunc(board.Entries, func(entry Result) bool { return entry.Log == nil })
	return board, s.showTo(ctx, c, viewerID, board.Entries)
}

func (s *Service) checkMayWatch(ctx context.Context, c challenge.Challenge, viewerID string) error {
	if c.ClosedAt(s.Calendar.Now()) {
		return nil
	}
	if c.Kind == challenge.Friends && viewerID != "" {
		if played, err := s.hasPlayed(ctx, c, viewerID); played || err != nil {
			return err
		}
	}
	return problem.New(problem.NotClosed, "the games of %s are shown after the close, at %s UTC", c, c.ClosesAt.Format("2006-01-02 15:04"))
}
