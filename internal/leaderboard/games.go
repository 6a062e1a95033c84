package leaderboard

import (
	"context"
	"slices"
)

// maxPageLogBytes keeps a page of the longest games within a Lambda reply's 6 MB.
const maxPageLogBytes = 4 << 20

// TookPart reports whether a player has a result for a challenge. playerID is "" for a stranger.
func (s *Service) TookPart(ctx context.Context, c Challenge, playerID string) (bool, error) {
	if playerID == "" {
		return false, nil
	}
	own, err := s.loadResults(ctx, c.ID, []string{playerID})
	return err == nil && own[0].Exists() && own[0].Value.MovedTo == "", err
}

// Games returns a page of the board with each result's log. Logs are secret until
// the close, except that friends may watch each other once their own result is in.
func (s *Service) Games(ctx context.Context, c Challenge, viewerID string, page Page) (Board, error) {
	if err := s.checkMayWatch(ctx, c, viewerID); err != nil {
		return Board{}, err
	}
	for {
		board, err := s.Board(ctx, c, page)
		if err != nil {
			return Board{}, err
		}
		fitting, err := s.addLogs(ctx, c, board.Entries)
		if err != nil {
			return Board{}, err
		}
		if fitting == len(board.Entries) {
			// An entry can outlast its result for a moment, after a merge.
			board.Entries = slices.DeleteFunc(board.Entries, func(entry Result) bool { return entry.Log == nil })
			return board, nil
		}
		page.Limit = fitting
	}
}

func (s *Service) checkMayWatch(ctx context.Context, c Challenge, viewerID string) error {
	if c.ClosedAt(s.Now()) {
		return nil
	}
	if c.Kind == Friends {
		if tookPart, err := s.TookPart(ctx, c, viewerID); tookPart || err != nil {
			return err
		}
	}
	return notClosed(c, "the games of %s are")
}

// addLogs gives entries their logs, and returns how many of them fit on a page.
func (s *Service) addLogs(ctx context.Context, c Challenge, entries []Result) (fitting int, err error) {
	playerIDs := make([]string, len(entries))
	for i, entry := range entries {
		playerIDs[i] = entry.Player.ID
	}
	results, err := s.loadResults(ctx, c.ID, playerIDs)
	if err != nil {
		return 0, err
	}
	size := 0
	for i := range entries {
		result := results[i].Value
		size += len(result.Log)
		if size > maxPageLogBytes {
			return i, nil
		}
		if result.onBoard() {
			entries[i].Log = &result.Log
		}
	}
	return len(entries), nil
}
