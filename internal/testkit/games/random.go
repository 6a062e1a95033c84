package games

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

// MostCards is the most pyramid cards with which the uncut search is quick.
const MostCards = 12

// Wander plays at random until the pyramid is down to a size, or it cannot go on.
// It may shun kings, which leaves them in the stock and the waste for the search.
func Wander(game engine.Game, random *rand.Rand, cardsLeft int, shunKings bool) (engine.Game, engine.Log) {
	var log engine.Log
	for range 150 {
		legal := game.LegalMoves()
		if game.CardsLeft() <= cardsLeft || len(legal) == 0 {
			break
		}
		move := legal[random.IntN(len(legal))]
		if random.IntN(4) > 0 {
			move = legal[0]
		}
		if deck, cards := game.Deck(), move.Cards(); shunKings && len(cards) == 1 && slices.Index(deck[:], cards[0]) >= engine.PyramidSize {
			move = legal[len(legal)-1]
		}
		game, log = Played(game, move), append(log, move)
	}
	return game, log
}

// SmallPosition has few pyramid cards, and its stock at any point of a pass.
// Random play seldom leaves a one-pass game alive, so some begin along a win.
func SmallPosition(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) engine.Game {
	t.Helper()
	alongAWin := random.IntN(2) == 0
	for {
		game, cardsLeft := engine.NewGame(engine.Shuffle(random.Uint64()), rules), 3+random.IntN(MostCards-2)
		if alongAWin {
			win := must(s.Solve(t.Context(), game)).Log
			if len(win) == 0 {
				continue
			}
			for ; game.CardsLeft() > cardsLeft+1; win = win[1:] {
				game = Played(game, win[0])
			}
		}
		game, _ = Wander(game, random, cardsLeft, random.IntN(2) == 0)
		if game.CardsLeft() > cardsLeft {
			continue
		}
		for range random.IntN(2) * random.IntN(8) {
			if legal := game.LegalMoves(); len(legal) > 0 && legal[len(legal)-1].Cards() == nil {
				game = Played(game, legal[len(legal)-1])
			}
		}
		return game
	}
}

// SmallGoalPosition plays at random until few cards are left in the pyramid, and then sets a
// goal that has not yet been reached. Scores lie near what can still be had.
func SmallGoalPosition(rules engine.Rules, mostCards int, random *rand.Rand) engine.Game {
	for {
		deck, cardsLeft := engine.Shuffle(random.Uint64()), random.IntN(mostCards+1)
		if rules == engine.OnePass {
			cardsLeft += random.IntN(mostCards + 1)
			deck = KindDeck(random)
		}
		game, log := Wander(engine.NewGame(deck, rules), random, cardsLeft, random.IntN(2) == 0)
		if game.CardsLeft() > cardsLeft {
			continue
		}
		for range random.IntN(2) * random.IntN(8) {
			if legal := game.LegalMoves(); len(legal) > 0 && legal[len(legal)-1].Cards() == nil {
				game, log = Played(game, legal[len(legal)-1]), append(log, legal[len(legal)-1])
			}
		}
		goal := must(engine.SomeCardsGoal(min(13, 1+random.IntN(16)), min(4, 1+random.IntN(5))))
		if random.IntN(2) > 0 {
			rows := min(7, game.Position().RowsCleared()+random.IntN(6))
			removals := (game.Points()-engine.PointsFor(0, game.Position().RowsCleared()))/5 + 1
			goal = must(engine.ScoreGoal(engine.PointsFor(min(28, removals+random.IntN(31-removals)), rows)))
		}
		if game, err := fixtures.Setup(deck, rules, goal).Replay(log); err == nil && game.Lacking() > 0 {
			return game
		}
	}
}

// KindDeck has most of the pyramid's partners in the stock, about when they are wanted,
// so that one pass gets far.
func KindDeck(random *rand.Rand) engine.Deck {
	deck := engine.Shuffle(random.Uint64())
	for place, next := engine.PyramidSize-1, engine.PyramidSize; place >= 0 && next < engine.DeckSize; place-- {
		for other := next; other < engine.DeckSize; other++ {
			if deck[other].Rank()+deck[place].Rank() == 13 {
				deck[next], deck[other] = deck[other], deck[next]
				next += 1 + random.IntN(2)*random.IntN(2)
				break
			}
		}
	}
	return deck
}
