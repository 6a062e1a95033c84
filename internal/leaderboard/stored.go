package leaderboard

import "time"

// storedEntry is a ranked result's line on the board. It has no name, which is
// read from the profile, and no log, which would make a page dear to read.
type storedEntry struct {
	Score
	// WasStuck marks a resignation at a dead end. It ranks as any other does.
	WasStuck bool `json:"wasStuck,omitempty"`
	// ElapsedMs, PlayedOn and Assisted are the player's own word.
	ElapsedMs *int64 `json:"elapsedMs,omitempty"`
	PlayedOn  string `json:"playedOn,omitempty"`
	Assisted  bool   `json:"assisted,omitempty"`
	// BronzeAtBest is what being assisted cost the game, by the rules when it arrived.
	BronzeAtBest bool `json:"bronzeAtBest,omitempty"`
	// SolvedLater says that another game of the same person's won what this one gave up.
	SolvedLater bool `json:"solvedLater"`
	// ReceivedAt is by the server's clock. It orders ties, and decides a merge.
	ReceivedAt time.Time `json:"receivedAt"`
	// Sender is the player who uploaded it, if a merge has met it. Its id is made from theirs.
	Sender string `json:"sender,omitempty"`
	// CameUnnamed says that its player was unnamed when it became theirs. It keeps their id masked once they are deleted.
	CameUnnamed bool `json:"cameUnnamed,omitempty"`
	// Secret ends the id of a result that no world board showed under its player's id.
	// Only those who are given the id should find it.
	Secret string `json:"secret,omitempty"`
}

// storedResult is a player's one result for a challenge. It holds facts, which
// nothing takes back, and marks. Whether it counts is derived from the two.
type storedResult struct {
	storedEntry
	Par int    `json:"par"`
	Log string `json:"log"`
	// Eligible says that it arrived before the close, and with no help that bars a rank.
	Eligible bool `json:"ranked"`
	// WonInTime says that this game, or another of the same person's, was a win that
	// came before the close or within its grace.
	WonInTime bool `json:"inStreak"`
	// Shard holds the entry and the counter.
	Shard int `json:"shard"`
	// TiedOnArrival is how many others had this score in the counts that the
	// upload was ranked by; see [Service.countsWith].
	TiedOnArrival int64 `json:"tied,omitempty"`

	marks
	// MovedTo is the player who took the result over. What is left here is only a
	// pointer, for links to follow, that says whether it was set aside.
	MovedTo string `json:"movedTo,omitempty"`
}

// marks are independent: each is set or cleared without regard to the others.
type marks struct {
	// Struck is the operator's word that the result does not count.
	Struck bool `json:"struck,omitempty"`
	// Unlisted copies the player's mark to a result for one of the world's boards.
	Unlisted bool `json:"unlisted,omitempty"`
	// SetAside means that it gave way, in a merge, to an earlier result of the same person's.
	SetAside bool `json:"setAside,omitempty"`
}

// ranked is true while the result counts, in leagues at least.
func (r storedResult) ranked() bool { return r.Eligible && !r.Struck && !r.SetAside }

// onBoard is true exactly while the result has an entry and is counted.
func (r storedResult) onBoard() bool { return r.ranked() && !r.Unlisted }

// mergedAway reports whether a merge has ended this as its player's result.
func (r storedResult) mergedAway() bool { return r.MovedTo != "" || r.SetAside }

func (r storedResult) solved() bool { return r.Outcome() == Won || r.SolvedLater }

// credit notes on a result what another game of the same person's has won. The
// score and the rank stay.
func (r *storedResult) credit(other storedResult) {
	r.SolvedLater = r.SolvedLater || !r.solved() && other.solved()
	r.WonInTime = r.WonInTime || other.WonInTime
}

// Brief is the gist of a result.
type Brief struct {
	Score
	Par                                                           int
	Ranked, SolvedLater, InStreak, Struck, Assisted, BronzeAtBest bool
}

func (r storedResult) brief() Brief {
	return Brief{
		Score: r.Score, Par: r.Par, Ranked: r.ranked(), SolvedLater: r.SolvedLater, InStreak: r.WonInTime && !r.Struck,
		Struck: r.Struck, Assisted: r.Assisted, BronzeAtBest: r.BronzeAtBest,
	}
}
