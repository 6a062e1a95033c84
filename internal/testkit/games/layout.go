package games

import (
	"math/rand/v2"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// SmallLayout lays a few cards out at random, with no regard to how play could have led there.
// It lists the cards that are gone.
func SmallLayout(rules engine.Rules, random *rand.Rand) engine.Layout {
	for {
		deck, layout := engine.Shuffle(random.Uint64()), engine.Layout{Pass: 1 + random.IntN(max(1, rules.Passes()))}
		left := deck[:]
		for wanted := 6 + random.IntN(16); len(left) > wanted; {
			layout.Gone, left = append(layout.Gone, left[0]), left[1:]
			rank := 13 - layout.Gone[len(layout.Gone)-1].Rank()
			if i := slices.IndexFunc(left, func(card engine.Card) bool { return card.Rank() == rank }); i >= 0 {
				layout.Gone, left = append(layout.Gone, left[i]), slices.Delete(left, i, i+1)
			}
		}
		random.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })

		position := engine.Position{Pyramid: 1<<engine.PyramidSize - 1}
		layout.Pyramid = make([]engine.Card, engine.PyramidSize)
		for range engine.PyramidSize - 1 - random.IntN(min(len(left), 10)) {
			place := random.IntN(engine.PyramidSize)
			for position.Open()>>place&1 == 0 {
				place = random.IntN(engine.PyramidSize)
			}
			position.Pyramid, layout.Pyramid[place] = position.Pyramid&^(1<<place), engine.Gone
		}
		for place, card := range layout.Pyramid {
			if card != engine.Gone {
				layout.Pyramid[place], left = left[0], left[1:]
			}
		}
		drawn := random.IntN(len(left) + 1)
		layout.Waste, layout.Stock = left[:drawn:drawn], left[drawn:]
		if _, err := engine.NewSetupAt(layout, rules, engine.Clear); err == nil {
			return layout
		}
	}
}
