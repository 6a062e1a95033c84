package leaderboard

import (
	"cmp"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
)

// Result is a result as the API gives it. openapi.yaml explains the fields.
type Result struct {
	ID        string        `json:"id"`
	Challenge string        `json:"challenge,omitempty"`
	Date      calendar.Date `json:"date"`
	Player    player.Public `json:"player"`
	Unnamed   bool          `json:"unnamed,omitempty"`
	Goal      engine.Goal   `json:"goal,omitzero"`
	Outcome   Outcome       `json:"outcome"`
	Score
	WasStuck    bool      `json:"wasStuck,omitempty"`
	Medal       Medal     `json:"medal,omitempty"`
	Assisted    bool      `json:"assisted,omitempty"`
	ElapsedMs   *int64    `json:"elapsedMs,omitempty"`
	PlayedOn    string    `json:"playedOn,omitempty"`
	SolvedLater bool      `json:"solvedLater"`
	ReceivedAt  time.Time `json:"receivedAt"`
	Par         int       `json:"par"`
	Difficulty  int       `json:"difficulty,omitempty"`
	Ranked      bool      `json:"ranked"`
	Struck      bool      `json:"struck,omitempty"`
	SetAside    bool      `json:"setAside,omitempty"`
	Unlisted    bool      `json:"unlisted,omitempty"`
	Rank        int64     `json:"rank,omitempty"`
	Players     int64     `json:"players"`
	Beaten      *int64    `json:"beaten,omitempty"`
	Log         *string   `json:"log,omitempty"`
}

// view shows a result, without its log, ranked among the results that are counted.
// It names the player; see [toStrangers].
func (r storedResult) view(c challenge.Challenge, who player.Public, among counts) Result {
	sender := cmp.Or(r.Sender, who.ID)
	result := Result{
		ID: idWithEnding(c, sender+r.Secret), Challenge: c.PublicID, Date: c.Date, Player: who,
		Unnamed: who.Anonymous || who.Deleted && r.CameUnnamed,
		Goal:    c.Goal, Outcome: r.Outcome(), Score: r.Score, WasStuck: r.WasStuck,
		Medal: r.brief().Medal(), Assisted: r.Assisted,
		ElapsedMs: r.ElapsedMs, PlayedOn: r.PlayedOn, SolvedLater: r.SolvedLater, ReceivedAt: r.ReceivedAt,
		Par: r.Par, Difficulty: c.Difficulty, Ranked: r.ranked(), Struck: r.Struck, SetAside: r.SetAside, Unlisted: r.Unlisted,
	}
	if result.Unnamed {
		result.ID = idWithEnding(c, mask(c, sender))
	}
	better, tied, worse := among.around(r.code())
	result.Players = better + tied + worse
	if r.onBoard() {
		result.Rank, result.Beaten = better+1, &worse
	}
	return result
}
