package api

import (
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

func (s *server) createChallenge(r *request) (reply, error) {
	plan, err := readPlan(r)
	if err != nil {
		return reply{}, err
	}
	c, err := s.Challenges.Create(r.ctx, r.caller.Public(), plan)
	if err != nil {
		return reply{}, err
	}
	return created(s.Boards.DescribeToMaker(c, r.caller.Public())), nil
}

func (s *server) cancelEvent(r *request) (reply, error) {
	return noContent, s.Challenges.Cancel(r.ctx, r.caller.Public(), r.PathValue("id"))
}

var isIdempotencyKey = regexp.MustCompile(`^[ -~]{0,255}$`).MatchString

func readPlan(r *request) (plan challenge.Plan, err error) {
	var body struct {
		verify.Setup
		Random   bool   `json:"random"`
		Name     string `json:"name"`
		League   string `json:"league"`
		OpensAt  string `json:"opensAt"`
		ClosesAt string `json:"closesAt"`
	}
	if err := r.decode(&body); err != nil {
		return plan, err
	}
	if !verify.ExactlyOne(body.Deal != nil, body.Deck.Given(), body.Random) {
		return plan, problem.New(problem.BadRequest, `give exactly one of "deal", "deck" and "random": true`)
	}
	rules, goal, err := body.Terms()
	if err != nil {
		return plan, err
	}
	plan = challenge.Plan{Rules: rules, Goal: goal, Name: body.Name, LeagueID: body.League, Key: r.Header.Get("Idempotency-Key")}
	if !isIdempotencyKey(plan.Key) {
		return plan, problem.New(problem.BadRequest, "an Idempotency-Key is at most 255 characters of printable ASCII")
	}
	if !body.Random {
		setup, err := body.Read()
		if err != nil {
			return plan, err
		}
		plan.Deck = new(setup.Deck())
	}
	if body.Deal != nil {
		plan.Deal = int(*body.Deal)
	}
	plan.OpensAt, err = readInstant("opensAt", body.OpensAt)
	if err == nil {
		plan.ClosesAt, err = readInstant("closesAt", body.ClosesAt)
	}
	return plan, err
}

// readInstant gives the zero time for a field that was left out.
func readInstant(field, text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	instant, err := time.Parse(time.RFC3339, text)
	if err != nil || instant.Unix() < 0 {
		return instant, problem.New(problem.BadRequest, "%q must be a time with its zone, like 2026-12-25T18:00:00Z, and %.40q is not", field, text)
	}
	return instant, nil
}

func (s *server) describeChallenge(r *request) (reply, error) {
	return s.aboutChallenge(r, challenge.ItsDescription, settledReplies, func(c challenge.Challenge) (any, error) {
		return s.Boards.Describe(r.ctx, c, r.caller.ID)
	})
}

func (s *server) ownChallenges(r *request) (reply, error) {
	return s.listChallenges(r, func(page leaderboard.Page) (challenge.List, error) {
		list, isGone, err := s.Challenges.OfPlayer(r.ctx, r.caller.ID, page.After, page.Limit)
		list.Challenges = slices.DeleteFunc(list.Challenges, isGone)
		return list, err
	})
}

func (s *server) leagueChallenges(r *request) (reply, error) {
	return s.listChallenges(r, func(page leaderboard.Page) (challenge.List, error) {
		return s.Challenges.OfLeague(r.ctx, r.reader(), r.PathValue("id"), page.After, page.Limit)
	})
}

func (s *server) listChallenges(r *request, read func(leaderboard.Page) (challenge.List, error)) (reply, error) {
	listName := "challenges" + r.PathValue("id")
	page, err := r.page(listName)
	if err != nil {
		return reply{}, err
	}
	list, err := read(page)
	if err != nil {
		return reply{}, err
	}
	overviews, err := s.Boards.Overviews(r.ctx, list.Challenges, r.caller.Public())
	for _, overview := range overviews {
		if overview.Result != nil {
			overview.Result.Log = nil
		}
	}
	return ok(struct {
		Entries []leaderboard.Overview `json:"entries"`
		Next    string                 `json:"next,omitempty"`
	}{overviews, encodeCursor(listName, list.Next)}), err
}

func (s *server) numberedDeal(r *request) (reply, error) {
	number, err := strconv.Atoi(r.PathValue("n"))
	if err != nil || number < 1 || number > engine.MaxDeal {
		return reply{}, problem.New(problem.NotFound, "there is no deal %.24q: deals run from 1 to %d", r.PathValue("n"), engine.MaxDeal)
	}
	var query struct {
		Rules string `json:"rules"`
		Goal  string `json:"goal"`
	}
	if err := r.decodeQuery(&query); err != nil {
		return reply{}, err
	}
	game, err := verify.Setup{Deal: new(verify.DealNumber(number)), Rules: query.Rules, Goal: query.Goal}.Read()
	if err != nil {
		return reply{}, err
	}
	win, err := challenge.Solve(r.ctx, game)
	return reply{status: http.StatusOK, cache: "public, max-age=86400", body: struct {
		Deal     int          `json:"deal"`
		Rules    engine.Rules `json:"rules"`
		Goal     engine.Goal  `json:"goal"`
		Deck     engine.Deck  `json:"deck"`
		Winnable bool         `json:"winnable"`
		Par      int          `json:"par"`
	}{number, game.Rules(), game.Goal(), game.Deck(), len(win) > 0, len(win)}}, err
}
