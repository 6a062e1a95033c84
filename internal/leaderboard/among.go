package leaderboard

import (
	"cmp"
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

func (s *Service) loadResults(ctx context.Context, id challenge.ID, playerIDs []string) ([]store.Record[storedResult], error) {
	return store.LoadEach[storedResult](ctx, s.Table, playerIDs, func(playerID string) store.Key { return resultKey(id, playerID) })
}

// RankAmong returns the ranked results that a league's members have, best first and
// ranked among themselves, and the members who have no result at all. It needs no deck.
func (s *Service) RankAmong(ctx context.Context, c challenge.Challenge, players []player.Public) (results []Result, absent []player.Public, err error) {
	playerIDs := make([]string, len(players))
	for i, who := range players {
		playerIDs[i] = who.ID
	}
	records, err := s.loadResults(ctx, c.ID, playerIDs)
	var rows []count
	for _, record := range records {
		if record.Value.ranked() {
			rows = append(rows, count{record.Value.code(), 1})
		}
	}
	among, results, absent := sum(rows), []Result{}, []player.Public{}
	for i, record := range records {
		if record.Value.ranked() {
			// Being off the world's board makes no difference among friends, and
			// a mask beside the name would give away the nameless row there.
			record.Value.Unlisted = false
			results = append(results, record.Value.view(c, player.Public{ID: players[i].ID, Name: players[i].Name}, among))
		} else if !record.Exists() {
			absent = append(absent, players[i])
		}
	}
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), a.ReceivedAt.Compare(b.ReceivedAt))
	})
	return results, absent, err
}
