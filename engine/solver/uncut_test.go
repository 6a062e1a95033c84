package solver_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

var (
	starts      = flag.Int("starts", 100, "from how many mid-game positions of each rule set to run the uncut search")
	mostCards   = flag.Int("cards", 12, "the most pyramid cards in those positions")
	onePassRuns = flag.Int("one-pass-deals", 40, "how many whole one-pass deals to check against the uncut search")
)

// solved is a game with the length of its shortest win, by the uncut search.
type solved struct {
	game     engine.Game
	distance int
	// from lists the games that lead here in one move.
	from []*solved
}

// uncut knows nothing but the engine's legal moves. It visits every position that
// can be reached, the start first, and counts the moves back from the won ones.
func uncut(start engine.Game) []*solved {
	all := []*solved{{game: start}}
	seen := map[engine.Position]*solved{positionKey(&start): all[0]}
	for i := 0; i < len(all); i++ {
		for _, move := range all[i].game.LegalMoves() {
			after := played(all[i].game, move)
			next := seen[positionKey(&after)]
			if next == nil {
				next = &solved{game: after}
				seen[positionKey(&after)], all = next, append(all, next)
			}
			next.from = append(next.from, all[i])
		}
	}
	countBack(all)
	return all
}

func positionKey(game *engine.Game) engine.Position {
	position := game.Position()
	if game.Rules().Passes() == 0 {
		position.Pass = 0
	}
	return position
}

func countBack(all []*solved) {
	var queue []*solved
	for _, p := range all {
		p.distance = noWin
		if p.game.Lacking() == 0 {
			p.distance, queue = 0, append(queue, p)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, before := range queue[0].from {
			if before.distance == noWin {
				before.distance, queue = queue[0].distance+1, append(queue, before)
			}
		}
	}
}

// wander plays at random until the pyramid is down to a size, or it cannot go on.
// It may shun kings, which leaves them in the stock and the waste for the search.
func wander(game engine.Game, random *rand.Rand, cardsLeft int, shunKings bool) (engine.Game, engine.Log) {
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
		game, log = played(game, move), append(log, move)
	}
	return game, log
}

// smallPosition has few pyramid cards, and its stock at any point of a pass.
// Random play seldom leaves a one-pass game alive, so some begin along a win.
func smallPosition(t *testing.T, s *solver.Solver, rules engine.Rules, random *rand.Rand) engine.Game {
	t.Helper()
	alongAWin := random.IntN(2) == 0
	for {
		game, cardsLeft := engine.NewGame(engine.Shuffle(random.Uint64()), rules), 3+random.IntN(*mostCards-2)
		if alongAWin {
			win := must(s.Solve(t.Context(), game)).Log
			if len(win) == 0 {
				continue
			}
			for ; game.CardsLeft() > cardsLeft+1; win = win[1:] {
				game = played(game, win[0])
			}
		}
		game, _ = wander(game, random, cardsLeft, random.IntN(2) == 0)
		if game.CardsLeft() > cardsLeft {
			continue
		}
		for range random.IntN(2) * random.IntN(8) {
			if legal := game.LegalMoves(); len(legal) > 0 && legal[len(legal)-1].Cards() == nil {
				game = played(game, legal[len(legal)-1])
			}
		}
		return game
	}
}

// canWin tries every legal move, depth first.
func canWin(game engine.Game, seen map[engine.Position]bool) bool {
	if seen[game.Position()] {
		return false
	}
	seen[game.Position()] = true
	return game.Lacking() == 0 ||
		slices.ContainsFunc(game.LegalMoves(), func(move engine.Move) bool { return canWin(played(game, move), seen) })
}

// One pass leaves few enough positions to search a whole deal with no cuts.
func TestWholeOnePassDealsAgreeWithTheUncutSearch(t *testing.T) {
	t.Parallel()
	var s solver.Solver
	wins := 0
	for i, deck := range firstDeals(*onePassRuns) {
		want := canWin(engine.NewGame(deck, engine.OnePass), map[engine.Position]bool{})
		if got := par(t, &s, deck, engine.OnePass); (got > 0) != want {
			t.Errorf("deal %d: par %d, and the uncut search says %v", i+1, got, want)
		}
		if want {
			wins++
		}
	}
	if t.Logf("%d of %d can be won", wins, *onePassRuns); wins == 0 {
		t.Error("want at least one that can")
	}
}
