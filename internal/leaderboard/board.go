package leaderboard

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// MaxPageSize is the most results on a page.
const MaxPageSize = 100

// Page asks for part of a list.
type Page struct {
	// After is the position that the page before gave as its next, or "".
	After string
	// Limit is from 1 to [MaxPageSize].
	Limit int
}

// ErrBadCursor refuses a position that no page of this list gave out.
var ErrBadCursor = problem.New(problem.BadRequest, `the cursor is not the "next" of an earlier page of this list`)

// Board is a page of a challenge's leaderboard, as the API gives it.
type Board struct {
	Challenge string        `json:"challenge"`
	Date      calendar.Date `json:"date"`
	// Players and Distribution are of the whole board.
	Players      int64        `json:"players"`
	Entries      []Result     `json:"entries"`
	Distribution []ScoreCount `json:"distribution"`
	// Next is the position of the next page, or "" on the last.
	Next string `json:"next,omitempty"`
}

// firstPage holds enough of a board's best entries for a first page of any size.
type firstPage struct {
	entries []store.Item
	// readAt is that of the tally that it was shown with, so that both expire together.
	readAt time.Time
}

// boardPosition is an entry's sort key without its prefix.
var boardPosition = regexp.MustCompile(`^\d{5}#\d{16}#[0-9a-z]{16}$`)

// Board returns a page of the ranked results, best first. It takes two rounds
// of calls: the entries beside the counts, and then the names.
func (s *Service) Board(ctx context.Context, c Challenge, page Page) (Board, error) {
	if page.After != "" && !boardPosition.MatchString(page.After) {
		return Board{}, ErrBadCursor
	}
	waitForTally := s.startTally(ctx, c)
	entries, keep, err := s.entriesFrom(ctx, c, page)
	if err != nil {
		return Board{}, err
	}
	shown := entries[:min(len(entries), page.Limit)]
	ids := make([]string, len(shown))
	for i, entry := range shown {
		ids[i] = entryPlayer(entry.Key)
	}
	players, err := s.lookup(ctx, c, ids...)
	if err != nil {
		return Board{}, err
	}
	counted, err := waitForTally()
	if err != nil {
		return Board{}, err
	}
	if keep {
		s.firstPages.Add(c.ID, firstPage{entries, counted.readAt})
	}

	results, among, err := resultsOf(c, shown, counted.counts)
	board := Board{Challenge: c.PublicID, Date: c.Date, Entries: make([]Result, len(results))}
	for i, result := range results {
		board.Entries[i] = result.view(c, players[i], among)
		if c.Private {
			// A private result can be passed on, and its challenge's id would let anyone play.
			board.Entries[i].Challenge = ""
		}
	}
	board.Distribution, board.Players = among.distribution(c.Goal)
	if len(entries) > len(shown) {
		board.Next = strings.TrimPrefix(shown[len(shown)-1].Sort, entryPrefix)
	}
	return board, err
}

// entriesFrom returns a page's entries, and at least one more if there is a next
// page. It reports whether they are a first page that is worth keeping.
func (s *Service) entriesFrom(ctx context.Context, c Challenge, page Page) (entries []store.Item, keep bool, err error) {
	if page.After != "" || !s.mayLag(c) {
		entries, err = s.bestEntries(ctx, c, page.After, page.Limit+1)
		return entries, false, err
	}
	if kept, found := s.firstPages.Get(c.ID); found && s.isFresh(kept.readAt) {
		return kept.entries, false, nil
	}
	entries, err = s.bestEntries(ctx, c, "", MaxPageSize+1)
	return entries, true, err
}

// resultsOf decodes entries. They can be newer than the counts, so it also
// returns counts that they do not outnumber.
func resultsOf(c Challenge, entries []store.Item, among counts) ([]storedResult, counts, error) {
	results, seen := make([]storedResult, len(entries)), map[scoreCode]int64{}
	for i, item := range entries {
		entry, err := store.Decode[storedEntry](item)
		if err != nil {
			return nil, nil, err
		}
		results[i] = storedResult{storedEntry: entry.Value, Par: c.Par, Ranked: true}
		code := entry.Value.code()
		seen[code]++
		among = among.atLeast(code, seen[code])
	}
	return results, among, nil
}
