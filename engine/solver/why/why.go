// Package why holds the solver's explanations: the [Proof] that a game is lost, and the
// [Reason] for or against a move. Each is a code and some cards, from which a program can
// make its own words, and each can put itself in English and in JSON. The JSON has the
// fields' names with a small first letter, but for Goal, and the English as "text".
package why

import (
	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/plainjson"
)

// Proof says why a position cannot be won.
type Proof struct {
	// Code is the form of the proof: [PartnersBehind], or one of those listed with it.
	Code string
	// Kinds is as few kinds of pair as prove the loss, each by its lower rank, and Cards
	// is their cards in the pyramid. These cannot all be paired, even with the whole
	// stock in reach and with every other card leaving as soon as it is open. In a
	// proof with no Kinds, the code says what Cards holds.
	Kinds []int
	Cards []engine.Card
	// Stuck, where the proof is that simple, is cards of one rank that have too few
	// partners: Reachable of them. The other partners are Blocked: each covers the
	// stuck cards or lies behind them, and so is never in play at the same time.
	Stuck, Blocked []engine.Card
	Reachable      int
	// InFront is those of Blocked that cover all the stuck cards, and Behind those that lie
	// behind them all. Any other lies between two of them.
	InFront, Behind []engine.Card
	// Needed is the partner of Stuck that the losing move took: one card, or none.
	Needed []engine.Card
	// Goal is the game's. Kinds prove its loss if the pyramid cards that it needs off
	// cannot all be paired.
	Goal engine.Goal
}

// The codes of a [Proof].
const (
	// PartnersBehind means that Stuck outnumber their Reachable partners, and the rest lie behind them.
	PartnersBehind = "partners_behind"
	// PartnersInFront is the same, but the Blocked partners cover the stuck cards.
	PartnersInFront = "partners_in_front"
	// PartnersInLine is the same, with some of each.
	PartnersInLine = "partners_in_line"
	// Deadlock means that some of Cards must pair with each other, and no order frees them all.
	Deadlock = "deadlock"
	// OutOfPasses means that no kinds prove it, but the passes left cannot bring up the partners.
	// Where the stock's order is known, Cards holds the needed card nearest the front that cannot come off,
	// or else those that are left of the goal's rank.
	OutOfPasses = "out_of_passes"
	// PyramidGone means that the pyramid's last card, which Cards holds, ended the game short of its goal.
	PyramidGone = "pyramid_gone"
	// TooFewPoints means that what can still come off earns too little. Cards holds the card
	// nearest the front that cannot come off with the whole stock in reach, if there is one.
	TooFewPoints = "too_few_points"
	// TooFewPartners means that the goal's cards in the piles can pair only with the pyramid,
	// which holds too few. Cards holds them, and their partners in the piles.
	TooFewPartners = "too_few_partners"
	// TooFewCards means that too few of a rank can come off for a goal that takes part of it,
	// even with the whole stock in reach. Cards holds those that are left.
	TooFewCards = "too_few_cards"
)

// MarshalJSON implements json.Marshaler.
func (p Proof) MarshalJSON() ([]byte, error) {
	return plainjson.Object{
		"code", p.Code, "kinds", plainjson.List(p.Kinds), "cards", plainjson.List(p.Cards),
		"stuck", plainjson.List(p.Stuck), "blocked", plainjson.List(p.Blocked), "reachable", p.Reachable,
		"needed", plainjson.List(p.Needed), "inFront", plainjson.List(p.InFront), "behind", plainjson.List(p.Behind), "text", p.String(),
	}.MarshalJSON()
}

// Reason says why a move is good, or was not.
type Reason struct {
	// Code is the form of the reason, and Cards and Count fill it in. The codes are
	// listed with [OnlyMove] and [Loses].
	Code  string
	Cards []engine.Card
	Count int
	// Proof comes with the code "loses".
	Proof *Proof
	// Against comes with "nothing_worth_taking", and is the reason not to take its Cards.
	Against *Reason
}

// The codes of a [Reason] for a move.
const (
	// OnlyMove means that nothing can come off. Cards holds the waste's top, if there is one.
	OnlyMove = "only_move"
	// FreeKing names a king that has to go anyway.
	FreeKing = "free_king"
	// ClearsPiles names a king or a pair that would probably be in the way.
	ClearsPiles = "clears_piles"
	// TwoAtOnce names two pyramid cards, which go for one move.
	TwoAtOnce = "two_at_once"
	// Uncovers names a card, and the one or two that taking it opens.
	Uncovers = "uncovers"
	// TakesCard names a pyramid card and its partner in the piles, with Count more of those in the stock.
	TakesCard = "takes_card"
	// NothingWorthTaking names a king or a pair that is better left, for the reason in Against.
	NothingWorthTaking = "nothing_worth_taking"
	// TakesGoalCard names a card of the goal's rank.
	TakesGoalCard = "takes_goal_card"
	// EarnsPoints names a king or a pair that earns Count points.
	EarnsPoints = "earns_points"
)

// The codes of a [Reason] against a move.
const (
	// Loses means that no order of the unseen cards wins after the move. See Proof.
	Loses = "loses"
	// MissedPair names a pile card and a pyramid card that the move passed, with Count more of
	// the first's rank in the stock.
	MissedPair = "missed_pair"
	// MissedChain names such a pair, and then the cards on them that could have been taken first.
	// A hint gives it for the first of those removals.
	MissedChain = "missed_chain"
	// MissedDiscard names a king or a pair that was left in the piles, though it was in the way.
	MissedDiscard = "missed_discard"
	// NeedlessDraw names a king or a pair with which the game could end without the stock.
	NeedlessDraw = "needless_draw"
	// NeedlessDiscard names a king or a pair that was taken from the piles, though it was not in the way.
	NeedlessDiscard = "needless_discard"
	// BetterPartner names three cards. The first belonged with the second, which opens the way to the third.
	BetterPartner = "better_partner"
	// KeepCard names three cards. The second needed the first more than the third did.
	KeepCard = "keep_card"
	// PairInPyramid names two pyramid cards that could have gone for one move.
	PairInPyramid = "pair_in_pyramid"
	// KeepForPile names two cards. The first was better kept to take the second off the piles.
	KeepForPile = "keep_for_pile"
	// KeepForUnseen names a card, and the unseen partners for one of which it was better kept.
	KeepForUnseen = "keep_for_unseen"
	// WrongOrder names a pair that could wait, where the better move could not.
	WrongOrder = "wrong_order"
	// Detour means that the move was taken back, which cost Count moves.
	Detour = "detour"
	// BadLuck means that the move lost only through the order of the unseen cards.
	BadLuck = "bad_luck"
	// MissedForGoal names a king or a pair that was left in the piles, though it counted for the goal.
	MissedForGoal = "missed_for_goal"
	// OffGoal names a king or a pair that was taken, though it did not count for the goal.
	OffGoal = "off_goal"
)

// MarshalJSON implements json.Marshaler.
func (r Reason) MarshalJSON() ([]byte, error) {
	return plainjson.Object{"code", r.Code, "cards", plainjson.List(r.Cards), "count", r.Count}.
		If(r.Proof != nil, "proof", r.Proof).
		If(r.Against != nil, "against", r.Against).
		With("text", r.String()).MarshalJSON()
}
