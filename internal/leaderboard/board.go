package leaderboard

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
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

var entrySort = regexp.MustCompile(`^` + entryPrefix + `\d{5}#\d{16}#[0-9a-z]{16}$`)

// positionOf is an entry's sort key as a client may hold it: with its player masked, who may be unnamed.
func positionOf(c challenge.Challenge, entry store.Key) string {
	playerID := entryPlayer(entry)
	return strings.TrimSuffix(strings.TrimPrefix(entry.Sort, entryPrefix), playerID) + mask(c, playerID)
}

// sortAt undoes [positionOf]. The start of a board is "" in both forms.
func sortAt(c challenge.Challenge, position string) (sort string, ok bool) {
	if position == "" {
		return "", true
	}
	last := strings.LastIndexByte(position, '#') + 1
	playerID, _ := unmask(c, position[last:])
	sort = entryPrefix + position[:last] + playerID
	return sort, entrySort.MatchString(sort)
}

// Board returns a page of the ranked results, best first, as a viewer may see them.
// It takes two rounds of calls: the entries beside the counts, and then the names.
func (s *Service) Board(ctx context.Context, c challenge.Challenge, viewerID string, page Page) (Board, error) {
	board, err := s.board(ctx, c, page, func(storedResult) bool { return true })
	if err != nil {
		return Board{}, err
	}
	return board, s.showTo(ctx, c, viewerID, board.Entries)
}

// board names every player. The page ends before the first result that does not fit.
func (s *Service) board(ctx context.Context, c challenge.Challenge, page Page, fits func(storedResult) bool) (_ Board, err error) {
	var wellFormed bool
	if page.After, wellFormed = sortAt(c, page.After); !wellFormed {
		return Board{}, problem.ErrBadCursor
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
	players, err := s.Players.Lookup(ctx, ids...)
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
	if err != nil {
		return Board{}, err
	}
	if end := slices.IndexFunc(results, func(result storedResult) bool { return !fits(result) }); end > 0 {
		results = results[:end]
	}
	board := Board{Challenge: c.PublicID, Date: c.Date, Entries: make([]Result, len(results))}
	for i, result := range results {
		board.Entries[i] = result.view(c, players[i], among)
		if c.Private {
			// A private result can be passed on, and its challenge's id would let anyone play.
			board.Entries[i].Challenge = ""
		}
	}
	board.Distribution, board.Players = among.distribution(c.Goal)
	if len(entries) > len(results) {
		board.Next = positionOf(c, entries[len(results)-1].Key)
	}
	return board, nil
}

// entriesFrom returns a page's entries, and at least one more if there is a next
// page. It reports whether they are a first page that is worth keeping.
func (s *Service) entriesFrom(ctx context.Context, c challenge.Challenge, page Page) (entries []store.Item, keep bool, err error) {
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
func resultsOf(c challenge.Challenge, entries []store.Item, among counts) ([]storedResult, counts, error) {
	results, seen := make([]storedResult, len(entries)), map[scoreCode]int64{}
	for i, item := range entries {
		entry, err := store.Decode[storedEntry](item)
		if err != nil {
			return nil, nil, err
		}
		results[i] = storedResult{storedEntry: entry.Value, Par: c.Par, Eligible: true}
		code := entry.Value.code()
		seen[code]++
		among = among.atLeast(code, seen[code])
	}
	return results, among, nil
}
