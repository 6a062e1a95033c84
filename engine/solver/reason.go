package solver

import (
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
)

// Reason says why a move is good, or was not. Its Text method puts it in English.
type Reason struct {
	// Code is the form of the reason, and Cards and Count fill it in. docs/inside/coach.md
	// lists the codes, each with its cards.
	Code  string
	Cards []engine.Card
	Count int
	// Proof comes with the code "loses".
	Proof *Proof
}

// The codes of a [Reason] for a move.
const (
	onlyMove           = "only_move"
	freeKing           = "free_king"
	clearsPiles        = "clears_piles"
	twoAtOnce          = "two_at_once"
	uncovers           = "uncovers"
	takesCard          = "takes_card"
	nothingWorthTaking = "nothing_worth_taking"
	takesGoalCard      = "takes_goal_card"
	earnsPoints        = "earns_points"
)

// The codes of a [Reason] against a move.
const (
	loses           = "loses"
	missedPair      = "missed_pair"
	missedChain     = "missed_chain"
	missedDiscard   = "missed_discard"
	needlessDraw    = "needless_draw"
	needlessDiscard = "needless_discard"
	betterPartner   = "better_partner"
	keepCard        = "keep_card"
	pairInPyramid   = "pair_in_pyramid"
	keepForPile     = "keep_for_pile"
	keepForUnseen   = "keep_for_unseen"
	wrongOrder      = "wrong_order"
	detour          = "detour"
	badLuck         = "bad_luck"
	missedForGoal   = "missed_for_goal"
	offGoal         = "off_goal"
)

func because(code string, cards ...engine.Card) Reason { return Reason{Code: code, Cards: cards} }

// reasonFor says what the chosen move does.
func (c *coach) reasonFor(move engine.Move) Reason {
	cards, next := move.Cards(), after(c.game, move)
	goal, earned := c.game.Goal(), next.Points()-c.game.Points()
	wanted := slices.IndexFunc(cards, func(card engine.Card) bool { return card.Rank() == goal.Rank() })
	switch {
	case wanted >= 0:
		return because(takesGoalCard, cards[wanted])
	case goal.Points() != 0 && cards != nil && c.isJustForPoints(move, &next):
		return Reason{Code: earnsPoints, Cards: cards, Count: earned}
	case c.isFreeKing(move):
		return because(freeKing, cards...)
	case cards == nil && len(c.game.LegalMoves()) == 1:
		return because(onlyMove)
	case cards == nil:
		return because(nothingWorthTaking)
	case c.inPyramid(cards...) == 0:
		return because(clearsPiles, cards...)
	case c.inPyramid(cards...) == 2:
		return because(twoAtOnce, cards...)
	}
	fromPile, fromPyramid := c.pileCardFirst(cards)
	pyramid := pyramidSetOf(c.game.Position().Pyramid)
	if opened := (pyramid &^ c.search.setOf(fromPyramid)).open() &^ pyramid.open(); opened != 0 {
		return because(uncovers, append([]engine.Card{fromPyramid}, c.search.cardsAt(opened, 0)...)...)
	}
	if fromPile == fromPyramid {
		return because(clearsPiles, cards...)
	}
	return because(takesCard, fromPyramid, fromPile)
}

// isJustForPoints reports a removal that wins, clears a row or takes no card that
// every win must take.
func (c *coach) isJustForPoints(removal engine.Move, next *engine.Game) bool {
	return next.Lacking() == 0 || next.Position().RowsCleared() > c.game.Position().RowsCleared() ||
		!slices.ContainsFunc(removal.Cards(), c.mustGo)
}

// pileCardFirst orders a pair's cards. It gives a king as both.
func (c *coach) pileCardFirst(cards []engine.Card) (fromPile, fromPyramid engine.Card) {
	first, last := cards[0], cards[len(cards)-1]
	if c.inPyramid(first) == 1 {
		return last, first
	}
	return first, last
}

// reasonAgainst explains a verdict. In each guess where the better line gains, its
// shortest win shows what the move made would have spoilt, and the cause that comes
// with the most gain is the reason.
func (c *coach) reasonAgainst(move engine.Move, found verdict) Reason {
	var proof Proof
	if found.hopeless {
		game := after(c.guess(0), move)
		c.search.reorder(game.Deck())
		proof = c.search.prove(game.Position(), move)
		if proof.Code != outOfPasses {
			return Reason{Code: loses, Proof: &proof}
		}
	}
	var reasons []Reason
	var gains []int
	for _, g := range c.winnableGuesses(manyGuesses) {
		with := c.endingThrough(&g, found.better...)
		gain := c.endingThrough(&g, move).cost() - with.cost()
		if gain <= 0 {
			continue
		}
		reason := c.spoilt(move, with.win)
		i := slices.IndexFunc(reasons, func(r Reason) bool { return r.Code == reason.Code && slices.Equal(r.Cards, reason.Cards) })
		if i < 0 {
			i, reasons, gains = len(reasons), append(reasons, reason), append(gains, 0)
		}
		gains[i] += gain
	}
	if reasons == nil {
		// Only a hopeless move is faulted without a guess that shows why.
		return Reason{Code: loses, Proof: &proof}
	}
	return reasons[slices.Index(gains, slices.Max(gains))]
}

// spoilt names the part of a win that a move made instead would rule out.
func (c *coach) spoilt(move engine.Move, win engine.Log) Reason {
	cards := move.Cards()
	if cards == nil {
		return c.passedOver(win)
	}
	for i, later := range win {
		pair := later.Cards()
		if len(pair) < 2 || later == move {
			continue
		}
		for side := range cards {
			if cards[side] == pair[side] && (c.inPyramid(pair...) > 0 || c.inPyramid(cards...) > 0) {
				return c.otherUse(pair[side], cards[1-side], pair[1-side], win, i)
			}
		}
	}
	switch hasGoal := c.search.hasTargets(); {
	case hasGoal && !slices.Contains(win, move):
		return because(offGoal, cards...)
	case !hasGoal && c.inPyramid(cards...) == 0:
		return because(needlessDiscard, cards...)
	}
	return because(wrongOrder)
}

// passedOver names what a win takes from the piles before it draws or resets.
func (c *coach) passedOver(win engine.Log) Reason {
	reason := because(needlessDraw)
	for i, move := range win {
		cards := move.Cards()
		if cards == nil || slices.ContainsFunc(cards, c.isUnseen) {
			break
		}
		switch fromPiles := len(cards) - c.inPyramid(cards...); {
		case fromPiles == 1 && len(cards) == 2:
			fromPile, fromPyramid := c.pileCardFirst(cards)
			if i == 0 {
				return Reason{Code: missedPair, Cards: []engine.Card{fromPile, fromPyramid}, Count: c.othersInStock(fromPile)}
			}
			return because(missedChain, fromPile, fromPyramid)
		case fromPiles > 0 && reason.Code == needlessDraw:
			reason = because(missedDiscard, cards...)
			if c.search.counts(cards[0]) {
				reason.Code = missedForGoal
			}
		}
	}
	return reason
}

// otherUse explains a card that was paired with spent, where the move of a win at
// an index pairs it with wanted.
func (c *coach) otherUse(card, spent, wanted engine.Card, win engine.Log, index int) Reason {
	switch {
	case c.isUnseen(wanted):
		return because(keepForUnseen, card)
	case c.inPyramid(wanted) == 0:
		return because(keepForPile, card, wanted)
	case c.inPyramid(card) == 1 && c.inPyramid(spent) == 0:
		return because(pairInPyramid, card, wanted)
	case index > 0:
		return because(keepCard, card, wanted)
	}
	onlyBehindWanted := c.search.setOf(wanted).withCovered() &^ c.search.setOf(spent).withCovered()
	for _, later := range win[1:] {
		for _, freed := range later.Cards() {
			if c.search.setOf(freed)&onlyBehindWanted != 0 {
				return because(betterPartner, card, wanted, freed)
			}
		}
	}
	return because(keepCard, card, wanted)
}

func (c *coach) isUnseen(card engine.Card) bool {
	deck := c.game.Deck()
	return slices.Contains(deck[engine.PyramidSize+c.seen():], card)
}

// othersInStock counts the other cards of a card's rank that this pass has yet to
// draw. A player can tell that without knowing their order.
func (c *coach) othersInStock(card engine.Card) (count int) {
	for place, other := range c.game.Deck() {
		if c.game.Position().Stock>>place&1 != 0 && other != card && other.Rank() == card.Rank() {
			count++
		}
	}
	return count
}
