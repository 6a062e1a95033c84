package audit

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// clockSlack allows for the server that took a result being behind the one that opened the challenge.
const clockSlack = time.Minute

type result = leaderboard.Result

// board is a challenge's board as its games make it.
type board struct {
	*audit
	// results are by id, and totals is a page with no entries.
	results map[string]*result
	totals  leaderboard.Board
}

// replay works out a game's row, but for its rank, and drops its log. A game that cannot be
// replayed keeps the score that it was given, so that it is one fault and not one for every rank below it.
func (b *board) replay(game *result) {
	c := b.right
	right := result{
		ID: game.ID, Player: game.Player, Unnamed: game.Unnamed, ReceivedAt: game.ReceivedAt, SolvedLater: game.SolvedLater,
		Assisted: game.Assisted, ElapsedMs: game.ElapsedMs, PlayedOn: game.PlayedOn, Score: game.Score, WasStuck: game.WasStuck,
		Date: c.Date, Goal: c.Goal, Par: c.Par, Difficulty: c.Difficulty, Ranked: true,
	}
	if c.Kind == challenge.Daily || c.Kind == challenge.Bonus {
		right.Challenge = c.ID
	}
	if !game.ReceivedAt.Before(c.ClosesAt) {
		b.fault("result %q is ranked, though it came after the close", game.ID)
	}
	if game.ReceivedAt.Before(c.OpensAt.Add(-clockSlack)) {
		b.fault("result %q came before the challenge opened", game.ID)
	}
	if game.Log == nil {
		b.fault("result %q has no log", game.ID)
	} else if err := b.score(&right, *game.Log); err != nil {
		b.fault("result %q has a log that does not replay: %v", game.ID, err)
	}
	// An assisted result is bronze, unless it was stored with a better medal.
	right.Medal = leaderboard.Brief{
		Score: right.Score, Par: c.Par, SolvedLater: game.SolvedLater, BronzeAtBest: game.Assisted && game.Medal == leaderboard.Bronze,
	}.Medal()
	right.Outcome = right.Score.Outcome()
	b.results[game.ID], game.Log = &right, nil
}

func (b *board) score(right *result, text string) error {
	log, err := engine.ParseLog(text)
	if err != nil {
		return err
	}
	score, err := leaderboard.ScoreOf(challenge.Challenge{Deck: b.setup.Deck(), Rules: b.setup.Rules(), Goal: b.setup.Goal()}, log)
	if err != nil {
		return err
	}
	right.Score = score
	// Early results were stored without this mark, so only its presence can be wrong.
	right.WasStuck = right.WasStuck && verify.Game{Setup: b.setup, Log: log}.Judge().Status == engine.Blocked
	return nil
}

func byRank(a, b *result) int {
	switch {
	case a.Beats(b.Score):
		return -1
	case b.Beats(a.Score):
		return 1
	}
	return 0
}

// rank works out the ranks and the totals, once every game has been replayed.
func (b *board) rank() {
	ranked := slices.SortedFunc(maps.Values(b.results), func(x, y *result) int { return strings.Compare(x.ID, y.ID) })
	b.checkOwners(ranked)
	slices.SortFunc(ranked, byRank)
	players := int64(len(ranked))
	b.totals = leaderboard.Board{Challenge: b.right.ID, Date: b.right.Date, Players: players}
	for better := int64(0); better < players; {
		first, end := ranked[better], better
		for end < players && byRank(first, ranked[end]) == 0 {
			end++
		}
		for _, tied := range ranked[better:end] {
			tied.Rank, tied.Players, tied.Beaten = better+1, players, new(players-end)
		}
		b.countIn(first.Score, end-better)
		better = end
	}
}

// countIn adds the next best score to the distribution.
func (b *board) countIn(score leaderboard.Score, count int64) {
	row := leaderboard.ScoreCount{Outcome: score.Outcome(), Count: count}
	switch rows := b.totals.Distribution; {
	case len(rows) > leaderboard.MaxScores:
		rows[leaderboard.MaxScores].Count += count
		return
	case len(rows) == leaderboard.MaxScores:
		row.Rest = true
	case row.Outcome == leaderboard.Won:
		row.Moves = score.Moves
	case b.right.Goal == engine.Clear:
		row.CardsLeft = score.Lacked()
	default:
		row.Lacking = score.Lacked()
	}
	b.totals.Distribution = append(b.totals.Distribution, row)
}

// checkOwners finds players who have changed places in both lists alike. A result's id need
// not hold its player's, since a merge moves results, but it never holds a rival's.
func (b *board) checkOwners(results []*result) {
	owned := map[string]*result{}
	for _, r := range results {
		if owned[r.Player.ID] != nil {
			b.fault("player %q is ranked more than once", r.Player.ID)
		}
		owned[r.Player.ID] = r
	}
	for _, r := range results {
		ending := r.ID[strings.LastIndexByte(r.ID, '-')+1:]
		for _, sender := range []string{r.ID, ending, ending[:len(ending)/2]} {
			if other := owned[sender]; other != nil && other != r {
				b.fault("result %q is given to player %q, and was sent by %q", r.ID, r.Player.ID, sender)
			}
		}
	}
}

// check compares the pages of one of the server's lists with the board.
func (b *board) check(list string, pages []leaderboard.Board) {
	seen := map[string]bool{}
	var last *result
	for _, page := range pages {
		for _, told := range page.Entries {
			right := b.results[told.ID]
			switch {
			case right == nil:
				b.fault("in %s, result %q has no game behind it", list, told.ID)
				continue
			case seen[told.ID]:
				b.fault("in %s, result %q is listed twice", list, told.ID)
			case last != nil && byRank(right, last) < 0:
				b.fault("in %s, result %q is listed after a worse one", list, told.ID)
			case last != nil && byRank(right, last) == 0 && right.ReceivedAt.Before(last.ReceivedAt):
				b.fault("in %s, result %q is listed after an equal one that came later", list, told.ID)
			}
			seen[told.ID], last = true, right
			b.compare("in "+list+", result "+strconv.Quote(told.ID), told, *right)
		}
		page.Entries, page.Next = nil, ""
		b.compare("a page of "+list, page, b.totals)
	}
	if missing := len(b.results) - len(seen); missing > 0 {
		b.fault("%s leaves out %d of the games", list, missing)
	}
}
