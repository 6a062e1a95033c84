package daily

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// streakGrace is how long after the close a win that was played on its date
// still counts for the streak, so that an outage does not break one.
const streakGrace = 7 * 24 * time.Hour

var errAnotherStands = errors.New("another result stands")

// Upload is a finished game. Only the log decides the score.
type Upload struct {
	Log       engine.Log
	Resign    bool
	ElapsedMs *int64
	PlayedOn  *calendar.Date
}

// Submit replays an upload and records it, unless the player has a result for
// the date. It reports whether it made the result that it returns.
func (s *Service) Submit(ctx context.Context, who player.Public, date calendar.Date, upload Upload) (_ Result, created bool, _ error) {
	load, err := s.slotLoader(ctx, who.ID, date)
	if err != nil {
		return Result{}, false, err
	}
	sent, err := s.judge(ctx, date, upload)
	if err != nil {
		return Result{}, false, err
	}
	var standing storedResult
	err = store.Retry(ctx, func() error {
		held, err := load()
		if err != nil {
			return err
		}
		standing, created = held.result.Value, !held.result.Exists()
		switch {
		case !created && standing.Log == sent.Log:
			return nil
		case sent.Outcome() != Won && !upload.Resign:
			return problem.New(problem.NotFinished, `the game is not won: %d cards are left. To give up, send "resign": true`, sent.CardsLeft)
		case created:
			standing = sent
		case standing.Outcome() == Won || sent.Outcome() != Won:
			return errAnotherStands
		case !standing.solveLater(sent):
			return nil
		}
		return s.setResult(ctx, held, standing)
	})
	if err != nil && !errors.Is(err, errAnotherStands) {
		return Result{}, false, err
	}
	refused := err != nil
	result, err := s.rank(ctx, who, date, standing)
	if err == nil && refused {
		refusal := problem.New(problem.AlreadySubmitted, "you already have a result for %s, and the first one stands", date)
		refusal.Result = result
		return Result{}, false, refusal
	}
	return result, created, err
}

// slotLoader returns a way to read a slot anew. An instance that lacks the deal
// gets it in the same call as the first reading.
func (s *Service) slotLoader(ctx context.Context, playerID string, date calendar.Date) (func() (slot, error), error) {
	load := func() (slot, error) { return s.loadSlot(ctx, playerID, date) }
	if s.deals.Contains(date) {
		return load, nil
	}
	items, err := s.Table.Get(ctx, dealKey(date), resultKey(playerID, date), monthKey(playerID, date))
	if err != nil {
		return nil, err
	}
	_, _, badDeal := s.cacheDeal(date, items[0])
	result, badResult := store.Decode[storedResult](items[1])
	summary, badSummary := store.Decode[month](items[2])
	used := false
	return func() (slot, error) {
		if used {
			return load()
		}
		used = true
		return slot{date, result, summary}, nil
	}, errors.Join(badDeal, badResult, badSummary)
}

// judge works out the result that an upload would be.
func (s *Service) judge(ctx context.Context, date calendar.Date, upload Upload) (storedResult, error) {
	deal, err := s.Deal(ctx, date)
	if err != nil {
		return storedResult{}, err
	}
	verdict := verify.Game{Deck: deal.Deck, Rules: deal.Rules, Log: upload.Log}.Judge()
	if err := verdict.Err(); err != nil {
		return storedResult{}, err
	}
	score, leading := Score{verdict.Moves, verdict.CardsLeft}, false
	if deal.hasHead() && !s.closed(date) {
		tallies, err := s.talliesFor(ctx, date)
		if err != nil {
			return storedResult{}, err
		}
		leading = tallies[0].leads(score.place())
	}
	// Taken after the counts, so that all who are in them came earlier.
	receivedAt := s.arrival()
	onTime := !date.ClosedAt(receivedAt)
	excused := upload.PlayedOn != nil && *upload.PlayedOn == date && receivedAt.Unix() <= date.ClosesAt().Add(streakGrace).Unix()
	return storedResult{
		Shown: Shown{
			Score:     score,
			ElapsedMs: upload.ElapsedMs, PlayedOn: upload.PlayedOn, ReceivedAt: receivedAt,
		},
		Par: deal.Par, Log: upload.Log.String(), Ranked: onTime, Leading: leading, Shard: rand.IntN(deal.Shards),
		InStreak: verdict.Status == engine.Won && (onTime || excused),
	}, nil
}

// solveLater notes on a resignation that a win followed it, and reports whether
// that changed anything.
func (r *storedResult) solveLater(win storedResult) bool {
	inStreak := r.InStreak || win.InStreak && !r.Struck
	changed := !r.SolvedLater || inStreak != r.InStreak
	r.SolvedLater, r.InStreak = true, inStreak
	return changed
}
