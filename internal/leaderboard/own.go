package leaderboard

import (
	"context"
	"regexp"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// OwnResult returns a player's result, with its log.
func (s *Service) OwnResult(ctx context.Context, c challenge.Challenge, who player.Public) (Result, error) {
	own, err := s.loadOwn(ctx, c, who.ID)
	if err != nil {
		return Result{}, err
	}
	result, err := s.rank(ctx, c, who, own)
	result.Log = &own.Log
	return result, err
}

// OwnFacts is [Service.OwnResult] without the log or a place among the others, and so reads no counters.
func (s *Service) OwnFacts(ctx context.Context, c challenge.Challenge, who player.Public) (Result, error) {
	own, err := s.loadOwn(ctx, c, who.ID)
	if err != nil {
		return Result{}, err
	}
	result := own.view(c, who, nil)
	result.Rank, result.Beaten = 0, nil
	return result, nil
}

func (s *Service) loadOwn(ctx context.Context, c challenge.Challenge, playerID string) (storedResult, error) {
	record, err := store.Load[storedResult](ctx, s.Table, resultKey(c.ID, playerID))
	if err == nil && (!record.Exists() || record.Value.MovedTo != "") {
		err = problem.New(problem.NotFound, "you have no result for %s", c)
	}
	return record.Value, err
}

// OwnResults returns a page of a player's dailies or bonuses with their logs, newest
// first, and the position of the next page if there is one.
func (s *Service) OwnResults(ctx context.Context, series string, who player.Public, page Page) (_ []Result, next string, _ error) {
	if _, _, isDate := (challenge.ID{Name: page.After}).Dated(); page.After != "" && !isDate {
		return nil, "", problem.ErrBadCursor
	}
	return s.ownPage(ctx, resultPrefix(series), who, page)
}

var asidePosition = regexp.MustCompile(`^([0-9a-z-]{1,32}#[0-9a-z]{16})?$`)

// SetAside is [Service.OwnResults] for the games of every kind that gave way in a merge.
func (s *Service) SetAside(ctx context.Context, who player.Public, page Page) (_ []Result, next string, _ error) {
	if !asidePosition.MatchString(page.After) {
		return nil, "", problem.ErrBadCursor
	}
	return s.ownPage(ctx, asidePrefix, who, page)
}

func (s *Service) ownPage(ctx context.Context, prefix string, who player.Public, page Page) (results []Result, next string, err error) {
	selected := player.Range(who.ID, prefix)
	selected.Backward, selected.Limit = true, page.Limit+1
	if page.After != "" {
		selected.After = prefix + page.After
	}
	records, err := store.List[storedResult](ctx, s.Table, selected)
	if err != nil {
		return nil, "", err
	}
	if len(records) > page.Limit {
		records = records[:page.Limit]
		next = strings.TrimPrefix(records[page.Limit-1].Key.Sort, prefix)
	}
	var all []holding
	for _, record := range records {
		if record.Value.MovedTo == "" {
			all = append(all, holding{idOfResult(record.Key), record.Value})
		}
	}
	challenges, err := s.challengesOf(ctx, all)
	if err != nil {
		return nil, "", err
	}
	tallies, err := s.talliesOf(ctx, challenges)
	results = make([]Result, len(all))
	for i, held := range all {
		results[i] = held.view(challenges[i], who, s.countsWith(tallies[i], held.storedResult))
		results[i].Log = &held.Log
	}
	return results, next, err
}

// holding is what a player has for one challenge: a result, or a pointer.
type holding struct {
	id challenge.ID
	storedResult
}

// holdings lists a player's for every kind of challenge, without their logs.
func (s *Service) holdings(ctx context.Context, playerID string) (all []holding, err error) {
	err = store.EachPage(ctx, s.Table, player.Range(playerID, anyResultPrefix), func(page []store.Record[storedResult]) error {
		for _, record := range page {
			record.Value.Log = ""
			all = append(all, holding{idOfResult(record.Key), record.Value})
		}
		return nil
	})
	return all, err
}

func (s *Service) challengesOf(ctx context.Context, all []holding) ([]challenge.Challenge, error) {
	ids := make([]challenge.ID, len(all))
	for i, held := range all {
		ids[i] = held.id
	}
	return s.Challenges.Stored(ctx, ids...)
}

// Forget removes a player's games that do not count. Ranked ones stay, so that the
// boards can still be checked. So does what a merge left of a guest's, which links
// that were shared depend on.
func (s *Service) Forget(ctx context.Context, playerID string) error {
	if err := store.EraseWhere(ctx, s.Table, player.Range(playerID, asidePrefix), func(struct{}) bool { return true }); err != nil {
		return err
	}
	return store.EraseWhere(ctx, s.Table, player.Range(playerID, anyResultPrefix), func(result storedResult) bool {
		return !result.ranked() && !result.mergedAway()
	})
}
