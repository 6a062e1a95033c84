package daily

import (
	"context"
	"regexp"
	"strings"
	"sync"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Page asks for part of a list. After is the Next of the page before, or "".
type Page struct {
	After string
	Limit int
}

// ErrBadCursor refuses a position that no page of this list gave out.
var ErrBadCursor = problem.New(problem.BadRequest, `the cursor is not the "next" of an earlier page of this list`)

// Board is a page of a day's leaderboard.
type Board struct {
	Date         calendar.Date `json:"date"`
	Players      int64         `json:"players"`
	Entries      []Result      `json:"entries"`
	Distribution []ScoreCount  `json:"distribution"`
	Next         string        `json:"next,omitempty"`
}

// ScoreCount is how many players have one score.
type ScoreCount struct {
	Outcome   Outcome `json:"outcome"`
	Moves     int     `json:"moves,omitempty"`
	CardsLeft int     `json:"cardsLeft,omitempty"`
	Count     int64   `json:"count"`
}

var boardPosition = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{5}#\d{16}#[0-9a-z]{16}$`) })

// Board returns a page of the date's ranked results, best first.
func (s *Service) Board(ctx context.Context, date calendar.Date, page Page) (Board, error) {
	if page.After != "" && !boardPosition().MatchString(page.After) {
		return Board{}, ErrBadCursor
	}
	deal, _, err := s.storedDeal(ctx, date)
	if err != nil {
		return Board{}, err
	}
	entries, err := s.bestEntries(ctx, deal, page.After, page.Limit+1)
	if err != nil {
		return Board{}, err
	}
	board := Board{Date: date}
	if len(entries) > page.Limit {
		entries = entries[:page.Limit]
		board.Next = strings.TrimPrefix(entries[page.Limit-1].Sort, entryPrefix)
	}
	return board, s.fillBoard(ctx, &board, deal, entries)
}

func (s *Service) fillBoard(ctx context.Context, board *Board, deal Deal, entries []store.Item) error {
	tallies, err := s.talliesFor(ctx, deal.Date)
	if err != nil {
		return err
	}
	// The entries can be newer than the counts, and must not outnumber them.
	field, seen := tallies[0].counts, map[place]int64{}
	ids, results := make([]string, len(entries)), make([]storedResult, len(entries))
	for i, item := range entries {
		entry, err := store.Decode[Shown](item)
		if err != nil {
			return err
		}
		ids[i], results[i] = entryPlayer(item.Key), storedResult{Shown: entry.Value, Par: deal.Par, Ranked: true}
		at := entry.Value.place()
		seen[at]++
		field = field.atLeast(at, seen[at])
	}
	players, err := s.Players.Lookup(ctx, ids...)
	if err != nil {
		return err
	}
	board.Entries = make([]Result, len(entries))
	for i, result := range results {
		board.Entries[i] = result.view(players[i], deal.Date, field)
	}
	board.Distribution, board.Players = field.distribution()
	return nil
}

func (c counts) distribution() (rows []ScoreCount, players int64) {
	rows = make([]ScoreCount, len(c))
	for i, row := range c {
		rows[i] = ScoreCount{Outcome: Won, Moves: int(row.Place), Count: row.Players}
		if row.Place > resignedPlaces {
			rows[i] = ScoreCount{Outcome: Resigned, CardsLeft: int(row.Place - resignedPlaces), Count: row.Players}
		}
		players += row.Players
	}
	return rows, players
}

// shardReader reads one shard's entries in order, a batch at a time.
type shardReader struct {
	next     store.Range
	buffered []store.Item
	drained  bool
}

func (r *shardReader) fill(ctx context.Context, table store.Table) (err error) {
	if len(r.buffered) > 0 || r.drained {
		return nil
	}
	if r.buffered, err = table.Query(ctx, r.next); len(r.buffered) > 0 {
		r.next.After = r.buffered[len(r.buffered)-1].Sort
	}
	r.drained = len(r.buffered) < r.next.Limit
	return err
}

// mergeShards returns the best entries after a position. Shards are chosen at
// random, so twice a shard's share and a few more is nearly always one batch.
func (s *Service) mergeShards(ctx context.Context, deal Deal, after string, wanted int) (merged []store.Item, err error) {
	if after != "" {
		after = entryPrefix + after
	}
	readers := make([]shardReader, deal.Shards)
	err = eachAtOnce(ctx, deal.Shards, func(ctx context.Context, shard int) error {
		readers[shard].next = store.Range{
			Partition: boardPartition(deal.Date, shard), Prefix: entryPrefix, After: after,
			Limit: min(wanted, 2*wanted/deal.Shards+5), MayLag: s.Lag > 0,
		}
		return readers[shard].fill(ctx, s.Table)
	})
	for err == nil {
		best := bestReader(readers)
		if best == nil {
			break
		}
		merged, best.buffered = append(merged, best.buffered[0]), best.buffered[1:]
		if len(merged) == wanted {
			break
		}
		err = best.fill(ctx, s.Table)
	}
	return merged, err
}

func bestReader(readers []shardReader) (best *shardReader) {
	for i := range readers {
		if reader := &readers[i]; len(reader.buffered) > 0 && (best == nil || reader.buffered[0].Sort < best.buffered[0].Sort) {
			best = reader
		}
	}
	return best
}
