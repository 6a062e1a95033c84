package leaderboard

import (
	"crypto/subtle"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
)

// Result is a result as the API gives it. openapi.yaml explains the fields.
type Result struct {
	ID        string        `json:"id"`
	Challenge string        `json:"challenge,omitempty"`
	Date      calendar.Date `json:"date"`
	Player    player.Public `json:"player"`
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
func (r storedResult) view(c Challenge, who player.Public, among counts) Result {
	result := Result{
		ID: ResultID{c.ID.String(), who.ID, r.Secret}.String(), Challenge: c.PublicID, Date: c.Date, Player: who,
		Goal: c.Goal, Outcome: r.Outcome(), Score: r.Score, WasStuck: r.WasStuck,
		Medal: r.brief().Medal(), Assisted: r.Assisted,
		ElapsedMs: r.ElapsedMs, PlayedOn: r.PlayedOn, SolvedLater: r.SolvedLater, ReceivedAt: r.ReceivedAt,
		Par: r.Par, Difficulty: c.Difficulty, Ranked: r.Ranked, Struck: r.Struck, SetAside: r.SetAside && !r.Ranked, Unlisted: r.Unlisted,
	}
	better, tied, worse := among.around(r.code())
	result.Players = better + tied + worse
	if r.onBoard() {
		result.Rank, result.Beaten = better+1, &worse
	}
	return result
}

// ResultID is a result's id: the challenge's, "-", the player's, and the result's
// secret if it has one. That holds the result's key, so finding it needs no index.
type ResultID struct {
	// Challenge is the challenge's [ID] as text.
	Challenge string

	playerID, secret string
}

func (id ResultID) String() string { return id.Challenge + "-" + id.playerID + id.secret }

// ParseResultID reads an id from a client.
func ParseResultID(text string) (ResultID, error) {
	dash := strings.LastIndexByte(text, '-')
	ending := text[dash+1:]
	// A secret has the form of a player's id, and so its length.
	switch half := len(ending) / 2; {
	case dash > 0 && randomcode.IsID(ending):
		return ResultID{text[:dash], ending, ""}, nil
	case dash > 0 && randomcode.IsID(ending[:half]) && randomcode.IsID(ending[half:]):
		return ResultID{text[:dash], ending[:half], ending[half:]}, nil
	}
	return ResultID{}, NoSuchResult(text)
}

// opens reports whether the id has what it takes to see a result.
func (id ResultID) opens(result storedResult) bool {
	return result.Secret == "" || subtle.ConstantTimeCompare([]byte(id.secret), []byte(result.Secret)) == 1
}

// NoSuchResult is the one refusal for a result's id, whatever is wrong with it.
func NoSuchResult(id string) error {
	return problem.New(problem.NotFound, "there is no result %.60q", id)
}
