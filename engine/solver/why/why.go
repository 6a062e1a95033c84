// Package why holds the solver's explanations: the [Proof] that a game is lost, and the
// [Reason] for or against a move. Each is a code and some cards, from which a program can
// make its own words, and each can put itself in English and in JSON.
package why

import (
	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/plainjson"
)

// Proof says why a position cannot be won.
type Proof struct {
	// Code is the form of the proof. docs/inside/coach.md lists the codes.
	Code string
	// Kinds is as few kinds of pair as prove the loss, each by its lower rank, and Cards
	// is their cards in the pyramid. These cannot all be paired, even with the whole
	// stock in reach and with every other card leaving as soon as it is open.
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
	PartnersBehind  = "partners_behind"
	PartnersInFront = "partners_in_front"
	PartnersInLine  = "partners_in_line"
	Deadlock        = "deadlock"
	OutOfPasses     = "out_of_passes"
	PyramidGone     = "pyramid_gone"
	TooFewPoints    = "too_few_points"
	TooFewPartners  = "too_few_partners"
	TooFewCards     = "too_few_cards"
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
	// Code is the form of the reason, and Cards and Count fill it in. docs/inside/coach.md
	// lists the codes, each with its cards.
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
	OnlyMove           = "only_move"
	FreeKing           = "free_king"
	ClearsPiles        = "clears_piles"
	TwoAtOnce          = "two_at_once"
	Uncovers           = "uncovers"
	TakesCard          = "takes_card"
	NothingWorthTaking = "nothing_worth_taking"
	TakesGoalCard      = "takes_goal_card"
	EarnsPoints        = "earns_points"
)

// The codes of a [Reason] against a move.
const (
	Loses           = "loses"
	MissedPair      = "missed_pair"
	MissedChain     = "missed_chain"
	MissedDiscard   = "missed_discard"
	NeedlessDraw    = "needless_draw"
	NeedlessDiscard = "needless_discard"
	BetterPartner   = "better_partner"
	KeepCard        = "keep_card"
	PairInPyramid   = "pair_in_pyramid"
	KeepForPile     = "keep_for_pile"
	KeepForUnseen   = "keep_for_unseen"
	WrongOrder      = "wrong_order"
	Detour          = "detour"
	BadLuck         = "bad_luck"
	MissedForGoal   = "missed_for_goal"
	OffGoal         = "off_goal"
)

// MarshalJSON implements json.Marshaler.
func (r Reason) MarshalJSON() ([]byte, error) {
	return plainjson.Object{"code", r.Code, "cards", plainjson.List(r.Cards), "count", r.Count}.
		If(r.Proof != nil, "proof", r.Proof).
		If(r.Against != nil, "against", r.Against).
		With("text", r.String()).MarshalJSON()
}
