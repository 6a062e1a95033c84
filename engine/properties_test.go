package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

var allRules = []engine.Rules{engine.Classic, engine.ParentPair, engine.OnePass, engine.ThreePass}

// walk plays seeded random games and calls visit at every position.
func walk(t *testing.T, games int, visit func(game engine.Game, log engine.Log)) {
	t.Helper()
	for seed := range uint64(games) {
		random := rand.New(rand.NewPCG(seed, 1))
		game := engine.NewGame(engine.Shuffle(seed), allRules[seed%4])
		var log engine.Log
		for range 160 {
			visit(game, log)
			moves := game.LegalMoves()
			if game.CanUndo() && random.IntN(12) == 0 {
				moves = []engine.Move{engine.Undo}
			}
			if game.CanUndo() && random.IntN(400) == 0 {
				moves = []engine.Move{engine.Restart}
			}
			if len(moves) == 0 {
				break
			}
			move := moves[random.IntN(1+random.IntN(len(moves)))]
			if err := game.Play(move); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			log = append(log, move)
		}
	}
}

func TestListedAndAcceptedMovesAgree(t *testing.T) {
	every := []engine.Move{engine.Draw, engine.Reset}
	for a := range engine.Card(engine.DeckSize) {
		every = append(every, engine.Remove(a))
		for b := range a + 1 {
			every = append(every, engine.Pair(a, b))
		}
	}
	slices.Sort(every)
	walk(t, fixtures.Runs(12, 32), func(game engine.Game, log engine.Log) {
		var accepted []engine.Move
		for _, move := range every {
			trial := game
			if trial.Play(move) == nil {
				accepted = append(accepted, move)
			} else if trial != game {
				t.Fatalf("after %s, refusing %s changed the game", log, move)
			}
		}
		if listed := slices.Sorted(slices.Values(game.LegalMoves())); !slices.Equal(listed, accepted) {
			t.Fatalf("after %s: listed %v, accepted %v", log, listed, accepted)
		}
	})
}

func TestUndoRestoresEveryEarlierPosition(t *testing.T) {
	var line []engine.Position
	walk(t, 400, func(game engine.Game, log engine.Log) {
		switch {
		case len(log) == 0:
			line = []engine.Position{game.Position()}
		case log[len(log)-1] == engine.Undo:
			line = line[:len(line)-1]
		case log[len(log)-1] == engine.Restart:
			line = line[:1]
		default:
			line = append(line, game.Position())
		}
		if game.Status() == engine.Won {
			return
		}
		for i, want := range slices.Backward(line) {
			if game.Position() != want {
				t.Fatalf("after %s: step %d is %+v, want %+v", log, i, game.Position(), want)
			}
			if err := game.Play(engine.Undo); (err != nil) != (i == 0) {
				t.Fatalf("after %s: undo at step %d: %v", log, i, err)
			}
		}
	})
}

func TestBlockedMatchesAFullSearch(t *testing.T) {
	var shrinks func(game engine.Game, seen map[engine.Position]bool) bool
	shrinks = func(game engine.Game, seen map[engine.Position]bool) bool {
		position := game.Position()
		if game.Rules().Passes() == 0 {
			position.Pass = 0
		}
		if seen[position] {
			return false
		}
		seen[position] = true
		return slices.ContainsFunc(game.LegalMoves(), func(move engine.Move) bool {
			next := game
			return next.Play(move) == nil && (next.CardsLeft() < game.CardsLeft() || shrinks(next, seen))
		})
	}
	blocked := 0
	walk(t, 1200, func(game engine.Game, log engine.Log) {
		status := game.Status()
		if status == engine.Blocked {
			blocked++
		}
		if (status == engine.Playing) != shrinks(game, map[engine.Position]bool{}) {
			t.Fatalf("%s, %s after %s: the search disagrees with %s", game.Deck(), game.Rules(), log, status)
		}
	})
	if blocked == 0 {
		t.Error("no blocked position was met")
	}
}

func TestTextRoundTrips(t *testing.T) {
	walk(t, 40, func(game engine.Game, log engine.Log) {
		if got := parseLog(t, log.String()); !slices.Equal(got, log) {
			t.Fatalf("%s came back as %s", log, got)
		}
		if got := parseDeck(t, game.Deck().String()); got != game.Deck() {
			t.Fatalf("%s came back as %s", game.Deck(), got)
		}
	})
}
