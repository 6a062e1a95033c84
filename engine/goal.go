package engine

import (
	"errors"
	"math/bits"
	"strconv"
	"strings"
)

// Goal is what wins a game. The zero value is [Clear]; [ParseGoal], [CardsGoal],
// [SomeCardsGoal] and [ScoreGoal] make the others. Goals can be compared with ==.
type Goal struct{ rank, cards, points int16 }

// Clear is the usual goal: to take the whole pyramid off.
var Clear Goal

// CardsGoal is to take off all four cards of a rank, wherever they lie. Ranks run
// from 1 for an ace to 13 for a king.
func CardsGoal(rank int) (Goal, error) { return SomeCardsGoal(rank, suitCount) }

// SomeCardsGoal is to take off any so many cards of a rank, from 1 to 4.
func SomeCardsGoal(rank, count int) (Goal, error) {
	switch {
	case rank < 1 || rank > kingRank:
		return Clear, errors.New("there is no rank " + strconv.Itoa(rank) + ": ranks run from 1 to 13")
	case count < 1 || count > suitCount:
		return Clear, badCount("cards:" + rankLetter(rank) + ":" + strconv.Itoa(count))
	}
	return Goal{rank: int16(rank), cards: int16(count)}, nil
}

// ScoreGoal is to earn at least so many points, from 5 to [MaxPoints].
func ScoreGoal(points int) (Goal, error) {
	if points < removalPoints || points > MaxPoints {
		return Clear, badScore("score:" + strconv.Itoa(points))
	}
	return Goal{points: int16(points)}, nil
}

// ParseGoal reads "clear", "cards:7", "cards:7:2" or "score:900", in any letter case
// and with any space around the parts. A rank is written as in a card.
func ParseGoal(text string) (Goal, error) {
	name, value, hasValue := strings.Cut(text, ":")
	switch name, value = trimSpace(name), trimSpace(value); {
	case equalFoldASCII(name, "clear") && !hasValue:
		return Clear, nil
	case equalFoldASCII(name, "cards"):
		return parseCardsGoal(text, value)
	case equalFoldASCII(name, "score"):
		if points, err := strconv.Atoi(value); err == nil {
			return ScoreGoal(points)
		}
		return Clear, badScore(text)
	}
	return Clear, errors.New("unknown goal " + quote(text) + ": write clear, a rank like cards:7, or points like score:900")
}

func parseCardsGoal(text, value string) (Goal, error) {
	rank, number, hasNumber := strings.Cut(value, ":")
	card, err := ParseCard(trimSpace(rank) + "c")
	if err != nil {
		return Clear, errors.New("the goal " + quote(text) + " needs a rank (A 2-9 T J Q K), like cards:7")
	}
	if !hasNumber {
		return CardsGoal(card.Rank())
	}
	count, err := strconv.Atoi(trimSpace(number))
	if err != nil {
		return Clear, badCount(text)
	}
	return SomeCardsGoal(card.Rank(), count)
}

func badCount(text string) error {
	return errors.New("the goal " + quote(text) + " needs a number of cards from 1 to 4, like cards:7:2")
}

func badScore(text string) error {
	return errors.New("the goal " + quote(text) + " needs a whole number from 5 to " + strconv.Itoa(MaxPoints) + ", like score:900")
}

func trimSpace(text string) string { return strings.TrimFunc(text, isSpace) }

// Rank is that of the cards to take off, and 0 for any other sort of goal.
func (g Goal) Rank() int { return int(g.rank) }

// Points is the score to reach, and 0 for any other sort of goal.
func (g Goal) Points() int { return int(g.points) }

// Size is what a game lacks when it is dealt: 28 pyramid cards, its cards of the rank,
// or the points.
func (g Goal) Size() int {
	switch {
	case g.rank != 0:
		return int(g.cards)
	case g.points != 0:
		return g.Points()
	}
	return PyramidSize
}

// String gives the goal's canonical text, such as "cards:T".
func (g Goal) String() string {
	switch {
	case g.cards == suitCount:
		return "cards:" + rankLetter(g.Rank())
	case g.rank != 0:
		return "cards:" + rankLetter(g.Rank()) + ":" + strconv.Itoa(g.Size())
	case g.points != 0:
		return "score:" + strconv.Itoa(g.Points())
	}
	return "clear"
}

// MarshalText implements encoding.TextMarshaler.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (g *Goal) UnmarshalText(text []byte) error {
	goal, err := ParseGoal(string(text))
	if err == nil {
		*g = goal
	}
	return err
}

// Lacking says how far the game is from its goal, in the units of [Goal.Size]. It
// is 0 exactly when the game is won.
func (g *Game) Lacking() int { return g.now.lacking }

func (g *Game) countLacking() int {
	switch {
	case g.setup.goal.points != 0:
		return max(0, g.setup.goal.Points()-g.Points())
	case g.setup.goal.rank == 0:
		return g.CardsLeft()
	}
	var places uint64
	for card := Card(g.setup.goal.rank - 1); card < DeckSize; card += kingRank {
		places |= g.bit(card)
	}
	return max(0, g.setup.goal.Size()-bits.OnesCount64(places&^(g.now.Pyramid|g.now.Stock|g.now.Waste)))
}
