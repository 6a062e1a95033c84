// Package audit checks a server's word about a closed challenge. From the cards and
// the logs it works out what every reply should have said, and compares them field by
// field. What only the server can know, such as a name, must be the same wherever it is shown.
package audit

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
)

// looks is how often a board is read before it is given up as too restless.
const looks = 5

// Report is what an audit found.
type Report struct {
	Games int
	// ParChecked is false if the solver's budget ran out.
	ParChecked bool
	// Faults says in words what is wrong.
	Faults []string
}

// Run audits a challenge. A strike, a merge or a new name between two pages looks like a
// fault, so faults count only if the next look finds the same. An error means that there is no verdict.
func Run(ctx context.Context, server *Server, id string) (Report, error) {
	var earlier []string
	solutions := map[engine.Setup]solver.Solution{}
	for range looks {
		a := audit{server: server, solutions: solutions, noted: map[string]bool{}}
		err := a.look(ctx, id)
		if err != nil || len(a.Faults) == 0 || slices.Equal(a.Faults, earlier) {
			return a.Report, err
		}
		earlier = a.Faults
		if err := server.outwaitCaches(ctx); err != nil {
			return Report{}, err
		}
	}
	return Report{}, fmt.Errorf("the board changed during each of %d looks, the last of which found: %s", looks, earlier[0])
}

// audit is one look at a challenge.
type audit struct {
	Report
	server    *Server
	solutions map[engine.Setup]solver.Solution
	noted     map[string]bool
	// right is the challenge as it should have been described, and setup its game.
	right leaderboard.Description
	setup engine.Setup
}

func (a *audit) fault(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !a.noted[text] {
		a.noted[text], a.Faults = true, append(a.Faults, text)
	}
}

func (a *audit) look(ctx context.Context, id string) error {
	path := "/challenges/" + url.PathEscape(id)
	var told leaderboard.Description
	if err := a.server.get(ctx, path, &told); err != nil {
		return err
	}
	if err := a.checkDescription(ctx, id, told); err != nil {
		return err
	}
	b := board{audit: a, results: map[string]*result{}}
	games, err := a.server.pages(ctx, path+"/games", b.replay)
	if err != nil {
		return err
	}
	rows, err := a.server.pages(ctx, path+"/leaderboard", func(*leaderboard.Result) {})
	if err != nil {
		return err
	}
	a.Games = len(b.results)
	b.rank()
	b.check("the games", games)
	b.check("the leaderboard", rows)
	return nil
}

func (a *audit) checkDescription(ctx context.Context, id string, told leaderboard.Description) (err error) {
	if told.Deck == nil {
		return errors.New("the server gave no deck")
	}
	a.right = told
	a.right.ID, a.right.Kind, a.right.Date, a.right.Difficulty = id, challenge.Friends, calendar.Of(told.OpensAt), 0
	if told.League != "" {
		a.right.Kind = challenge.Event
	}
	if kind, date, isDated := challenge.CutKind(id); isDated {
		if err := a.settleDate(ctx, kind, date); err != nil {
			return err
		}
	}
	if a.setup, err = engine.NewSetup(*told.Deck, a.right.Rules, a.right.Goal); err != nil {
		return err
	}
	if a.right.Kind == challenge.Daily {
		a.right.Difficulty = solver.Difficulty(a.setup)
	}
	if told.Deal != 0 && *told.Deck != engine.Shuffle(uint64(told.Deal)) {
		a.fault("the challenge's cards are not those of deal %d", told.Deal)
	}
	a.compare("the challenge", told, a.right)
	return a.checkPar(ctx)
}

// settleDate fills in all that follows from the date of a daily or a bonus, which may have been asked for by its number.
func (a *audit) settleDate(ctx context.Context, kind challenge.Kind, asked string) error {
	var numbered leaderboard.Description
	date, notADate := calendar.Parse(asked)
	if number, err := strconv.Atoi(asked); err == nil {
		a.right.Number = number
	}
	if a.right.Number != 0 {
		if err := a.server.get(ctx, fmt.Sprintf("/challenges/%s-%d", kind, a.right.Number), &numbered); err != nil {
			return err
		}
		if notADate != nil {
			date = numbered.Date
		} else if numbered.Date != date {
			a.fault("the challenge has number %d, which is that of %s", a.right.Number, numbered.Date)
		}
	} else if notADate != nil {
		return fmt.Errorf("%.24q is neither a date nor a number", asked)
	}
	c := challenge.Undealt(kind, date)
	a.right.ID, a.right.Kind, a.right.Date, a.right.OpensAt, a.right.ClosesAt = c.PublicID, kind, date, c.OpensAt, c.ClosesAt
	a.right.League, a.right.CreatedBy = "", nil
	if kind == challenge.Daily {
		a.right.Goal = engine.Clear
		// An operator chooses between two rule sets.
		if a.right.Rules != engine.ParentPair {
			a.right.Rules = engine.Classic
		}
	}
	return nil
}

func (a *audit) checkPar(ctx context.Context) (err error) {
	solution, solved := a.solutions[a.setup]
	if !solved {
		solution, err = (&solver.Solver{Budget: solver.ServerBudget}).Solve(ctx, a.setup.NewGame())
		a.solutions[a.setup] = solution
	}
	a.ParChecked = solution.Outcome != solver.Unknown
	if a.ParChecked && len(solution.Log) != a.right.Par {
		a.fault("par is given as %d, and the shortest win has %d moves", a.right.Par, len(solution.Log))
		a.right.Par = len(solution.Log)
	}
	return err
}
