package leaderboard_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// The model here knows people and the games that they sent, and nothing of how they are stored.

type contest struct {
	id, win string
	closes  time.Time
	// date is a daily's, and "" for the others.
	date         string
	amongFriends bool
}

type game struct {
	id            string
	arrival       int
	won, eligible bool
	// overPar is a win's.
	overPar int
}

// order is equal for a tie. Every resignation here is of a fresh deal.
func (g game) order() int {
	if g.won {
		return g.overPar
	}
	return 1000
}

func (g game) points() int {
	if g.won {
		return 40 - min(g.overPar, 30)
	}
	return 5
}

type person struct {
	apitest.Client
	name string
	// ids are those by which an operator can know them.
	ids                                            []string
	games                                          map[*contest][]game
	struck                                         map[*contest]bool
	member, unlisted, hidden, anonymous, isDeleted bool
}

// counted is the game that counts for a person, if one does.
func (p *person) counted(c *contest) (game, bool) {
	if len(p.games[c]) == 0 {
		return game{}, false
	}
	first := slices.MinFunc(p.games[c], func(a, b game) int { return cmp.Compare(a.arrival, b.arrival) })
	return first, first.eligible && !p.struck[c]
}

type season struct {
	world
	random   *rand.Rand
	contests []*contest
	people   []*person
	// owner keeps the league open, and never plays.
	owner          apitest.Client
	league, invite string
	story          []string
}

func newSeason(w world, seed uint64) *season {
	s := &season{world: w, random: rand.New(rand.NewPCG(seed, 0)), owner: w.NewPlayer("Owner")}
	made := s.owner.Post("/leagues", object{"name": "Breakfast"}).Want(201)
	s.league, s.invite = "/leagues/"+made.Text("id"), made.Text("inviteCode")
	friends := s.owner.Post("/challenges", object{"deal": 1, "closesAt": "2026-12-26T00:00:00Z"}).Want(201).Text("id")
	for _, id := range []string{"daily-2026-12-24", "daily-" + today, "bonus-" + today, friends} {
		told := w.Get("/challenges/" + id).Want(200)
		c := &contest{id: id, win: w.WinOf(id), closes: must(time.Parse(time.RFC3339, told.Text("closesAt"))), amongFriends: id == friends}
		if told.Text("kind") == "daily" {
			c.date = told.Text("date")
		}
		s.contests = append(s.contests, c)
	}
	return s
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (s *season) oneIn(n int) bool { return s.random.IntN(n) == 0 }

func (s *season) tell(format string, args ...any) {
	s.story = append(s.story, fmt.Sprintf(format, args...))
}

func (s *season) step() {
	living := slices.DeleteFunc(slices.Clone(s.people), func(p *person) bool { return p.isDeleted })
	if len(living) < 4 {
		p := &person{name: fmt.Sprint("P", len(s.story)), games: map[*contest][]game{}, struck: map[*contest]bool{}}
		p.Client = s.NewPlayer(p.name)
		p.ids, s.people = []string{p.ID}, append(s.people, p)
		s.tell("%s signs up", p.name)
		return
	}
	p, anyone, c := pick(s.random, living), pick(s.random, s.people), pick(s.random, s.contests)
	switch roll := s.random.IntN(100); {
	case roll < 50:
		s.upload(p, c)
	case roll < 62:
		s.joinOrLeave(p)
	case roll < 74:
		s.mergeInto(p, pick(s.random, living))
	case roll < 84:
		s.setStruck(anyone, c)
	case roll < 91:
		s.setUnlisted(anyone)
	case roll < 94:
		p.hidden = !p.hidden
		s.tell("%s is hidden: %v", p.name, p.hidden)
		s.check(s.Services.Moderation.SetHidden(s.t.Context(), pick(s.random, p.ids), p.hidden))
	case roll < 97:
		p.anonymous = !p.anonymous
		s.tell("%s is unnamed: %v", p.name, p.anonymous)
		p.Do(http.MethodPatch, "/me", object{"anonymous": p.anonymous}).Want(200)
	default:
		s.delete(p)
	}
}

func (s *season) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *season) upload(p *person, c *contest) {
	sent, assisted := game{arrival: len(s.story), won: !s.oneIn(3), overPar: 2 * s.random.IntN(3)}, s.oneIn(6)
	sent.eligible = s.Clock.Now().Before(c.closes) && (!assisted || c.amongFriends)
	body := object{"log": "D", "resign": true, "assisted": assisted}
	if sent.won {
		body["log"] = strings.Repeat("D U ", sent.overPar/2) + c.win
	}
	s.tell("%s sends %s %+v", p.name, c.id, sent)
	if reply := p.Post("/challenges/"+c.id+"/results", body); len(p.games[c]) == 0 {
		sent.id = reply.Want(201).Text("id")
		p.games[c] = []game{sent}
	}
}

func (s *season) joinOrLeave(p *person) {
	p.member = !p.member
	s.tell("%s is a member: %v", p.name, p.member)
	if p.member {
		p.Post("/leagues/join", object{"inviteCode": s.invite}).Want(200)
	} else {
		p.Delete(s.league + "/members/" + p.ID).Want(204)
	}
}

func (s *season) mergeInto(p, guest *person) {
	if p == guest {
		return
	}
	s.tell("%s merges into %s", guest.name, p.name)
	for merge(p.Client, guest.Client).Text("done") != "true" {
		s.tell("and goes on")
	}
	if s.oneIn(2) {
		guest.Delete("/me").Want(204)
	}
	for c, games := range guest.games {
		p.games[c], p.struck[c] = append(p.games[c], games...), p.struck[c] || guest.struck[c]
	}
	if len(guest.games) > 0 {
		p.ids = append(p.ids, guest.ids...)
	}
	p.member, p.unlisted = p.member || guest.member, p.unlisted || guest.unlisted
	p.hidden, p.anonymous = p.hidden || guest.hidden, p.anonymous || guest.anonymous
	s.people = slices.DeleteFunc(s.people, func(other *person) bool { return other == guest })
}

func (s *season) setStruck(p *person, c *contest) {
	if len(p.games[c]) > 0 {
		p.struck[c] = !p.struck[c]
		s.tell("%s is struck from %s: %v", p.name, c.id, p.struck[c])
		s.check(s.Services.Boards.SetStruck(s.t.Context(), pick(s.random, p.games[c]).id, p.struck[c]))
	}
}

func (s *season) setUnlisted(p *person) {
	if !p.isDeleted || len(p.games) > 0 {
		p.unlisted = !p.unlisted
		s.tell("%s is unlisted: %v", p.name, p.unlisted)
		must(s.Services.Moderation.SetUnlisted(s.t.Context(), pick(s.random, p.ids), p.unlisted))
	}
}

func (s *season) delete(p *person) {
	s.tell("%s is deleted", p.name)
	p.Delete("/me").Want(204)
	p.isDeleted, p.member = true, false
	maps.DeleteFunc(p.games, func(c *contest, _ []game) bool {
		_, counts := p.counted(c)
		return !counts
	})
}

// recount lists the ranks, names and outcomes of those people's games that count.
func (s *season) recount(c *contest, takesPart, isNameless func(*person) bool) []string {
	type row struct {
		game
		name string
	}
	var rows []row
	for _, p := range s.people {
		if counted, counts := p.counted(c); counts && takesPart(p) {
			rows = append(rows, row{counted, map[bool]string{false: p.name}[p.hidden || isNameless(p)]})
		}
	}
	slices.SortFunc(rows, func(a, b row) int { return cmp.Or(a.order()-b.order(), a.arrival-b.arrival) })
	var ranks, names, outcomes []string
	for _, r := range rows {
		rank := 1 + slices.IndexFunc(rows, func(other row) bool { return other.order() == r.order() })
		ranks, names = append(ranks, fmt.Sprint(rank)), append(names, r.name)
		outcomes = append(outcomes, map[bool]string{true: "won", false: "resigned"}[r.won])
	}
	return []string{
		"entries.#", fmt.Sprint(len(rows)), "entries.*.rank", strings.Join(ranks, " "),
		"entries.*.player.name", strings.Join(names, " "), "entries.*.outcome", strings.Join(outcomes, " "),
	}
}

func (s *season) compare() {
	// Past what an instance may reuse.
	s.Clock.Advance(time.Minute)
	points := map[string]int{s.owner.ID: 0}
	for _, c := range s.contests {
		want := s.recount(c, func(p *person) bool { return c.amongFriends || !p.unlisted }, func(p *person) bool { return p.anonymous || p.isDeleted })
		s.Get("/challenges/"+c.id+"/leaderboard?limit=100").Want(200, want...).Want(200, "players", want[1])
		if c.date == "" {
			continue
		}
		want = s.recount(c, func(p *person) bool { return p.member }, func(*person) bool { return false })
		s.owner.Get(s.league+"/daily/"+c.date).Want(200, want...)
		for _, p := range s.people {
			if counted, counts := p.counted(c); p.member {
				points[p.ID] += map[bool]int{true: counted.points()}[counts]
			}
		}
	}
	standings := s.owner.Get(s.league+"/standings/"+today).Want(200, "week.entries.#", fmt.Sprint(len(points)))
	for i := range len(points) {
		line := fmt.Sprint("week.entries.", i)
		own, rank := points[standings.Text(line+".player.id")], 1
		for _, other := range points {
			if other > own {
				rank++
			}
		}
		standings.Want(200, line+".points", fmt.Sprint(own), line+".rank", fmt.Sprint(rank))
	}
}

// checkLinks wants every game's id to lead to that game still, and a recount to find nothing.
func (s *season) checkLinks() {
	for _, c := range s.contests {
		for _, p := range s.people {
			counted, counts := p.counted(c)
			for _, sent := range p.games[c] {
				if !p.isDeleted || sent == counted {
					s.Get("/results/"+sent.id).Want(200, "ranked", fmt.Sprint(counts && sent == counted), "outcome", map[bool]string{true: "won", false: "resigned"}[sent.won])
				}
			}
		}
		if report := must(s.Services.Boards.Recount(s.t.Context(), c.id)); len(report.Repairs) > 0 {
			s.t.Errorf("a recount of %s made the repairs %q", c.id, report.Repairs)
		}
	}
}

func TestEveryBoardAndStandingIsARecountOfTheGames(t *testing.T) {
	seeds := uint64(4)
	if fixtures.Long() {
		seeds = 200
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := newWorld(t, storetest.Local(t))
			if seed%2 == 1 {
				w = w.deployed()
			}
			s := newSeason(w, seed)
			t.Cleanup(func() {
				if t.Failed() {
					t.Log(strings.Join(s.story, "\n"))
				}
			})
			for i := range 120 {
				// The first daily closes after 3 hours, and the second after 27.
				s.Clock.Advance(time.Duration(s.random.IntN(1+i/2)) * time.Minute)
				s.step()
				if i%4 == 3 {
					must(s.Services.Boards.SealClosed(t.Context()))
					s.compare()
				}
			}
			s.checkLinks()
		})
	}
}
