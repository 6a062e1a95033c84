package search

import "github.com/pyramid-daily/pyramid/engine"

// winsRelaxed decides whether the relaxed game can take off the pyramid cards that
// every win must. For clear with unlimited passes that is the real game's answer too,
// since draws bring up any card.
func (s *Search) winsRelaxed(position engine.Position) bool {
	s.visited.reset()
	return s.spend() && s.canClear(s.relax(position))
}

// canClear searches depth first, and stops at the first win.
func (s *Search) canClear(o relaxedPosition) bool {
	o = s.takeDebtFree(o)
	if o.pyramid()&s.must == 0 {
		return true
	}
	seen := s.visited.at(uint64(o))
	if *seen != 0 || !s.spend() {
		return false
	}
	*seen = 1
	pyramid := o.pyramid()
	for open := pyramid.open(); open != 0; open &= open - 1 {
		card := open.lowest()
		for others := s.partners(pyramid, card); others != 0; others &= others - 1 {
			if s.canClear(s.afterPyramidPair(o, card|others.lowest())) {
				return true
			}
		}
	}
	for open := pyramid.open(); open != 0; open &= open - 1 {
		if card := open.lowest(); s.stockHasPartner(o, s.rankOf(card)) && s.canClear(s.afterStockPair(o, card)) {
			return true
		}
	}
	return false
}

// takeDebtFree takes off every card whose kind has no debt, as each comes open. The
// stock has a partner for all of them, so no other card can need them.
func (b *layout) takeDebtFree(o relaxedPosition) relaxedPosition {
	var free pyramidSet
	for kind := range uint8(kinds) {
		cards := b.inPyramid[kind+1] | b.inPyramid[partnerOf(kind+1)]
		if o.debt(kind) != 0 {
			cards = 0
		}
		free |= cards
	}
	for cards := o.pyramid().open() & free; cards != 0; cards = o.pyramid().open() & free {
		o = b.afterStockPair(o, cards)
	}
	return o
}
