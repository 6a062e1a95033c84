// Package survey sums up the solutions of many deals: the share that can be won,
// and the spread of par.
package survey

import (
	"math"
	"slices"
)

// z95 is the normal deviate of a two-sided 95% interval.
const z95 = 1.959964

// Odds is the share of deals that can be won.
type Odds struct {
	Deals    int     `json:"deals"`
	Winnable int     `json:"winnable"`
	Share    float64 `json:"share"`
	// Low and High bound the share among all shuffles, with 95% confidence.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// NewOdds works out Wilson's score interval, which stays sound for a small
// sample and for a share near 0 or 1. There must be at least one deal.
func NewOdds(winnable, deals int) Odds {
	n := float64(deals)
	share, weight := float64(winnable)/n, z95*z95/n
	centre := (share + weight/2) / (1 + weight)
	margin := math.Sqrt(weight*share*(1-share)+weight*weight/4) / (1 + weight)
	return Odds{deals, winnable, share, max(0, centre-margin), min(1, centre+margin)}
}

// Spread describes the pars of the deals that can be won.
type Spread struct {
	Min           int     `json:"min"`
	LowerQuartile int     `json:"lowerQuartile"`
	Median        int     `json:"median"`
	UpperQuartile int     `json:"upperQuartile"`
	Max           int     `json:"max"`
	Mean          float64 `json:"mean"`
	// Counts lists the pars that occur, lowest first.
	Counts []Count `json:"counts"`
}

// Count is how many deals have one par.
type Count struct {
	Par   int `json:"par"`
	Deals int `json:"deals"`
}

// NewSpread returns nil for no pars. Quartiles are by nearest rank.
func NewSpread(pars []int) *Spread {
	if len(pars) == 0 {
		return nil
	}
	pars = slices.Sorted(slices.Values(pars))
	quartile := func(q int) int { return pars[(q*len(pars)-1)/4] }
	spread := &Spread{Min: pars[0], LowerQuartile: quartile(1), Median: quartile(2), UpperQuartile: quartile(3), Max: quartile(4)}
	total := 0
	for i, par := range pars {
		if i == 0 || par != pars[i-1] {
			spread.Counts = append(spread.Counts, Count{Par: par})
		}
		spread.Counts[len(spread.Counts)-1].Deals++
		total += par
	}
	spread.Mean = float64(total) / float64(len(pars))
	return spread
}
