package engine_test

import (
	"errors"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func deal(t testing.TB, n int) engine.Deck {
	t.Helper()
	deck, err := engine.Deal(n)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func TestNumberedDeals(t *testing.T) {
	for _, row := range fixtures.Vectors[struct {
		Deal int
		Deck string
	}](t, "deals.jsonl") {
		if got := deal(t, row.Deal).String(); got != row.Deck {
			t.Errorf("deal %d is %s, want %s", row.Deal, got, row.Deck)
		}
	}
	for _, n := range []int{-1, 0, engine.MaxDeal + 1} {
		if _, err := engine.Deal(n); err == nil {
			t.Errorf("deal %d exists", n)
		}
	}
}

func TestGameVerdicts(t *testing.T) {
	type verdict struct {
		Valid                       bool
		Status                      engine.Status
		Moves, CardsLeft, IllegalAt int
	}
	for i, row := range fixtures.Vectors[struct {
		Deal   int
		Rules  engine.Rules
		Log    engine.Log
		Expect verdict
	}](t, "games.jsonl") {
		game, err := fixtures.Setup(deal(t, row.Deal), row.Rules, engine.Clear).Replay(row.Log)
		got := verdict{Valid: err == nil, Moves: game.Moves(), CardsLeft: game.CardsLeft()}
		if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
			got.IllegalAt = illegal.At
		} else {
			got.Status = game.Status()
		}
		if got != row.Expect {
			t.Errorf("line %d: got %+v, want %+v", i+1, got, row.Expect)
		}
	}
}

func TestMoveTrees(t *testing.T) {
	var count func(game engine.Game, depth int) int
	count = func(game engine.Game, depth int) (sequences int) {
		if depth == 0 {
			return 1
		}
		for _, move := range game.LegalMoves() {
			next := game
			if err := next.Play(move); err != nil {
				t.Fatal(err)
			}
			sequences += count(next, depth-1)
		}
		return sequences
	}
	for _, row := range fixtures.Vectors[struct {
		Deal, Depth, Sequences int
		Rules                  engine.Rules
	}](t, "move-trees.jsonl") {
		if got := count(engine.NewGame(deal(t, row.Deal), row.Rules), row.Depth); got != row.Sequences {
			t.Errorf("%+v: counted %d", row, got)
		}
	}
}

func TestPublishedWins(t *testing.T) {
	decks := fixtures.PublicDeckLines(t, "decks.txt")
	wins := 0
	for i, text := range fixtures.PublicDeckLines(t, "three-pass-wins.txt") {
		if text == "" {
			continue
		}
		game, err := fixtures.Setup(parseDeck(t, decks[i]), engine.ThreePass, engine.Clear).Replay(parseLog(t, text))
		if err != nil || game.Status() != engine.Won {
			t.Errorf("deck %d: %s, %v", i+1, game.Status(), err)
		}
		wins++
	}
	if wins < 400 {
		t.Errorf("only %d wins were replayed", wins)
	}
}
