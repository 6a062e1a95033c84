package leaderboard

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// A player who has chosen to be unnamed is still named in their leagues, and to those
// who made or played the same challenge between friends. Everyone else is a stranger.

// toStrangers is a player as strangers see them. The id of an unnamed one leads to this board alone.
func toStrangers(c challenge.Challenge, who player.Public, unnamed bool) player.Public {
	if unnamed {
		return player.Public{ID: idWithEnding(c, mask(c, who.ID))}
	}
	if who.Unlisted && !c.Private {
		who.Name = ""
	}
	return who
}

// hasJoinedIn reports whether a viewer made or played a private challenge. viewerID is "" with no token.
func (s *Service) hasJoinedIn(ctx context.Context, c challenge.Challenge, viewerID string) (bool, error) {
	if !c.Private || viewerID == "" {
		return false, nil
	}
	if viewerID == c.MakerID {
		return true, nil
	}
	return s.hasPlayed(ctx, c, viewerID)
}

func (s *Service) hasPlayed(ctx context.Context, c challenge.Challenge, playerID string) (bool, error) {
	own, err := s.loadResults(ctx, c.ID, []string{playerID})
	return err == nil && own[0].Exists() && own[0].Value.MovedTo == "", err
}

// knowsNames reports whether a viewer who may see a challenge is no stranger to its players.
func (s *Service) knowsNames(ctx context.Context, c challenge.Challenge, viewerID string) (bool, error) {
	if c.Kind == challenge.Event {
		return true, nil
	}
	return s.hasJoinedIn(ctx, c, viewerID)
}

// showTo leaves out of some results what a viewer may not know of their players.
func (s *Service) showTo(ctx context.Context, c challenge.Challenge, viewerID string, results []Result) error {
	if !slices.ContainsFunc(results, func(result Result) bool { return result.Unnamed }) {
		return nil
	}
	knows, err := s.knowsNames(ctx, c, viewerID)
	for i, result := range results {
		if !knows {
			results[i].Player = toStrangers(c, result.Player, result.Unnamed)
		}
	}
	return err
}
