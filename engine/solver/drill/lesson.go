package drill

import (
	"context"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/internal/plainjson"
	"github.com/pyramid-daily/pyramid/engine/solver/why"
)

// Lesson is the smallest trap of a pattern, with the way round it.
type Lesson struct {
	Drill
	// Line is the two or three pairs to take instead. They need no draw, and leave nothing but kings.
	Line engine.Log
}

// MarshalJSON implements json.Marshaler.
func (l Lesson) MarshalJSON() ([]byte, error) {
	return l.fields().With("line", plainjson.List(l.Line)).MarshalJSON()
}

// lessons holds each pyramid from the apex, with "-" for an empty place, and the waste with its top last.
var lessons = []struct{ pattern, pyramid, waste, trap, line string }{
	{why.PartnersBehind, "9d  4s 9c", "4h", "4h+9c", "4s+9c 4h+9d"},
	{why.PartnersInFront, "5s  5d 8h  5h - 8d", "8c", "5h+8c", "5h+8d 5d+8h 5s+8c"},
	{why.PartnersInLine, "3s  Td Tc  3h", "Ts 3d", "3d+Tc", "3h+Tc 3d+Td 3s+Ts"},
	{why.Deadlock, "Ks  Kh Kd  Jc 4d 9s  4c - - 2h", "9h", "4d+9h", "4c+9h 2h+Jc 4d+9s"},
}

// LessonOn gives the lesson on one of [Patterns].
func LessonOn(ctx context.Context, pattern string) (Lesson, error) {
	for _, lesson := range lessons {
		if lesson.pattern == pattern {
			trap, _ := engine.ParseLog(lesson.trap)
			line, _ := engine.ParseLog(lesson.line)
			setup, log := leadTo(strings.Fields(lesson.pyramid), strings.Fields(lesson.waste))
			drill, _, err := FromLoss(ctx, new(solver.Solver), setup, append(log, trap...))
			return Lesson{drill, line}, err
		}
	}
	return Lesson{}, unknownPattern(pattern)
}

// leadTo deals the other cards so that a log takes them off and leaves just these. From the
// bottom up, each empty place gets a card whose partner is drawn next, or else a king.
func leadTo(pyramid, waste []string) (engine.Setup, engine.Log) {
	var deck engine.Deck
	var stock []engine.Card
	var log engine.Log
	draw := func(card engine.Card) { stock, log = append(stock, card), append(log, engine.Draw) }
	spare := spareRemovals(slices.Concat(pyramid, waste))
	for place := engine.PyramidSize - 1; place >= 0; place-- {
		if place < len(pyramid) && pyramid[place] != "-" {
			deck[place], _ = engine.ParseCard(pyramid[place])
			continue
		}
		cards := spare[0].Cards()
		if deck[place] = cards[0]; len(cards) == 2 {
			draw(cards[1])
		}
		spare, log = spare[1:], append(log, spare[0])
	}
	for _, move := range spare {
		for _, card := range move.Cards() {
			if draw(card); card.Rank() == kingRank {
				log = append(log, move)
			}
		}
	}
	for _, name := range waste {
		card, _ := engine.ParseCard(name)
		draw(card)
	}
	copy(deck[engine.PyramidSize:], stock)
	setup, _ := engine.NewSetup(deck, engine.Classic, engine.Clear)
	return setup, log
}

// spareRemovals pairs up all the cards but some, the aces first and the kings last.
func spareRemovals(kept []string) (moves []engine.Move) {
	var byRank [kingRank + 1][]engine.Card
	for card := range engine.Card(engine.DeckSize) {
		if !slices.Contains(kept, card.String()) {
			byRank[card.Rank()] = append(byRank[card.Rank()], card)
		}
	}
	for rank := 1; rank <= kingRank/2; rank++ {
		for i, card := range byRank[rank] {
			moves = append(moves, engine.Pair(card, byRank[kingRank-rank][i]))
		}
	}
	for _, king := range byRank[kingRank] {
		moves = append(moves, engine.Remove(king))
	}
	return moves
}
