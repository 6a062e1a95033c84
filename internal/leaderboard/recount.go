package leaderboard

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Recounted is what a recount found.
type Recounted struct {
	Challenge challenge.ID
	// Results counts the entries whose logs were replayed.
	Results int
	// Repairs says in words what was wrong, and has been put right.
	Repairs []string
	// Unsure counts the counters that changed too fast to be checked.
	Unsure int
}

func (a *Recounted) repaired(format string, args ...any) {
	a.Repairs = append(a.Repairs, fmt.Sprintf(format, args...))
}

// Recount replays every result on a board, strikes those whose logs do not give
// their scores, and sets the counters by the entries that are left. It is safe
// beside uploads, merges, strikes and other recounts. An operator names the board by
// a daily's date, a challenge's id, or the start of a result's id.
func (s *Service) Recount(ctx context.Context, name string) (Recounted, error) {
	c, err := s.named(ctx, name)
	if err != nil {
		return Recounted{}, err
	}
	if !c.Dealt() {
		return Recounted{}, problem.New(problem.NotFound, "no deal is stored for %s, so it has no results", c)
	}
	report := Recounted{Challenge: c.ID}
	for shard := range c.Shards {
		err := store.EachPage(ctx, s.Table, entriesOf(c.ID, shard), func(entries []store.Record[storedEntry]) error {
			return s.checkEntries(ctx, c, entries, &report)
		})
		if err != nil {
			return report, err
		}
		if err := s.checkCounters(ctx, c, shard, &report); err != nil {
			return report, err
		}
	}
	return report, s.Reseal(ctx, c)
}

// named also finds a board that a later first date has put out of the players' reach.
func (s *Service) named(ctx context.Context, name string) (challenge.Challenge, error) {
	id, ok := challenge.ParseID(name)
	if !ok {
		return s.Challenges.Named(ctx, name)
	}
	found, err := s.Challenges.Stored(ctx, id)
	return found[0], err
}

func (s *Service) checkEntries(ctx context.Context, c challenge.Challenge, entries []store.Record[storedEntry], report *Recounted) error {
	playerIDs := make([]string, len(entries))
	for i, entry := range entries {
		playerIDs[i] = entryPlayer(entry.Key)
	}
	results, err := s.loadResults(ctx, c.ID, playerIDs)
	if err != nil {
		return err
	}
	for i, entry := range entries {
		report.Results++
		if err := s.checkEntry(ctx, c, entry, results[i], report); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) checkEntry(ctx context.Context, c challenge.Challenge, entry store.Record[storedEntry], result store.Record[storedResult], report *Recounted) error {
	playerID := entryPlayer(entry.Key)
	if !result.Value.onBoard() || entryKey(c.ID, playerID, result.Value) != entry.Key {
		err := s.Table.Write(ctx, entry.Delete(), result.Unchanged())
		if errors.Is(err, store.ErrChanged) {
			// A merge, a strike or another recount has seen to it.
			return nil
		}
		if err == nil {
			report.repaired("removed the entry of player %s, which had no result behind it", playerID)
		}
		return err
	}
	if bearsOut(c, result.Value) {
		return nil
	}
	_, err := s.mark(ctx, c, playerID, func(latest storedResult) (marks, error) {
		// A merge may have put another game in its place.
		latest.Struck = latest.Struck || !bearsOut(c, latest)
		return latest.marks, nil
	})
	if err == nil {
		report.repaired("struck %s-%s, whose log does not give its score", c.ID, playerID)
	}
	return err
}

// bearsOut reports whether replaying a result's log gives its score.
func bearsOut(c challenge.Challenge, result storedResult) bool {
	log, unreadable := engine.ParseLog(result.Log)
	score, illegal := ScoreOf(c, log)
	return unreadable == nil && illegal == nil && score.Equal(result.Score)
}

// checkCounters compares a shard's counters with its entries, which takes a while.
//
// Uploads only add, so a counter that is the same before and after saw none, and
// adding the difference corrects it whatever uploads follow. Anything else that
// could make the count wrong changes the shard's revision, and the correction fails.
func (s *Service) checkCounters(ctx context.Context, c challenge.Challenge, shard int, report *Recounted) error {
	revision, err := store.Load[struct{}](ctx, s.Table, revisionKey(c.ID, shard))
	if err != nil {
		return err
	}
	before, err := s.readShardCounts(ctx, c, shard, shard+1, false)
	if err != nil {
		return err
	}
	entries, err := s.countEntries(ctx, c.ID, shard)
	if err != nil {
		return err
	}
	after, err := s.readShardCounts(ctx, c, shard, shard+1, false)
	if err != nil {
		return err
	}
	for _, code := range codesOf(entries, after) {
		counted, found := after.of(code), entries.of(code)
		if counted != before.of(code) {
			report.Unsure++
			continue
		}
		if counted == found {
			continue
		}
		revise := revision.Save()
		switch err := s.Table.Write(ctx, revise, counting(c, shard, code, found-counted)); {
		case errors.Is(err, store.ErrChanged):
			report.Unsure++
		case err != nil:
			return err
		default:
			revision.Revision = revise.Revision
			report.repaired("set shard %d's counter of %s from %d to %d", shard, code.describe(), counted, found)
		}
	}
	return nil
}

func (s *Service) countEntries(ctx context.Context, id challenge.ID, shard int) (counts, error) {
	var total counts
	err := store.EachPage(ctx, s.Table, entriesOf(id, shard), func(entries []store.Record[storedEntry]) error {
		for _, entry := range entries {
			total = append(total, count{entry.Value.code(), 1})
		}
		total = sum(total)
		return nil
	})
	return total, err
}

func codesOf(a, b counts) (codes []scoreCode) {
	for _, row := range slices.Concat(a, b) {
		codes = append(codes, row.Code)
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

// ResultAt says whose result a key names, and for which challenge, if it names one.
func ResultAt(key store.Key) (playerID string, id challenge.ID, ok bool) {
	return player.Owner(key), idOfResult(key), strings.HasPrefix(key.Partition, player.AnyPartition) && strings.HasPrefix(key.Sort, anyResultPrefix)
}

// Repost writes the entries that some players' results lack, as they can in a copy of
// a table that was not made at one instant. A recount then corrects the counters.
func (s *Service) Repost(ctx context.Context, c challenge.Challenge, playerIDs []string) (added int, err error) {
	for some := range slices.Chunk(playerIDs, store.MaxChanges) {
		results, err := s.loadResults(ctx, c.ID, some)
		if err != nil {
			return added, err
		}
		results = slices.DeleteFunc(results, func(result store.Record[storedResult]) bool { return !result.Value.onBoard() })
		keys := make([]store.Key, len(results))
		for i, result := range results {
			keys[i] = entryKey(c.ID, player.Owner(result.Key), result.Value)
		}
		entries, err := s.Table.Get(ctx, keys...)
		for i := 0; i < len(entries) && err == nil; i++ {
			if !entries[i].Exists() {
				added++
				err = s.Table.Write(ctx, store.NewRecord(keys[i], results[i].Value.storedEntry).Overwrite(), results[i].Unchanged())
			}
		}
		if err != nil {
			return added, err
		}
	}
	return added, nil
}
