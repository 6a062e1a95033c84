package engine

import "strconv"

// IllegalMoveError explains a move that breaks a rule.
type IllegalMoveError struct {
	// At is the move's number in the log, from 1.
	At   int
	Move Move
	// Reason is a stable code: game_over, nothing_to_undo, stock_empty,
	// stock_not_empty, waste_empty, no_pass_left, not_a_king, wrong_sum, covered,
	// not_in_play, already_removed, card_unseen (see [Game.TurnedUp]), or
	// unknown_move for a value that is no move.
	Reason string
	// Why is the reason in words, such as "7s is still covered by 4d".
	Why string
}

func (e *IllegalMoveError) Error() string {
	return "move " + strconv.Itoa(e.At) + ", " + e.Move.String() + ": " + e.Why
}

type fault uint8

const (
	legal fault = iota
	unknownMove
	gameOver
	pyramidGone
	cardUnseen
	nothingToUndo
	stockEmpty
	stockNotEmpty
	wasteEmpty
	noPassLeft
	notAKing
	wrongSum
	covered
	notInPlay
	alreadyRemoved
)

// faults holds each fault's code, and its words where they name no card.
var faults = [...]struct{ code, why string }{
	unknownMove:    {"unknown_move", "that is not a move"},
	gameOver:       {"game_over", "the game is already won"},
	pyramidGone:    {"game_over", "the pyramid is gone, so only an undo or a restart is left"},
	cardUnseen:     {"card_unseen", "an unseen card has turned up, and must be named first"},
	nothingToUndo:  {"nothing_to_undo", "there is nothing to undo"},
	stockEmpty:     {"stock_empty", "the stock is empty"},
	stockNotEmpty:  {"stock_not_empty", "the stock still has cards to draw"},
	wasteEmpty:     {"waste_empty", "the waste is empty"},
	noPassLeft:     {"no_pass_left", "no pass through the stock is left"},
	notAKing:       {code: "not_a_king"},
	wrongSum:       {code: "wrong_sum"},
	covered:        {code: "covered"},
	notInPlay:      {code: "not_in_play"},
	alreadyRemoved: {code: "already_removed"},
}

func (g *Game) explain(move Move, reason fault) error {
	if err := g.Err(); err != nil {
		return err
	}
	why := faults[reason].why
	if why == "" {
		why = g.explainRemoval(move, reason)
	}
	return &IllegalMoveError{At: g.moves + 1, Move: move, Reason: faults[reason].code, Why: why}
}

func (g *Game) explainRemoval(move Move, reason fault) string {
	switch reason {
	case notAKing:
		return move.first().String() + " is not a king, so it needs a partner"
	case wrongSum:
		return "the pair sums to " + strconv.Itoa(move.first().Rank()+move.second().Rank()) + ", not 13"
	}
	card, under, _ := g.OutOfPlay(move)
	switch {
	case reason == covered:
		return card.String() + " is still covered by " + joinCards(under, " and ")
	case reason == alreadyRemoved:
		return card.String() + " is not in play: it has already been removed"
	case under != nil:
		return card.String() + " is not in play: it is in the waste, under " + under[0].String()
	}
	return card.String() + " is not in play: it is still in the stock"
}

// OutOfPlay finds the card that makes a removal illegal for the reason covered,
// not_in_play or already_removed, so that a program can word the refusal itself.
// It also gives what the card lies under: the pyramid cards that cover it, or
// the waste's top, or nothing for a card that is in the stock or gone. For any
// other move, found is false.
func (g *Game) OutOfPlay(move Move) (card Card, under []Card, found bool) {
	if !move.isRemoval() || g.ended() || g.TurnedUp() {
		return 0, nil, false
	}
	if _, reason := g.checkRemoval(move); reason != covered && reason != notInPlay && reason != alreadyRemoved {
		return 0, nil, false
	}
	card = move.first()
	var together uint64
	if move.isPair() {
		together = g.bit(card) | g.bit(move.second())
		if g.checkInPlay(card, together) == legal {
			card = move.second()
		}
	}
	switch bit := g.bit(card); {
	case g.now.Pyramid&bit != 0:
		under = g.CardsAt(g.blockers(card, together))
	case g.now.Waste&bit != 0:
		under = g.CardsAt(highestBit(g.now.Waste))
	}
	return card, under, true
}

// CardsAt returns the cards at a set of places, such as a pile of a [Position], in dealing order.
func (g *Game) CardsAt(places uint64) []Card {
	var cards []Card
	for ; places != 0; places &= places - 1 {
		cards = append(cards, g.setup.deck[lowestPlace(places)])
	}
	return cards
}
