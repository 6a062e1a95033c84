package leaderboard

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// streakGrace is how long after the close a win that was played on its date
// still counts for the streak, so that an outage does not break one.
const streakGrace = 7 * 24 * time.Hour

// Upload is a finished game. Only the log decides the score.
type Upload struct {
	Log engine.Log
	// Resign allows a log that is not a win.
	Resign bool
	// ElapsedMs, PlayedOn and Assisted are the player's own word.
	ElapsedMs *int64
	PlayedOn  string
	Assisted  bool
}

// Fate says what became of an upload.
type Fate int

const (
	// Created means that the upload is the player's result.
	Created Fate = iota + 1
	// Accepted means that it was that result again, or a win after a resignation.
	Accepted
	// Refused means that another result stands, and nothing was changed.
	Refused
)

// Submit replays an upload and records it, unless the player has a result
// already. It returns the result that stands. The caller checks that the
// challenge has opened.
func (s *Service) Submit(ctx context.Context, c challenge.Challenge, who player.Public, upload Upload) (Result, Fate, error) {
	sent, err := s.judge(c, upload)
	if err != nil {
		return Result{}, 0, err
	}
	waitForTally := s.startTally(ctx, c)
	var stands storedResult
	var fate Fate
	tries := 0
	err = store.Retry(ctx, func() error {
		tries++
		was, err := s.loadOwnItems(ctx, c, who.ID)
		if err != nil {
			return err
		}
		stands, fate, err = decide(was.result, sent, upload.Resign)
		if err != nil || stands == was.result.Value {
			return err
		}
		if fate == Created && stands.Eligible && s.Lag > 0 {
			before, err := waitForTally()
			if err != nil {
				return err
			}
			stands.TiedOnArrival = before.of(stands.code())
		}
		// The write depends on the profile, so a player who is unlisted meanwhile stays off the board.
		latest, pin, err := s.Players.Pin(ctx, who.ID, tries == 1)
		if err != nil {
			return err
		}
		if fate == Created {
			stands.Unlisted, stands.CameUnnamed = latest.Unlisted && !c.Private, latest.Anonymous
			if !stands.onBoard() || c.Private || latest.Anonymous {
				stands.Secret = randomcode.NewID()
			}
		}
		return s.apply(ctx, c, []edit{{was: was, next: stands}}, pin)
	})
	if err != nil {
		return Result{}, 0, err
	}
	if stands.MovedTo != "" {
		moved, err := s.movedResult(ctx, c, stands.MovedTo)
		return moved, fate, err
	}
	counted, err := waitForTally()
	return stands.view(c, who, s.countsWith(counted, stands)), fate, err
}

// judge works out the result that an upload would be.
func (s *Service) judge(c challenge.Challenge, upload Upload) (storedResult, error) {
	verdict := replay(c, upload.Log)
	if err := verdict.Err(); err != nil {
		return storedResult{}, err
	}
	now := s.arrivals.Next(s.Calendar.Now())
	inTime := !c.ClosedAt(now)
	result := storedResult{
		storedEntry: storedEntry{
			Score: scoreOf(verdict), WasStuck: verdict.Status == engine.Blocked,
			ElapsedMs: upload.ElapsedMs, PlayedOn: upload.PlayedOn, Assisted: upload.Assisted, BronzeAtBest: upload.Assisted, ReceivedAt: now,
		},
		Par: c.Par, Log: upload.Log.String(), Shard: rand.IntN(c.Shards),
		Eligible: inTime && (!upload.Assisted || c.Kind == challenge.Friends),
	}
	// A grace includes its last second.
	inGrace := c.Kind == challenge.Daily && upload.PlayedOn == c.Date.String() && now.Unix() <= c.ClosesAt.Add(streakGrace).Unix()
	result.WonInTime = result.Outcome() == Won && (inTime || inGrace)
	return result, nil
}

// decide returns the result that is to stand once a game has been sent.
func decide(stored store.Record[storedResult], sent storedResult, resign bool) (storedResult, Fate, error) {
	stands := stored.Value
	switch {
	case stored.Exists() && stands.MovedTo == "" && stands.Log == sent.Log:
		return stands, Accepted, nil
	case sent.Outcome() != Won && !resign:
		return stands, 0, problem.New(problem.NotFinished, `the game is not won: %s. To give up, send "resign": true`, sent.shortfall())
	case !stored.Exists():
		return sent, Created, nil
	case stands.mergedAway() || stands.Outcome() == Won || sent.Outcome() != Won:
		return stands, Refused, nil
	}
	stands.credit(sent)
	return stands, Accepted, nil
}

// movedResult shows a guest the result that another player has taken over.
func (s *Service) movedResult(ctx context.Context, c challenge.Challenge, takerID string) (Result, error) {
	record, err := s.follow(ctx, c.ID, takerID)
	if err != nil {
		return Result{}, err
	}
	if !record.Exists() {
		return Result{}, problem.New(problem.AlreadySubmitted, "your result for %s was merged into a player who has been deleted", c)
	}
	return s.rankWithName(ctx, c, record)
}
