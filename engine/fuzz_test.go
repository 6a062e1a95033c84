package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
)

// table is the rules again, as plainly as they can be put. It shares nothing with the engine.
type table struct {
	rules engine.Rules
	// rows holds the pyramid as dealt, and gone what has come off.
	rows         [][]engine.Card
	gone         [engine.DeckSize]bool
	stock, waste []engine.Card
	pass         int
}

func dealTable(deck engine.Deck, rules engine.Rules) table {
	t := table{rules: rules, stock: deck[:], pass: 1}
	for width := 1; width <= 7; width++ {
		t.rows, t.stock = append(t.rows, t.stock[:width]), t.stock[width:]
	}
	return t
}

func (t *table) left(cards []engine.Card) []engine.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(card engine.Card) bool { return t.gone[card] })
}

func (t *table) legalMoves() (moves []engine.Move) {
	if t.gone[t.rows[0][0]] {
		return nil
	}
	var inPlay []engine.Card
	for r, row := range t.rows {
		for i, card := range row {
			var covers []engine.Card
			if r < 6 {
				covers = t.left(t.rows[r+1][i : i+2])
			}
			if len(covers) == 0 && !t.gone[card] {
				inPlay = append(inPlay, card)
			}
			if t.rules == engine.ParentPair && len(covers) == 1 && card.Rank()+covers[0].Rank() == 13 {
				j := slices.Index(t.rows[r+1], covers[0])
				if r == 5 || len(t.left(t.rows[r+2][j:j+2])) == 0 {
					moves = append(moves, engine.Pair(card, covers[0]))
				}
			}
		}
	}
	if len(t.waste) > 0 {
		inPlay = append(inPlay, t.waste[len(t.waste)-1])
	}
	if len(t.stock) > 0 && t.rules == engine.ThreePass {
		inPlay = append(inPlay, t.stock[0])
	}
	for i, card := range inPlay {
		if card.Rank() == 13 {
			moves = append(moves, engine.Remove(card))
		}
		for _, other := range inPlay[:i] {
			if card.Rank()+other.Rank() == 13 {
				moves = append(moves, engine.Pair(card, other))
			}
		}
	}
	if len(t.stock) > 0 {
		return append(moves, engine.Draw)
	}
	if len(t.waste) > 0 && t.rules != engine.OnePass && (t.rules != engine.ThreePass || t.pass < 3) {
		moves = append(moves, engine.Reset)
	}
	return moves
}

func (t table) after(move engine.Move) table {
	for _, card := range move.Cards() {
		t.gone[card] = true
	}
	t.stock, t.waste = t.left(t.stock), t.left(t.waste)
	switch move {
	case engine.Draw:
		t.stock, t.waste = t.stock[1:], append(t.waste, t.stock[0])
	case engine.Reset:
		t.stock, t.waste, t.pass = t.waste, nil, t.pass+1
	}
	return t
}

// FuzzLegalMoves plays a game in the engine and on a plain table, a move for each byte. At every
// position they must list the same moves, and any other must be refused and change nothing.
func FuzzLegalMoves(f *testing.F) {
	for seed := range uint64(40) {
		choices := make([]byte, 200)
		_, _ = rand.NewChaCha8([32]byte{byte(seed)}).Read(choices) // It never fails.
		f.Add(seed, uint8(seed), choices)
	}
	f.Fuzz(func(t *testing.T, seed uint64, rules uint8, choices []byte) {
		game := engine.NewGame(engine.Shuffle(seed), allRules[rules%4])
		line := []table{dealTable(game.Deck(), game.Rules())}
		for i, choice := range choices {
			now := line[len(line)-1]
			want := now.legalMoves()
			if got := game.LegalMoves(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Fatalf("after %d moves the engine lists %v, want %v", game.Moves(), got, want)
			}
			card := engine.Card(choice % 56) // A few are no card at all.
			for _, other := range []engine.Move{engine.Draw, engine.Reset, engine.Remove(card), engine.Pair(card, engine.Card(choices[i/2]%56))} {
				if trial := game; !slices.Contains(want, other) && (trial.Play(other) == nil || trial != game) {
					t.Fatalf("after %d moves, %v was accepted or changed the game", game.Moves(), other)
				}
			}
			var move engine.Move
			switch {
			case game.Status() == engine.Won:
				return
			case choice == 255 && len(line) > 1:
				move, line = engine.Restart, line[:1]
			case (choice >= 240 || want == nil) && len(line) > 1:
				move, line = engine.Undo, line[:len(line)-1]
			default:
				// Removals come first, and the low choices take them, so that games get far.
				move = want[max(0, int(choice)-180)%len(want)]
				line = append(line, now.after(move))
			}
			if err := game.Play(move); err != nil {
				t.Fatal(err)
			}
		}
	})
}
