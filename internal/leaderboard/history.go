package leaderboard

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// maxMerges bounds how many merges a link to a result follows.
const maxMerges = 8

// follow returns a player's result, or the one that it has become through merges.
func (s *Service) follow(ctx context.Context, id ID, playerID string) (store.Record[storedResult], error) {
	for range maxMerges + 1 {
		record, err := store.Load[storedResult](ctx, s.Table, resultKey(id, playerID))
		if err != nil || record.Value.MovedTo == "" {
			return record, err
		}
		playerID = record.Value.MovedTo
	}
	return store.Record[storedResult]{}, nil
}

func (s *Service) rankWithName(ctx context.Context, c Challenge, record store.Record[storedResult]) (Result, error) {
	who, err := s.lookup(ctx, c, player.Owner(record.Key))
	if err != nil {
		return Result{}, err
	}
	return s.rank(ctx, c, who[0], record.Value)
}

// Result returns a result as anyone with its id may see it: with its log only after the close.
func (s *Service) Result(ctx context.Context, c Challenge, id ResultID) (Result, error) {
	record, err := s.follow(ctx, c.ID, id.playerID)
	if err != nil {
		return Result{}, err
	}
	if !record.Exists() || !id.opens(record.Value) {
		return Result{}, NoSuchResult(id.String())
	}
	result, err := s.rankWithName(ctx, c, record)
	if c.ClosedAt(s.Now()) {
		result.Log = &record.Value.Log
	}
	return result, err
}

// OwnResult returns a player's result, with its log.
func (s *Service) OwnResult(ctx context.Context, c Challenge, who player.Public) (Result, error) {
	record, err := store.Load[storedResult](ctx, s.Table, resultKey(c.ID, who.ID))
	if err != nil {
		return Result{}, err
	}
	if !record.Exists() || record.Value.MovedTo != "" {
		return Result{}, problem.New(problem.NotFound, "you have no result for %s", c)
	}
	result, err := s.rank(ctx, c, who, record.Value)
	result.Log = &record.Value.Log
	return result, err
}

// Finder returns the challenges of a series that have these names, in their order.
type Finder func(ctx context.Context, names []string) ([]Challenge, error)

// OwnResults returns a page of a player's results in one series with their logs,
// last name first, and the position of the next page if there is one. A position is a name.
func (s *Service) OwnResults(ctx context.Context, series string, find Finder, who player.Public, page Page) (results []Result, next string, err error) {
	prefix := resultPrefix(series)
	selected := player.Range(who.ID, prefix)
	selected.Backward, selected.Limit = true, page.Limit+1
	if page.After != "" {
		selected.After = prefix + page.After
	}
	records, err := store.List[storedResult](ctx, s.Table, selected)
	if err != nil {
		return nil, "", err
	}
	if len(records) > page.Limit {
		records = records[:page.Limit]
		next = strings.TrimPrefix(records[page.Limit-1].Key.Sort, prefix)
	}
	records = slices.DeleteFunc(records, func(record store.Record[storedResult]) bool { return record.Value.MovedTo != "" })
	names := make([]string, len(records))
	for i, record := range records {
		names[i] = strings.TrimPrefix(record.Key.Sort, prefix)
	}
	challenges, err := find(ctx, names)
	if err != nil {
		return nil, "", err
	}
	tallies, err := s.talliesOf(ctx, challenges)
	results = make([]Result, len(records))
	for i, record := range records {
		results[i] = record.Value.view(challenges[i], who, s.countsWith(tallies[i], record.Value))
		results[i].Log = &record.Value.Log
	}
	return results, next, err
}

func (s *Service) loadResults(ctx context.Context, id ID, playerIDs []string) ([]store.Record[storedResult], error) {
	keys := make([]store.Key, len(playerIDs))
	for i, playerID := range playerIDs {
		keys[i] = resultKey(id, playerID)
	}
	return store.LoadAll[storedResult](ctx, s.Table, keys)
}

// RankAmong returns the ranked results that some players have, best first and
// ranked among themselves, and the players who have no result at all.
func (s *Service) RankAmong(ctx context.Context, c Challenge, players []player.Public) (results []Result, absent []player.Public, err error) {
	playerIDs := make([]string, len(players))
	for i, who := range players {
		playerIDs[i] = who.ID
	}
	records, err := s.loadResults(ctx, c.ID, playerIDs)
	var rows []count
	for _, record := range records {
		if record.Value.Ranked {
			rows = append(rows, count{record.Value.code(), 1})
		}
	}
	among, results, absent := sum(rows), []Result{}, []player.Public{}
	for i, record := range records {
		if record.Value.Ranked {
			// Being off the world's board makes no difference among friends.
			record.Value.Unlisted = false
			results = append(results, record.Value.view(c, players[i], among))
		} else if !record.Exists() {
			absent = append(absent, players[i])
		}
	}
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), a.ReceivedAt.Compare(b.ReceivedAt))
	})
	return results, absent, err
}

// WereStruck reports for each of some challenges whether a player's result was struck.
func (s *Service) WereStruck(ctx context.Context, playerID string, ids []ID) ([]bool, error) {
	keys := make([]store.Key, len(ids))
	for i, id := range ids {
		keys[i] = resultKey(id, playerID)
	}
	records, err := store.LoadAll[storedResult](ctx, s.Table, keys)
	struck := make([]bool, len(records))
	for i, record := range records {
		struck[i] = record.Value.Struck
	}
	return struck, err
}
