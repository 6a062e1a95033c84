package leaderboard

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// namesInOverview is how many of a challenge's other players a list names.
const namesInOverview = 3

// Overview is a challenge in a list, as the API gives it.
type Overview struct {
	Description
	// Players counts the ranked results, and AnsweredBy names the best of the others.
	Players    int64           `json:"players"`
	AnsweredBy []player.Public `json:"answeredBy"`
	// Result is the viewer's own, with its log.
	Result *Result `json:"result,omitempty"`
}

// Overviews shows challenges to a viewer who is no stranger to them. The viewer's id is "" if they are no player.
func (s *Service) Overviews(ctx context.Context, challenges []challenge.Challenge, viewer player.Public) ([]Overview, error) {
	tallies, err := s.talliesOf(ctx, challenges)
	if err != nil {
		return nil, err
	}
	leaders, err := s.leadersOf(ctx, challenges, viewer.ID)
	if err != nil {
		return nil, err
	}
	ids := slices.Concat(leaders...)
	for _, c := range challenges {
		ids = append(ids, c.MakerID)
	}
	players, err := s.playersByID(ctx, ids)
	if err != nil {
		return nil, err
	}
	own, err := store.LoadEach[storedResult](ctx, s.Table, challenges, func(c challenge.Challenge) store.Key { return resultKey(c.ID, viewer.ID) })
	if err != nil {
		return nil, err
	}
	overviews := make([]Overview, len(challenges))
	for i, c := range challenges {
		overview := Overview{Description: s.describe(c, players), AnsweredBy: []player.Public{}}
		_, overview.Players = tallies[i].distribution(c.Goal)
		for _, id := range leaders[i] {
			overview.AnsweredBy = append(overview.AnsweredBy, players[id])
		}
		if result := own[i].Value; own[i].Exists() && result.MovedTo == "" {
			overview.Result = new(result.view(c, viewer, s.countsWith(tallies[i], result)))
			overview.Result.Log = &result.Log
		}
		overviews[i] = overview
	}
	return overviews, nil
}

// leadersOf returns the ids of the best few players of each challenge, leaving one out.
func (s *Service) leadersOf(ctx context.Context, challenges []challenge.Challenge, except string) ([][]string, error) {
	leaders := make([][]string, len(challenges))
	return leaders, inParallel(ctx, len(challenges), MaxPageSize, func(ctx context.Context, i int) error {
		entries, err := s.bestEntries(ctx, challenges[i], "", namesInOverview+1)
		for _, entry := range entries {
			if id := entryPlayer(entry.Key); id != except && len(leaders[i]) < namesInOverview {
				leaders[i] = append(leaders[i], id)
			}
		}
		return err
	})
}

// playersByID looks up ids that may repeat, or be blank.
func (s *Service) playersByID(ctx context.Context, ids []string) (map[string]player.Public, error) {
	distinct := slices.Compact(slices.Sorted(slices.Values(ids)))
	found, err := s.Players.Lookup(ctx, slices.DeleteFunc(distinct, func(id string) bool { return id == "" })...)
	players := map[string]player.Public{}
	for _, who := range found {
		players[who.ID] = who
	}
	return players, err
}
