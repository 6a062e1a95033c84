// Package audit checks a server's word about a closed challenge. It takes only the
// deck and the logs on trust, and works everything else out again.
package audit

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"sort"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

// Report is what an audit found.
type Report struct {
	Games int
	// ParChecked is false if the solver's budget ran out.
	ParChecked bool
	// Faults says in words what is wrong.
	Faults []string
}

// audit is one that is under way.
type audit struct {
	Report
	challenge.Challenge
	// games are by result id, and ranked holds their scores, best first.
	games   map[string]leaderboard.Score
	players map[string]bool
	ranked  []leaderboard.Score
}

func (a *audit) fault(format string, args ...any) {
	a.Faults = append(a.Faults, fmt.Sprintf(format, args...))
}

// Run audits a challenge. An error means that it could not be fetched.
func Run(ctx context.Context, server Server, id string) (Report, error) {
	path := "/challenges/" + url.PathEscape(id)
	var told leaderboard.Description
	if err := server.get(ctx, path, &told); err != nil {
		return Report{}, err
	}
	if told.Deck == nil {
		return Report{}, fmt.Errorf("the server gave no deck for %s", id)
	}
	a := audit{
		Challenge: challenge.Challenge{Deck: *told.Deck, Rules: told.Rules, Goal: told.Goal, Par: told.Par, ClosesAt: told.ClosesAt},
		games:     map[string]leaderboard.Score{}, players: map[string]bool{},
	}
	var games []leaderboard.Board
	err := server.eachPage(ctx, path+"/games", func(page leaderboard.Board) {
		for i, game := range page.Entries {
			a.replay(game)
			page.Entries[i].Log = nil
		}
		games = append(games, page)
	})
	if err != nil {
		return Report{}, err
	}
	a.Games, a.ranked = len(a.games), slices.SortedFunc(maps.Values(a.games), byRank)
	ofGames, ofBoard := a.newList("the games"), a.newList("the leaderboard")
	for _, page := range games {
		ofGames.check(page)
	}
	ofGames.finish()
	if err := server.eachPage(ctx, path+"/leaderboard", ofBoard.check); err != nil {
		return Report{}, err
	}
	ofBoard.finish()
	err = a.checkPar(ctx)
	return a.Report, err
}

func byRank(a, b leaderboard.Score) int {
	switch {
	case a.Beats(b):
		return -1
	case b.Beats(a):
		return 1
	}
	return 0
}

func (a *audit) checkPar(ctx context.Context) error {
	solution, err := (&solver.Solver{Budget: solver.ServerBudget}).Solve(ctx, a.Setup().NewGame())
	a.ParChecked = solution.Outcome != solver.Unknown
	if a.ParChecked && len(solution.Log) != a.Par {
		a.fault("par is given as %d, and the shortest win has %d moves", a.Par, len(solution.Log))
	}
	return err
}

// replay notes what a game is really worth. One that cannot be replayed keeps the
// score that it was given, so that it is one fault and not one for every rank below it.
func (a *audit) replay(game leaderboard.Result) {
	if a.players[game.Player.ID] {
		a.fault("player %q is ranked more than once", game.Player.ID)
	}
	if !game.ReceivedAt.Before(a.ClosesAt) {
		a.fault("result %q is ranked, though it came after the close", game.ID)
	}
	a.players[game.Player.ID], a.games[game.ID] = true, game.Score
	if game.Log == nil {
		a.fault("result %q has no log", game.ID)
		return
	}
	log, err := engine.ParseLog(*game.Log)
	var score leaderboard.Score
	if err == nil {
		score, err = leaderboard.ScoreOf(a.Challenge, log)
	}
	if err != nil {
		a.fault("result %q has a log that does not replay: %v", game.ID, err)
		return
	}
	a.games[game.ID] = score
}

// around counts the games that are better than a score, and worse.
func (a *audit) around(score leaderboard.Score) (better, worse int64) {
	firstTie := sort.Search(len(a.ranked), func(i int) bool { return !a.ranked[i].Beats(score) })
	firstWorse := sort.Search(len(a.ranked), func(i int) bool { return score.Beats(a.ranked[i]) })
	return int64(firstTie), int64(len(a.ranked) - firstWorse)
}
