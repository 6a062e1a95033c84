package coach

import (
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

func because(code string, cards ...engine.Card) why.Reason {
	return why.Reason{Code: code, Cards: cards}
}

// ReasonFor says what the chosen move does.
func (c *Coach) ReasonFor(move engine.Move) why.Reason {
	cards, next := move.Cards(), after(c.game, move)
	goal, earned := c.game.Goal(), next.Points()-c.game.Points()
	wanted := slices.IndexFunc(cards, func(card engine.Card) bool { return card.Rank() == goal.Rank() })
	switch {
	case wanted >= 0:
		return because(why.TakesGoalCard, cards[wanted])
	case goal.Points() != 0 && cards != nil && c.isJustForPoints(move, &next):
		return why.Reason{Code: why.EarnsPoints, Cards: cards, Count: earned}
	case c.isFreeKing(move):
		return because(why.FreeKing, cards...)
	case cards == nil && len(c.game.LegalMoves()) == 1:
		waste := c.game.CardsAt(c.game.Position().Waste)
		return because(why.OnlyMove, waste[max(0, len(waste)-1):]...)
	case cards == nil:
		return c.reasonToPass(move)
	case c.inPyramid(cards...) == 0:
		return c.reasonToDiscard(move)
	case c.inPyramid(cards...) == 2:
		return because(why.TwoAtOnce, cards...)
	}
	fromPile, fromPyramid := c.pileCardFirst(cards)
	if opened := next.Position().Open() &^ c.game.Position().Open(); opened != 0 {
		return because(why.Uncovers, append([]engine.Card{fromPyramid}, c.game.CardsAt(opened)...)...)
	}
	if fromPile == fromPyramid {
		return because(why.ClearsPiles, cards...)
	}
	return why.Reason{Code: why.TakesCard, Cards: []engine.Card{fromPyramid, fromPile}, Count: c.othersInStock(fromPile)}
}

// reasonToPass explains a draw or a reset by what is wrong with the most tempting removal.
// The coach would have taken that one if it were as good, so there is always something.
func (c *Coach) reasonToPass(turn engine.Move) why.Reason {
	removal := c.movesByAppeal()[0]
	against := c.ReasonAgainst(removal, Verdict{Better: engine.Log{turn}, Hopeless: !c.keepsHope(removal)})
	return why.Reason{Code: why.NothingWorthTaking, Cards: removal.Cards(), Against: &against}
}

// reasonToDiscard names the pair that a removal from the piles leads to, if it leads to one.
func (c *Coach) reasonToDiscard(removal engine.Move) why.Reason {
	if guesses := c.winnableGuesses(1); len(guesses) > 0 {
		if chain := c.passedOver(c.endingThrough(&guesses[0], removal).win); chain.Code == why.MissedChain {
			return chain
		}
	}
	return because(why.ClearsPiles, removal.Cards()...)
}

// isJustForPoints reports a removal that wins, clears a row or takes no card that
// every win must take.
func (c *Coach) isJustForPoints(removal engine.Move, next *engine.Game) bool {
	return next.Lacking() == 0 || next.Position().RowsCleared() > c.game.Position().RowsCleared() ||
		!slices.ContainsFunc(removal.Cards(), c.search.MustGo)
}

// pileCardFirst orders a pair's cards. It gives a king as both.
func (c *Coach) pileCardFirst(cards []engine.Card) (fromPile, fromPyramid engine.Card) {
	first, last := cards[0], cards[len(cards)-1]
	if c.inPyramid(first) == 1 {
		return last, first
	}
	return first, last
}

// ReasonAgainst explains a verdict. In each guess where the better line gains, its
// shortest win shows what the move made would have spoilt, and the cause that comes
// with the most gain is the reason.
func (c *Coach) ReasonAgainst(move engine.Move, found Verdict) why.Reason {
	var proof why.Proof
	if found.Hopeless {
		game := after(c.guess(0), move)
		c.search.Reorder(game.Deck())
		proof = c.search.Prove(game.Position(), move)
		if proof.Code != why.OutOfPasses {
			return why.Reason{Code: why.Loses, Proof: &proof}
		}
	}
	var reasons []why.Reason
	var gains []int
	for _, g := range c.winnableGuesses(manyGuesses) {
		with := c.endingThrough(&g, found.Better...)
		gain := c.endingThrough(&g, move).cost() - with.cost()
		if gain <= 0 {
			continue
		}
		reason := c.spoilt(move, with.win)
		i := slices.IndexFunc(reasons, func(r why.Reason) bool { return r.Code == reason.Code && slices.Equal(r.Cards, reason.Cards) })
		if i < 0 {
			i, reasons, gains = len(reasons), append(reasons, reason), append(gains, 0)
		}
		gains[i] += gain
	}
	if reasons == nil {
		// Only a hopeless move is faulted without a guess that shows why.
		return why.Reason{Code: why.Loses, Proof: &proof}
	}
	return reasons[slices.Index(gains, slices.Max(gains))]
}

// ReasonInHindsight explains a move that makes a shortest win longer, as if the stock lay face up.
func (c *Coach) ReasonInHindsight(move engine.Move, win engine.Log) why.Reason {
	seer := *c
	seer.seesAll = true
	return seer.spoilt(move, win)
}

// spoilt names the part of a win that a move made instead would rule out.
func (c *Coach) spoilt(move engine.Move, win engine.Log) why.Reason {
	cards := move.Cards()
	if cards == nil {
		return c.passedOver(win)
	}
	// A card that was wanted in the pyramid is the plainest to see, and one not yet drawn the least.
	var plainest why.Reason
	for i, later := range win {
		pair := later.Cards()
		if len(pair) < 2 || later == move {
			continue
		}
		for side := range cards {
			if cards[side] == pair[side] && (c.inPyramid(pair...) > 0 || c.inPyramid(cards...) > 0) {
				use := c.otherUse(pair[side], cards[1-side], pair[1-side], win, i)
				if c.inPyramid(pair[1-side]) == 1 {
					return use
				}
				if plainest.Code != why.KeepForPile {
					plainest = use
				}
			}
		}
	}
	switch hasGoal := c.game.Goal() != engine.Clear; {
	case plainest.Code != "":
		return plainest
	case hasGoal && !slices.Contains(win, move):
		return because(why.OffGoal, cards...)
	case !hasGoal && c.inPyramid(cards...) == 0:
		return because(why.NeedlessDiscard, cards...)
	}
	return because(why.WrongOrder, cards...)
}

// passedOver names what a win takes from the piles before it draws or resets.
func (c *Coach) passedOver(win engine.Log) why.Reason {
	reason := because(why.NeedlessDraw)
	for i, move := range win {
		cards := move.Cards()
		if cards == nil || slices.ContainsFunc(cards, c.isUnseen) {
			break
		}
		switch fromPiles := len(cards) - c.inPyramid(cards...); {
		case fromPiles == 1 && len(cards) == 2:
			return c.missed(move, win[:i])
		case fromPiles > 0 && reason.Code == why.NeedlessDraw:
			reason = because(why.MissedDiscard, cards...)
			if c.search.Counts(cards[0]) {
				reason.Code = why.MissedForGoal
			}
		case i == 0:
			reason.Cards = cards
		}
	}
	return reason
}

// missed explains a pair of a pile card and a pyramid card, which some removals lead to.
// Of those it names only the cards that lie on the two.
func (c *Coach) missed(pair engine.Move, before engine.Log) why.Reason {
	fromPile, fromPyramid := c.pileCardFirst(pair.Cards())
	cards := []engine.Card{fromPile, fromPyramid}
	if slices.Contains(c.game.LegalMoves(), pair) {
		return why.Reason{Code: why.MissedPair, Cards: cards, Count: c.othersInStock(fromPile)}
	}
	for _, move := range before {
		for _, card := range move.Cards() {
			if c.inPyramid(card) == 0 || c.search.Covers(card, fromPyramid) {
				cards = append(cards, card)
			}
		}
	}
	return because(why.MissedChain, cards...)
}

// otherUse explains a card that was paired with spent, where the move of a win at
// an index pairs it with wanted.
func (c *Coach) otherUse(card, spent, wanted engine.Card, win engine.Log, index int) why.Reason {
	switch {
	case c.isUnseen(wanted):
		return because(why.KeepForUnseen, append([]engine.Card{card}, c.unseenOfRank(wanted.Rank())...)...)
	case c.inPyramid(wanted) == 0:
		return because(why.KeepForPile, card, wanted)
	case c.inPyramid(card) == 1 && c.inPyramid(spent) == 0:
		return because(why.PairInPyramid, card, wanted)
	case index > 0:
		return because(why.KeepCard, card, wanted, spent)
	}
	for _, later := range win[1:] {
		for _, freed := range later.Cards() {
			if c.search.Covers(wanted, freed) && !c.search.Covers(spent, freed) {
				return because(why.BetterPartner, card, wanted, freed)
			}
		}
	}
	return because(why.KeepCard, card, wanted, spent)
}

func (c *Coach) isUnseen(card engine.Card) bool {
	deck := c.game.Deck()
	return !c.seesAll && slices.Contains(deck[engine.PyramidSize+c.seen():], card)
}

// unseenOfRank lists them by suit, which gives nothing of their order away.
func (c *Coach) unseenOfRank(rank int) (cards []engine.Card) {
	for card := range engine.Card(engine.DeckSize) {
		if card.Rank() == rank && c.isUnseen(card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// othersInStock counts the other cards of a card's rank that this pass has yet to
// draw. A player can tell that without knowing their order.
func (c *Coach) othersInStock(card engine.Card) (count int) {
	for _, other := range c.game.CardsAt(c.game.Position().Stock) {
		if other != card && other.Rank() == card.Rank() {
			count++
		}
	}
	return count
}
