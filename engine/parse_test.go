package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func parseDeck(t testing.TB, text string) engine.Deck {
	t.Helper()
	deck, err := engine.ParseDeck(text)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func parseLog(t testing.TB, text string) engine.Log {
	t.Helper()
	log, err := engine.ParseLog(text)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestTypedFormsReadAsCanonicalText(t *testing.T) {
	const log = "Kh D 6h+7s U 3c+Td D R S Ad+Qs"
	deck := deal(t, 617)
	for name, form := range fixtures.TypedForms {
		t.Run(name, func(t *testing.T) {
			if got := parseLog(t, form(log)).String(); got != log {
				t.Errorf("log read as %s", got)
			}
			if got := parseDeck(t, form(deck.String())); got != deck {
				t.Errorf("deck read as %s", got)
			}
			if name == "comments" {
				return
			}
			if got := parseDeck(t, form(strings.ReplaceAll(deck.String(), " ", ""))); got != deck {
				t.Errorf("deck with no separators read as %s", got)
			}
		})
	}
}

func TestLogSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "",
		"Draw RESET recycle undo Restart":  "D R R U S",
		"7s+6h 7s + 6h D":                  "6h+7s 6h+7s D",
		"1. 5c+8c\n2) Draw 3:Kh 10.10c+3d": "5c+8c D Kh 3d+Tc",
		"Remove 5c and 8c\nremove Kh, 6♥ AND 7♠": "5c+8c Kh 6h+7s",
		"1. Remove 5c + 8c":                      "5c+8c",
		"# nothing to undo":                      "",
		"# Kh D\n# and a title":                  "",
		"6h 5h+5d":                               "6h 5d+5h",
	} {
		if got := parseLog(t, text).String(); got != want {
			t.Errorf("%q read as %q, want %q", text, got, want)
		}
	}
}

func TestBadLogsNameTheTextAndItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"D D zz":                  `move 3 (line 1, column 5): "zz" is not a move`,
		"D\r\n  6h+7x D":          `move 2 (line 2, column 3): "6h+7x" is not a move`,
		"6h + 7x D":               `move 1 (line 1, column 1): "6h + 7x" is not a move`,
		"Ann: look!\nKh D":        `move 1 (line 1, column 1): "Ann:" is not a move`,
		"Kh\n2. Remove 5c and 8x": `move 2 (line 2, column 1): "2. Remove 5c and 8x" is not a move`,
		"Kh 2. ":                  `move 2 (line 1, column 4): "2." is not a move`,
		"Remove D":                `"Remove D" is not a move`,
		"5c and":                  `"5c and" is not a move`,
		"# https://pyramid.example/?deal=31 5c+8c\n": `move 1 (line 1, column 36): "5c+8c" is inside a comment`,
		"# A shortest win: 2 moves Kc D":             `move 1 (line 1, column 27): "Kc" is inside a comment`,
		"6h+":                                        `"6h+" is not a move`,
		"D +7s":                                      `move 2 (line 1, column 3): "+7s" is not a move`,
		"6h+7s+Kh":                                   `"6h+7s+Kh" is not a move`,
		"DD":                                         `"DD" is not a move`,
		"KhD":                                        `"KhD" is not a move`,
		"1h":                                         `"1h" is not a move`,
		"D # why":                                    `"#" is not a move`,
		"K\u0168":                                    `is not a move`,
		"D \x1b[2J":                                  `"\x1b[2J" is not a move`,
		strings.Repeat("x", 99):                      `"xxxxxxxxxxxxxxxxxxxxxxxx…" is not a move`,
	} {
		if _, err := engine.ParseLog(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestLogLimit(t *testing.T) {
	longest := strings.Repeat("D U ", engine.MaxLogMoves/2)
	if got := len(parseLog(t, longest)); got != engine.MaxLogMoves {
		t.Errorf("read %d moves", got)
	}
	if _, err := engine.ParseLog(longest + "D"); !errors.Is(err, engine.ErrLogTooLong) {
		t.Errorf("one more move: %v", err)
	}
}

func TestBadDecksNameTheirCause(t *testing.T) {
	good := deal(t, 1).String()
	for text, want := range map[string]string{
		" ":              "the deck is empty",
		good[3:]:         "needs 52 cards and has 51; missing: 7d",
		good + " 9c":     "needs 52 cards and has 53; repeated: 9c",
		"9c" + good[2:]:  "each card once; missing: 7d; repeated: 9c",
		"7d\n9x" + " Ah": `card 2 (line 2, column 1): "9x" is not a card`,
	} {
		if _, err := engine.ParseDeck(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if (engine.Deck{}).Validate() == nil || deal(t, 1).Validate() != nil {
		t.Error("Validate does not tell a full deck from 52 aces of clubs")
	}
}

func TestRefusalsCarryTheirParts(t *testing.T) {
	_, err := engine.ParseDeck("7d\n  9x Ah")
	if got, ok := errors.AsType[*engine.SyntaxError](err); !ok || got.Text != "9x" || got.At != 2 || got.Line != 2 || got.Column != 3 {
		t.Errorf("got %#v", err)
	}
	_, err = engine.ParseDeck("9c Kh" + deal(t, 1).String()[2:])
	got, ok := errors.AsType[*engine.WrongCardsError](err)
	if !ok || fmt.Sprintf("%d %v %v", got.Count, got.Missing, got.Repeated) != "53 [7d] [9c Kh]" {
		t.Errorf("got %#v", err)
	}
}

func TestPublicBadDecks(t *testing.T) {
	for name, want := range fixtures.BadDecks {
		if _, err := engine.ParseDeck(fixtures.PublicDecks(t, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func FuzzParseLog(f *testing.F) {
	for _, form := range fixtures.TypedForms {
		f.Add(form("Kh D 6h+7s U 3c+Td R S"))
	}
	f.Add("1. Remove 5c and 8c")
	f.Add("# title Kh D")
	f.Fuzz(func(t *testing.T, text string) {
		log, err := engine.ParseLog(text)
		if err != nil {
			return
		}
		if again := parseLog(t, log.String()); !slices.Equal(again, log) {
			t.Errorf("%s came back as %s", log, again)
		}
		if game, err := fixtures.Setup(engine.Shuffle(1), engine.ThreePass, engine.Clear).Replay(log); err == nil && game.Moves() != len(log) {
			t.Errorf("%s counted %d moves", log, game.Moves())
		}
	})
}

func FuzzParseDeck(f *testing.F) {
	for _, form := range fixtures.TypedForms {
		f.Add(form(engine.Shuffle(1).String()))
	}
	f.Fuzz(func(t *testing.T, text string) {
		deck, err := engine.ParseDeck(text)
		if err == nil && (deck.Validate() != nil || parseDeck(t, deck.String()) != deck) {
			t.Errorf("%q read as %s", text, deck)
		}
	})
}
