package lambda

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
)

// watchedDays reaches past tomorrow, which opens at 10:00 UTC today, so that the
// alarm leaves a day in which to act.
const watchedDays = 2

// report is the reply to a run, and its log line. An alarm watches dealsMissing.
type report struct {
	Prepared        []calendar.Date `json:"prepared,omitempty"`
	Sealed          []calendar.Date `json:"sealed,omitempty"`
	SettingsChanged []string        `json:"settingsChanged,omitempty"`
	DealsMissing    int             `json:"dealsMissing"`
}

// prepare keeps the stack's settings, stores the coming deals and seals closed
// dates. Each step is taken even if one before it failed.
func prepare(ctx context.Context, services wiring.Services, log *slog.Logger) (done report, _ error) {
	today := services.Calendar.Today()
	changes, settingsErr := services.Daily.Stack.Apply(ctx, services.Daily.Table)
	for _, change := range changes {
		log.WarnContext(ctx, change)
	}
	done.SettingsChanged = changes
	var prepareErr, sealErr error
	done.Prepared, prepareErr = services.Daily.Prepare(ctx)
	bonuses, bonusErr := services.Bonus.Prepare(ctx)
	for date := max(today, services.Calendar.First); date <= today+watchedDays; date++ {
		if !slices.Contains(done.Prepared, date) || !slices.Contains(bonuses, date) {
			done.DealsMissing++
		}
	}
	log.InfoContext(ctx, "prepared", "dates", done.Prepared, "dealsMissing", done.DealsMissing)
	done.Sealed, sealErr = services.Daily.Seal(ctx)
	if len(done.Sealed) > 0 {
		log.InfoContext(ctx, "sealed", "dates", done.Sealed)
	}
	_, bonusSealErr := services.Bonus.Seal(ctx)
	return done, errors.Join(settingsErr, prepareErr, bonusErr, sealErr, bonusSealErr)
}
