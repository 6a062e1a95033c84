package why

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
)

const kingRank = 13

// String gives the proof in English.
func (p Proof) String() string { return p.inEnglish("needed") }

// inEnglish takes the verb for a losing move that was made, or for one that is still on offer.
func (p Proof) inEnglish(needed string) string {
	var upshot string
	if p.Goal != engine.Clear {
		upshot = " That puts the goal out of reach."
	}
	switch p.Code {
	case OutOfPasses:
		return p.shortfallInEnglish() + "The passes that are left cannot bring up the right cards in time."
	case PyramidGone:
		return cardList(p.Cards) + " is the pyramid's last card, so taking it ends the game before the goal is reached."
	case TooFewPoints:
		return p.shortfallInEnglish() + "The cards that can still come off do not earn enough to reach " + strconv.Itoa(p.Goal.Points()) + " points."
	case TooFewPartners:
		rank := p.Goal.Rank()
		return "The four " + rankPlural(rank) + " need all four " + rankPlural(kingRank-rank) +
			". The pyramid has too few partners for " + cardList(p.Cards) + ", and the stock and the waste cannot pair with each other."
	case TooFewCards:
		return p.shortfallInEnglish() + "That is so even with the whole stock in reach."
	case Deadlock:
		return p.deadlockInEnglish() + upshot
	case PartnersBehind, PartnersInFront, PartnersInLine:
		return p.stuckInEnglish(needed) + upshot
	}
	return ""
}

// shortfallInEnglish tells of the cards of a proof with no kinds, as a sentence to go before another.
func (p Proof) shortfallInEnglish() string {
	switch len(p.Cards) {
	case 0:
		return ""
	case 1:
		return cardList(p.Cards) + " can never come off. "
	}
	return "The goal needs more of " + cardList(p.Cards) + " than can still come off. "
}

func (p Proof) deadlockInEnglish() string {
	var ranks []string
	var cards []engine.Card
	for _, kind := range p.Kinds {
		for _, rank := range []int{kind, kingRank - kind} {
			ranks = append(ranks, rankPlural(rank))
			cards = append(cards, slices.DeleteFunc(slices.Clone(p.Cards), func(c engine.Card) bool { return c.Rank() != rank })...)
		}
	}
	return "The stock and the waste hold too few " + listOf(ranks) + ", so some of " + cardList(cards) +
		" must pair with each other. But they cover one another, and no order frees them all."
}

func (p Proof) stuckInEnglish(needed string) string {
	rank := kingRank - p.Stuck[0].Rank()
	switch {
	case p.Reachable > 0:
		start := cardList(p.Stuck) + " need " + numberNames[len(p.Stuck)] + " " + rankPlural(rank) + " and can reach only " + numberNames[p.Reachable]
		if p.Needed != nil {
			start += " without " + cardList(p.Needed)
		}
		return start + ": " + p.partnersInEnglish("the other")
	case p.Needed != nil:
		return cardList(p.Stuck) + " " + plural(len(p.Stuck), needed, strings.TrimSuffix(needed, "s")) + " " + cardList(p.Needed) + ": " + p.partnersInEnglish("the only other")
	}
	return cardList(p.Stuck) + " can never be paired: " + p.partnersInEnglish("the only")
}

// partnersInEnglish says where each blocked partner lies.
func (p Proof) partnersInEnglish(which string) string {
	between := slices.DeleteFunc(slices.Clone(p.Blocked), func(c engine.Card) bool { return slices.Contains(p.InFront, c) || slices.Contains(p.Behind, c) })
	rank, them := kingRank-p.Stuck[0].Rank(), plural(len(p.Stuck), " it", " them")
	var clauses []string
	for i, cards := range [][]engine.Card{p.InFront, between, p.Behind} {
		where := plural(len(cards), []string{"covers", "lies between", "lies behind"}[i], []string{"cover", "lie between", "lie behind"}[i]) + them
		if len(cards) == len(p.Blocked) {
			return which + " " + plural(len(cards), rankNames[rank], rankPlural(rank)) + ", " + cardList(cards) + ", " + where + "."
		}
		if len(cards) > 0 {
			clauses = append(clauses, cardList(cards)+" "+where)
		}
	}
	return "of " + which + " " + rankPlural(rank) + ", " + strings.Join(clauses, ", and ") + "."
}

// String gives the reason in English.
func (r Reason) String() string {
	switch {
	case r.Proof != nil:
		return r.Proof.String()
	case r.Against != nil && r.Against.Proof != nil:
		return "Taking " + cardList(r.Cards) + " would lose. " + r.Against.Proof.inEnglish("needs")
	case r.Against != nil:
		return "Leave " + cardList(r.Cards) + ". " + r.Against.String()
	}
	text := r.sentence()
	for i, card := range r.Cards {
		text = strings.ReplaceAll(text, "{"+strconv.Itoa(i)+"}", cardName(card))
	}
	return text
}

// sentence has {0} for the first card, and so on.
func (r Reason) sentence() string {
	switch r.Code {
	case OnlyMove:
		if len(r.Cards) == 0 {
			return "No two open cards make 13."
		}
		return "{0} has no open partner, and no other two cards make 13."
	case FreeKing:
		return "{0} needs no partner and has to go, so taking it now costs nothing."
	case ClearsPiles, MissedDiscard:
		return "If left, " + cardList(r.Cards) + " would block the waste and cost draws."
	case TwoAtOnce:
		return "{0} and {1} take two cards off the pyramid for one move."
	case Uncovers:
		return "Taking {0} uncovers " + cardList(r.Cards[1:]) + "."
	case TakesCard:
		return r.partnerAtHand("{1}", "{0}", r.Cards[1].Rank())
	case TakesGoalCard:
		return "{0} is one of the cards that the goal asks for."
	case EarnsPoints:
		return "Taking " + cardList(r.Cards) + " earns " + strconv.Itoa(r.Count) + " points."
	case MissedForGoal:
		return cardList(r.Cards) + " could come off at once, on the quickest way to the goal."
	case OffGoal:
		return "Taking " + cardList(r.Cards) + " costs a move, and the goal is reached sooner without it."
	case MissedPair:
		return r.partnerAtHand("{0}", "{1}", r.Cards[0].Rank())
	case MissedChain:
		return "With " + cardList(r.Cards[2:]) + " off first, {0} can take {1} before any draw."
	case NeedlessDraw:
		return "Starting with " + cardList(r.Cards) + ", the game can be finished with no more draws."
	case NeedlessDiscard:
		return "Only the pyramid has to go, so taking " + cardList(r.Cards) + " costs a move and saves none."
	case BetterPartner:
		return "{0} is better spent on {1}, which opens the way to {2}."
	case KeepCard:
		return "{1} needs {0} more than {2} does: it would wait longer for another " + rankNames[r.Cards[0].Rank()] + "."
	case PairInPyramid:
		return "{0} is better paired with {1}, which takes two cards off the pyramid for one move."
	case KeepForPile:
		return "{0} can take {1}, which would otherwise block the waste."
	case KeepForUnseen:
		return cardList(r.Cards[1:]) + plural(len(r.Cards[1:]), " is", " are") + " still to come, and without {0} would block the waste."
	case WrongOrder:
		return cardList(r.Cards) + " can come off later, and " + plural(len(r.Cards), "taking it", "taking them") + " now spoils the order of the other pairs."
	case Detour:
		return strconv.Itoa(r.Count) + " moves went on trying this and taking it back."
	case BadLuck:
		return "This lost the game, but only through the order of cards that had not been seen."
	}
	return ""
}

func (r Reason) partnerAtHand(fromPile, fromPyramid string, rank int) string {
	if r.Count == 0 {
		return fromPile + " can take " + fromPyramid + " now, and the stock holds no other " + rankNames[rank] + "."
	}
	return fromPile + " can take " + fromPyramid + " now, with no wait for another " + rankNames[rank] + "."
}

var (
	rankNames   = [...]string{1: "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"}
	numberNames = [...]string{1: "one", "two", "three", "four"}
)

func rankPlural(rank int) string {
	if rank == 6 {
		return "sixes"
	}
	return rankNames[rank] + "s"
}

func plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

// cardName uses the suit's sign, since "As" and "Ah" read as words in a sentence.
func cardName(card engine.Card) string {
	return strings.Replace(card.String()[:1], "T", "10", 1) + [...]string{"♣", "♦", "♥", "♠"}[card.Suit()]
}

func cardList(cards []engine.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = cardName(card)
	}
	return listOf(names)
}

func listOf(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
