package why

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
)

const kingRank = 13

// String gives the proof in English.
func (p Proof) String() string {
	var upshot string
	if p.Goal != engine.Clear {
		upshot = " That puts the goal out of reach."
	}
	switch p.Code {
	case OutOfPasses:
		return "It could be won with the whole stock in reach, but the passes that are left cannot bring up the right cards in time."
	case PyramidGone:
		return "The pyramid's last card ended the game before the goal was reached."
	case TooFewPoints:
		return "The cards that can still come off do not earn enough to reach " + strconv.Itoa(p.Goal.Points()) + " points."
	case TooFewPartners:
		rank := p.Goal.Rank()
		return "The four " + rankPlural(rank) + " need all four " + rankPlural(kingRank-rank) +
			". Those in the stock and the waste can pair only with the pyramid, which holds too few."
	case TooFewCards:
		return "Too few " + rankPlural(p.Goal.Rank()) + " can come off, even with the whole stock in reach."
	case Deadlock:
		return p.deadlockInEnglish() + upshot
	case PartnersBehind, PartnersInFront, PartnersInLine:
		return p.stuckInEnglish() + upshot
	}
	return ""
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

func (p Proof) stuckInEnglish() string {
	rank := kingRank - p.Stuck[0].Rank()
	them := plural(len(p.Stuck), "it", "them")
	where := plural(len(p.Blocked), "lies", "lie")
	switch p.Code {
	case PartnersBehind:
		where += " behind " + them
	case PartnersInFront:
		where = plural(len(p.Blocked), "covers ", "cover ") + them
	default:
		where = "either " + plural(len(p.Blocked), "covers ", "cover ") + them + " or " + where + " behind " + them
	}
	blocked := plural(len(p.Blocked), rankNames[rank], rankPlural(rank)) + ", " + cardList(p.Blocked) + ", " + where + "."
	if p.Reachable > 0 {
		start := cardList(p.Stuck) + " need " + numberNames[len(p.Stuck)] + " " + rankPlural(rank) + " and can reach only " + numberNames[p.Reachable]
		if p.Needed != nil {
			start += " without " + cardList(p.Needed)
		}
		return start + ": the other " + blocked
	}
	if p.Needed != nil {
		return cardList(p.Stuck) + " needed " + cardList(p.Needed) + ": the only other " + blocked
	}
	return cardList(p.Stuck) + " can never be paired: the only " + blocked
}

// String gives the reason in English.
func (r Reason) String() string {
	if r.Proof != nil {
		return r.Proof.String()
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
		return "Nothing in play can come off."
	case FreeKing:
		return "{0} has to go anyway, and until then can only be in the way."
	case ClearsPiles:
		return cardList(r.Cards) + " would probably be in the way later, if left."
	case TwoAtOnce:
		return "{0} and {1} take two cards off the pyramid for one move."
	case Uncovers:
		return "Taking {0} uncovers " + cardList(r.Cards[1:]) + "."
	case TakesCard:
		return "{1} is in play now, and {0} is a good use for it."
	case NothingWorthTaking:
		return "What could come off now is better left for later."
	case TakesGoalCard:
		return "{0} is one of the cards that the goal asks for."
	case EarnsPoints:
		return "Taking " + cardList(r.Cards) + " earns " + strconv.Itoa(r.Count) + " points."
	case MissedForGoal:
		return cardList(r.Cards) + " could come off at once, on the quickest way to the goal."
	case OffGoal:
		return "Taking " + cardList(r.Cards) + " costs a move, and the goal is reached sooner without it."
	case MissedPair:
		if r.Count == 0 {
			return "{0} could take {1} off the pyramid, and the stock holds no other " + rankNames[r.Cards[0].Rank()] + "."
		}
		return "{0} could take {1} off the pyramid at once, with no wait for another " + rankNames[r.Cards[0].Rank()] + "."
	case MissedChain:
		return "With other cards taken off first, {0} can take {1} off the pyramid before any draw."
	case MissedDiscard:
		return cardList(r.Cards) + " could come off at once, and would be in the way later."
	case NeedlessDraw:
		return "The game can be finished without the stock."
	case NeedlessDiscard:
		return "Only the pyramid has to be cleared, and taking " + cardList(r.Cards) + " off does not help with that."
	case BetterPartner:
		return "{0} is better spent on {1}, which opens the way to {2}."
	case KeepCard:
		return "{0} is better kept for {1}."
	case PairInPyramid:
		return "{0} is better paired with {1}, which takes two cards off the pyramid for one move."
	case KeepForPile:
		return "{0} is better used to take {1} out of the way, off the stock or the waste."
	case KeepForUnseen:
		return "{0} is better kept for one of the " + rankPlural(kingRank-r.Cards[0].Rank()) + " not yet seen, which would otherwise stay in the waste."
	case WrongOrder:
		return "This pair can wait, and the better move cannot."
	case Detour:
		return strconv.Itoa(r.Count) + " moves went on trying this and taking it back."
	case BadLuck:
		return "This lost the game, but only through the order of cards that had not been seen."
	}
	return ""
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
