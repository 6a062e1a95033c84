package leaderboard

import "time"

// storedEntry is a ranked result's line on the board. It has no name, which is
// read from the profile, and no log, which would make a page dear to read.
type storedEntry struct {
	Score
	// WasStuck marks a resignation at a dead end. It ranks as any other does.
	WasStuck bool `json:"wasStuck,omitempty"`
	// ElapsedMs, PlayedOn and Assisted are the player's own word, and are only passed on.
	ElapsedMs *int64 `json:"elapsedMs,omitempty"`
	PlayedOn  string `json:"playedOn,omitempty"`
	Assisted  bool   `json:"assisted,omitempty"`
	// SolvedLater marks a resignation that a win followed.
	SolvedLater bool `json:"solvedLater"`
	// ReceivedAt is by the server's clock, and orders ties.
	ReceivedAt time.Time `json:"receivedAt"`
	// Secret ends the id of a result that came after the close, or is of a private
	// challenge. Only those who are given the id should find it.
	Secret string `json:"secret,omitempty"`
}

// storedResult is a player's one result for a challenge.
type storedResult struct {
	storedEntry
	Par int    `json:"par"`
	Log string `json:"log"`
	// Ranked is true while the result counts. Unless it is Unlisted, it then has an entry and is counted.
	Ranked bool `json:"ranked"`
	// Shard holds the entry and the counter.
	Shard int `json:"shard"`
	// WonInTime is true if this game, or one after it, was a win that came before
	// the close or within its grace.
	WonInTime bool `json:"inStreak"`
	// TiedOnArrival is how many others had this score in the counts that the
	// upload was ranked by; see [Service.countsWith].
	TiedOnArrival int64 `json:"tied,omitempty"`
	// Struck marks a result that the operator took off the board.
	Struck bool `json:"struck,omitempty"`
	// StruckWin means that, but for the strike, WonInTime would be true.
	StruckWin bool `json:"struckWin,omitempty"`
	// Unlisted marks a result of a player whom the operator keeps off the world's boards.
	Unlisted bool `json:"unlisted,omitempty"`
	// SetAside marks a guest's result that gave way, in a merge, to the account's
	// own. WasRanked says that it was on the board then.
	SetAside  bool `json:"setAside,omitempty"`
	WasRanked bool `json:"wasRanked,omitempty"`
	// MovedTo is the player who took the result over. What is left here is only a
	// pointer, for links to follow.
	MovedTo string `json:"movedTo,omitempty"`
	// CopiedToHead marks an entry that an earlier release copied to the partition
	// from which it read first pages. This release makes and reads no copies, but
	// keeps those in step, so that going back cannot show a struck result again.
	CopiedToHead bool `json:"leading,omitempty"`
}

// onBoard is true exactly while the result has an entry and is counted.
func (r storedResult) onBoard() bool { return r.Ranked && !r.Unlisted }

// mergedAway reports whether a merge has ended this as its player's result.
func (r storedResult) mergedAway() bool { return r.MovedTo != "" || r.SetAside }

func (r storedResult) solved() bool { return r.Outcome() == Won || r.SolvedLater }

// credit notes on a result what another game of the same person's has won. The
// score and the rank stay.
func (r *storedResult) credit(other storedResult) {
	r.SolvedLater = r.SolvedLater || !r.solved() && other.solved()
	r.WonInTime = r.WonInTime || other.WonInTime && !r.Struck
	r.StruckWin = r.StruckWin || other.WonInTime && r.Struck
}

// Brief is what a [Summary] is told of a result.
type Brief struct {
	Score
	Par                                                        int
	Ranked, SolvedLater, WonInTime, Struck, SetAside, Assisted bool
	// Moved means that the result is now another player's, and should be left out.
	Moved bool
}

func (r storedResult) brief() Brief {
	return Brief{
		Score: r.Score, Par: r.Par, Ranked: r.Ranked, SolvedLater: r.SolvedLater, WonInTime: r.WonInTime,
		Struck: r.Struck, SetAside: r.SetAside, Assisted: r.Assisted, Moved: r.MovedTo != "",
	}
}
