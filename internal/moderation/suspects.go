package moderation

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// parChance is how often a very good player makes par without seeing the
	// stock. The coach does a little better; docs/playing/fair-play.md has what that costs.
	parChance = 0.25
	// RecentDays is how far back results count.
	RecentDays = 60
	// DefaultOdds lists a player after ten pars in a row.
	DefaultOdds = 1_000_000
)

// Run is a player's latest results, as far back as makes them the least likely.
type Run struct {
	Results int `json:"results"`
	AtPar   int `json:"atPar"`
	// OneIn gives the odds against so many pars in so many results, for a very good blind player.
	OneIn float64 `json:"oneIn"`
}

// Suspect is a player whose results luck can hardly explain.
type Suspect struct {
	PlayerID string `json:"playerId"`
	Name     string `json:"name"`
	Run
}

type parMark struct {
	date  calendar.Date
	atPar bool
}

// Suspects lists the players whose recent dailies are rarer than one in the given
// number, the rarest first. It leaves out those who are unlisted or deleted.
func (s *Service) Suspects(ctx context.Context, oneIn float64) ([]Suspect, error) {
	marks, oldest := map[string][]parMark{}, s.Calendar.Today()-RecentDays+1
	err := s.Table.Each(ctx, func(item store.Item) error {
		result, counts, err := leaderboard.CountedIn(item)
		if counts && result.Series == challenge.DailySeries && result.Date >= oldest && result.Ranked {
			marks[result.PlayerID] = append(marks[result.PlayerID], parMark{result.Date, result.Medal() == leaderboard.Perfect})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	runs := map[string]Run{}
	for playerID, own := range marks {
		slices.SortFunc(own, func(a, b parMark) int { return cmp.Compare(a.date, b.date) })
		if run := leastLikelyRun(own); run.OneIn >= oneIn {
			runs[playerID] = run
		}
	}
	players, err := s.Players.LookupForOperator(ctx, slices.Sorted(maps.Keys(runs))...)
	suspects := []Suspect{}
	for _, who := range players {
		if who.Exists && !who.Unlisted {
			suspects = append(suspects, Suspect{who.ID, who.Name, runs[who.ID]})
		}
	}
	slices.SortStableFunc(suspects, func(a, b Suspect) int { return cmp.Compare(b.OneIn, a.OneIn) })
	return suspects, err
}

// leastLikelyRun tries every run that ends with the last result, so that months of
// honest play do not hide a player who has just taken up a solver.
func leastLikelyRun(oldestFirst []parMark) Run {
	rarest, atPar := Run{OneIn: 1}, 0
	for i, mark := range slices.Backward(oldestFirst) {
		if !mark.atPar {
			continue
		}
		atPar++
		results := len(oldestFirst) - i
		if oneIn := math.Round(1 / chanceOfAtLeast(atPar, results)); oneIn > rarest.OneIn {
			rarest = Run{results, atPar, oneIn}
		}
	}
	return rarest
}

// chanceOfAtLeast sums the binomial distribution's tail, from its far end.
func chanceOfAtLeast(pars, results int) (chance float64) {
	exactly := math.Pow(parChance, float64(results))
	for n := results; n >= pars; n-- {
		chance += exactly
		exactly *= float64(n) / float64(results-n+1) * (1 - parChance) / parChance
	}
	return chance
}
