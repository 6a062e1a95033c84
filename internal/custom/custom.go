// Package custom keeps the challenges that players make: those between friends,
// and leagues' events. Their results and boards are package challenge's.
package custom

import (
	"context"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const keptChallenges = 4096

// ErrNoSuchChallenge is the one refusal for an id, whether it is wrong or the reader may not use it.
var ErrNoSuchChallenge = problem.New(problem.NotFound, "there is no such challenge, or it is an event of a league that you are not in")

// Config is what a Service needs.
type Config struct {
	Table      store.Table
	Challenges *leaderboard.Service
	Leagues    *league.Service
	Limiter    limit.Limiter
}

// Service keeps the challenges that players make.
type Service struct {
	Config
	// known spares an upload the reading of its challenge. What is played never
	// changes, but the maker and the name can; see [Service.Latest].
	known *lru.Cache[leaderboard.ID, leaderboard.Challenge]
	// solving admits one search at a time, which bounds memory.
	solving chan struct{}
}

// New makes a Service.
func New(config Config) *Service {
	// lru.New fails only for a size below 1.
	known, _ := lru.New[leaderboard.ID, leaderboard.Challenge](keptChallenges)
	return &Service{Config: config, known: known, solving: make(chan struct{}, 1)}
}

// ParseID reads a [leaderboard.ID] of this package's from its text, as a result's id holds it.
func ParseID(text string) (id leaderboard.ID, ok bool) {
	name, ok := strings.CutPrefix(text, series+"-")
	return leaderboard.ID{Series: series, Name: name}, ok && isName.MatchString(name)
}

// Load returns a challenge, whoever is asking and whether or not it has opened.
func (s *Service) Load(ctx context.Context, id leaderboard.ID) (leaderboard.Challenge, error) {
	if c, found := s.known.Get(id); found {
		return c, nil
	}
	return s.Latest(ctx, id)
}

// Latest is [Service.Load] with the maker and the name as they are now, after any
// merge or deletion.
func (s *Service) Latest(ctx context.Context, id leaderboard.ID) (leaderboard.Challenge, error) {
	record, err := store.Load[storedChallenge](ctx, s.Table, challengeKey(id.Name))
	if err != nil {
		return leaderboard.Challenge{}, err
	}
	if !record.Exists() {
		return leaderboard.Challenge{}, ErrNoSuchChallenge
	}
	c := record.Value.challenge()
	s.known.Add(id, c)
	return c, nil
}

// Admit refuses a league's event to a reader who is outside the league.
func (s *Service) Admit(ctx context.Context, c leaderboard.Challenge, reader league.Reader) error {
	if c.Kind != leaderboard.Event {
		return nil
	}
	_, err := s.Leagues.Admit(ctx, reader, c.LeagueID)
	if problem.Is(err, problem.NotFound) || problem.Is(err, problem.Unauthorized) {
		return ErrNoSuchChallenge
	}
	return err
}
