package engine_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func TestAWrongDeckCannotBePlayed(t *testing.T) {
	for _, last := range []engine.Card{engine.Shuffle(1)[0], engine.DeckSize, 64 + engine.Shuffle(1)[51], 255} {
		deck := engine.Shuffle(1)
		deck[51] = last
		setup, errNew := engine.NewSetup(deck, engine.Classic, engine.Clear)
		_, errReplay := setup.Replay(nil)
		_, errZero := engine.Setup{}.Replay(nil)
		game := engine.NewGame(deck, engine.Classic)
		for i, err := range []error{errNew, errReplay, errZero, game.Err(), game.Play(engine.Draw), game.Play(engine.Undo)} {
			if _, ok := errors.AsType[*engine.WrongCardsError](err); !ok {
				t.Errorf("with card %d last, call %d: error %v", last, i, err)
			}
		}
		if game.LegalMoves() != nil || game.Status() != engine.Blocked {
			t.Errorf("with card %d last: %s, with the moves %v", last, game.Status(), game.LegalMoves())
		}
	}
	if _, err := engine.NewSetup(engine.Shuffle(1), engine.ThreePass+1, engine.Clear); err == nil {
		t.Error("a fifth rule set was accepted")
	}
}

func TestAMoveIsTextInJSON(t *testing.T) {
	moves := append([]engine.Move{0}, parseLog(t, "Kh D 6h+7s")...)
	text, err := json.Marshal(moves)
	var back []engine.Move
	if err != nil || string(text) != `["","Kh","D","6h+7s"]` || json.Unmarshal(text, &back) != nil || !slices.Equal(back, moves) {
		t.Errorf("%s came back as %v, error %v", text, back, err)
	}
	if err := json.Unmarshal([]byte(`["D D"]`), &back); err == nil {
		t.Error("two moves were read as one")
	}
}

// disguise renames the cards pair for pair, with any suits, and may mirror the pyramid.
func disguise(deck engine.Deck, random *rand.Rand) (other engine.Deck, renamed [engine.DeckSize]engine.Card) {
	ranks := [13]int{12: 12}
	for pair, to := range random.Perm(6) {
		if random.IntN(2) == 0 {
			to = 11 - to
		}
		ranks[pair], ranks[11-pair] = to, 11-to
	}
	for rank, to := range ranks {
		for suit, toSuit := range random.Perm(4) {
			renamed[13*suit+rank] = engine.Card(13*toSuit + to)
		}
	}
	for place, card := range deck {
		other[place] = renamed[card]
	}
	if random.IntN(2) == 0 {
		for row := range 7 {
			slices.Reverse(other[row*(row+1)/2:][:row+1])
		}
	}
	return other, renamed
}

func TestDecksThatPlayTheSameShareAKey(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	walk(t, 8, func(game engine.Game, log engine.Log) {
		deck := game.Deck()
		other, renamed := disguise(deck, random)
		twin := fixtures.Setup(other, game.Rules(), engine.Clear).NewGame()
		for _, move := range log {
			if cards := move.Cards(); len(cards) == 1 {
				move = engine.Remove(renamed[cards[0]])
			} else if len(cards) == 2 {
				move = engine.Pair(renamed[cards[0]], renamed[cards[1]])
			}
			if err := twin.Play(move); err != nil {
				t.Fatalf("%s does not play as %s: %v", other, deck, err)
			}
		}
		if other.PlayKey() != deck.PlayKey() {
			t.Fatalf("%s and %s have different keys", deck, other)
		}
		i, j := random.IntN(engine.DeckSize), random.IntN(engine.DeckSize)
		other[i], other[j] = other[j], other[i]
		if (other.PlayKey() == deck.PlayKey()) != (other[i].Rank() == other[j].Rank()) {
			t.Fatalf("%s, with cards %d and %d swapped, has the key %s", other, i, j, other.PlayKey())
		}
	})
}
