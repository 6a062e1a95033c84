// Package drill makes exercises that teach a player to see traps.
//
// A [Drill] is a classic position that can still be won, and a pair on offer there. The pair
// is a trap if taking it loses the game. docs/inside/coach.md explains how they are made.
package drill

import (
	"context"
	"slices"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/plainjson"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Patterns lists the ways in which a classic game is lost, the easiest to see first. Each
// is the code of a [why.Proof].
func Patterns() []string {
	return []string{why.PartnersBehind, why.PartnersInFront, why.PartnersInLine, why.Deadlock}
}

// Levels is the highest level. The lowest is 1.
const Levels = 5

// mostCards holds, for each level, the most cards in its pyramids.
var mostCards = [Levels + 1]int{0, 11, 15, 19, 23, engine.PyramidSize}

func levelOf(game *engine.Game) int {
	level, _ := slices.BinarySearch(mostCards[:], game.CardsLeft())
	return level
}

// Drill asks whether a pair is safe to take.
type Drill struct {
	// Log leads from the deal of Deck to the position, where Move is on offer.
	Deck engine.Deck
	Log  engine.Log
	Move engine.Move
	Trap bool
	// Level rises with the cards in the pyramid.
	Level int
	// Pattern is the trap's, or that of the trap which a safe pair resembles.
	Pattern string
	// Why proves a trap, and Strands is the pyramid cards that it leaves short of partners.
	Why     why.Proof
	Strands []engine.Card
	// Pairs, for a safe pair, is how a win then takes off the cards that looked stranded.
	Pairs engine.Log
}

// MarshalJSON implements json.Marshaler. It gives a line of "pyramid drills".
func (d Drill) MarshalJSON() ([]byte, error) { return d.fields().MarshalJSON() }

func (d Drill) fields() plainjson.Object {
	return plainjson.Object{"deck", d.Deck.String(), "log", d.Log, "move", d.Move, "trap", d.Trap, "level", d.Level, "pattern", d.Pattern}.
		If(d.Trap, "why", d.Why, "strands", plainjson.List(d.Strands)).
		If(!d.Trap, "pairs", plainjson.List(d.Pairs))
}

// FromLoss makes a drill of the move that lost a game. It finds none if no move did, or if
// the game was not a whole deal to clear under classic rules.
func FromLoss(ctx context.Context, s *solver.Solver, setup engine.Setup, log engine.Log) (drill Drill, found bool, err error) {
	if classic, err := engine.NewSetup(setup.Deck(), engine.Classic, engine.Clear); err != nil || setup != classic {
		return Drill{}, false, err
	}
	loss, err := s.Loss(ctx, setup, log)
	if err != nil || loss.At == 0 {
		return Drill{}, false, err
	}
	drill = Drill{Deck: setup.Deck(), Log: slices.Clone(log[:loss.At-1]), Move: loss.Move, Trap: true, Pattern: loss.Why.Code, Why: loss.Why}
	before, after := drill.games()
	drill.Level, drill.Strands = levelOf(&before), stranded(&after, loss.Why)
	return drill, true, nil
}

// games gives the position, and the one that the move leads to.
func (d *Drill) games() (before, after engine.Game) {
	before = engine.NewGame(d.Deck, engine.Classic)
	for _, move := range d.Log {
		before = played(before, move)
	}
	return before, played(before, d.Move)
}

func played(game engine.Game, legal engine.Move) engine.Game {
	_ = game.Play(legal)
	return game
}

// stranded lists every fair answer to "which card does it strand?". A proof names the fewest
// cards that it can, but where a card covers its last partner, both are without one.
func stranded(game *engine.Game, proof why.Proof) []engine.Card {
	if proof.Stuck == nil {
		return proof.Cards
	}
	cards, at, deck := slices.Clone(proof.Stuck), game.Position(), game.Deck()
	left := game.CardsAt(at.Pyramid | at.Stock | at.Waste)
	for _, card := range proof.Blocked {
		if !slices.ContainsFunc(left, func(other engine.Card) bool {
			return other.Rank() == proof.Stuck[0].Rank() && !inLine(placeOf(deck, card), placeOf(deck, other))
		}) {
			cards = append(cards, card)
		}
	}
	return cards
}

func placeOf(deck engine.Deck, card engine.Card) int { return slices.Index(deck[:], card) }

// rowOf counts a pyramid place's row and column from 0.
func rowOf(place int) (row, column int) {
	for column = place; column > row; row++ {
		column -= row + 1
	}
	return row, column
}

// inLine reports two pyramid places of which one covers the other, directly or not.
func inLine(a, b int) bool {
	upperRow, upperColumn := rowOf(min(a, b))
	row, column := rowOf(max(a, b))
	return max(a, b) < engine.PyramidSize && column >= upperColumn && column-upperColumn <= row-upperRow
}
