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
	Prepared     []calendar.Date `json:"prepared,omitempty"`
	Sealed       []calendar.Date `json:"sealed,omitempty"`
	DealsMissing int             `json:"dealsMissing"`
}

// prepare stores the coming deals and seals closed dates, even if it could not store them.
func prepare(ctx context.Context, services wiring.Services, log *slog.Logger) (done report, _ error) {
	today := services.Calendar.Today()
	var prepareErr error
	done.Prepared, prepareErr = services.Challenges.Prepare(ctx)
	for date := max(today, services.Calendar.First); date <= today+watchedDays; date++ {
		if !slices.Contains(done.Prepared, date) {
			done.DealsMissing++
		}
	}
	log.InfoContext(ctx, "prepared", "dates", done.Prepared, "dealsMissing", done.DealsMissing)
	sealed, sealErr := services.Boards.SealClosed(ctx)
	for _, id := range sealed {
		if _, date, _ := id.Dated(); !slices.Contains(done.Sealed, date) {
			done.Sealed = append(done.Sealed, date)
		}
	}
	if len(done.Sealed) > 0 {
		log.InfoContext(ctx, "sealed", "dates", done.Sealed)
	}
	return done, errors.Join(prepareErr, sealErr)
}
