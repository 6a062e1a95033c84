package wiring

import (
	"slices"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/receipt"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Kinds lists the items that the [Services] keep.
func Kinds() store.Kinds {
	return slices.Concat(
		settings.Kinds(), player.Kinds(), leaderboard.Kinds(), history.Kinds(), checkpoint.Kinds(), league.Kinds(), challenge.Kinds(), moderation.Kinds(),
		host.Kinds(), receipt.Kinds(),
	)
}
