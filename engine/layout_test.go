package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func setupAt(text string, rules engine.Rules, goal engine.Goal) (engine.Setup, error) {
	layout, err := engine.ParseLayout(text)
	if err != nil {
		return engine.Setup{}, err
	}
	return engine.NewSetupAt(layout, rules, goal)
}

func gameAt(t *testing.T, text string, rules engine.Rules, goal engine.Goal) engine.Game {
	t.Helper()
	setup, err := setupAt(text, rules, goal)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return setup.NewGame()
}

var withoutSuits = strings.NewReplacer("c", "", "d", "", "h", "", "s", "").Replace

// facts is all that a player can tell of a game, but for the way that it came.
func facts(game *engine.Game) string {
	return fmt.Sprint(game.Layout(), game.LegalMoves(), game.Status(), game.Points(), game.Lacking())
}

func TestAGameGoesOnFromItsPositionAsItWouldHave(t *testing.T) {
	goals := []string{"clear", "cards:K:3", "cards:6:2", "cards:9", "score:300"}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 3))
		game := fixtures.Setup(engine.Shuffle(seed), allRules[seed%4], parseGoal(t, goals[seed%5])).NewGame()
		play := func(games ...*engine.Game) {
			if legal := game.LegalMoves(); len(legal) > 0 {
				move := legal[random.IntN(len(legal))*random.IntN(2)]
				for _, each := range games {
					_ = each.Play(move)
				}
			}
		}
		for range random.IntN(90) {
			play(&game)
		}
		text, start := game.Layout().String(), facts(&game)
		if written, _ := json.Marshal(game.Layout()); seed%3 == 0 {
			text = string(written)
		}
		again := gameAt(t, text, game.Rules(), game.Goal())
		if again.CanUndo() {
			t.Fatalf("%s can be undone", text)
		}
		for range 40 {
			if facts(&again) != facts(&game) {
				t.Fatalf("seed %d: got %s, want %s", seed, facts(&again), facts(&game))
			}
			play(&game, &again)
		}
		if again.Play(engine.Restart) == nil && facts(&again) != start {
			t.Fatalf("seed %d: a restart leads to %s, want %s", seed, facts(&again), start)
		}
	}
}

func TestADeckIsThePositionAtItsDeal(t *testing.T) {
	deck := deal(t, 1)
	if got, _ := setupAt(deck.String(), engine.ThreePass, engine.Clear); got != fixtures.Setup(deck, engine.ThreePass, engine.Clear) {
		t.Errorf("got %+v", got)
	}
}

// afterFour is deal 1 after "Kc Kh 5h+8s D".
func afterFour(t *testing.T) engine.Layout {
	t.Helper()
	game, err := fixtures.Setup(deal(t, 1), engine.Classic, engine.Clear).Replay(parseLog(t, "Kc Kh 5h+8s D"))
	if err != nil {
		t.Fatal(err)
	}
	return game.Layout()
}

func TestPositionsAreReadAsTyped(t *testing.T) {
	want := afterFour(t)
	want.Pass = 2
	words := func(cards []engine.Card) string { return strings.Trim(fmt.Sprintf("%v", cards), "[]") }
	pyramid, waste, stock := words(want.Pyramid), words(want.Waste), words(want.Stock)
	texts := []string{
		fmt.Sprintf("Pass 2\r\nStock = %s\r\nWASTE:%s\r\nPyramid\r\n%s", stock, waste, pyramid),
		fmt.Sprintf("%s\n# the piles\nwaste %s\nstock %s\npass: 2", strings.ReplaceAll(pyramid, "-", "–"), waste, stock),
		fmt.Sprintf("{pyramid: '%s', waste: ['%s',], stock:[%s], gone: [], pass: '2',}", pyramid, waste, stock),
	}
	for _, form := range fixtures.TypedForms {
		texts = append(texts, fmt.Sprintf("%s\nwaste:\n%s\nstock:\n%s\npass: 2", form(pyramid), form(waste), form(stock)))
	}
	for _, text := range texts {
		if got, err := engine.ParseLayout(text); err != nil || got.String() != want.String() {
			t.Errorf("%q read as %v, error %v", text, got, err)
		}
	}
}

func TestRanksAloneGetTheirSuitsInOrder(t *testing.T) {
	ranks := withoutSuits(deal(t, 1).String())
	want := parseDeck(t, ranks)
	if withoutSuits(want.String()) != ranks {
		t.Errorf("got %s", want)
	}
	for rank := 1; rank <= 13; rank++ {
		if cards := slices.DeleteFunc(slices.Clone(want[:]), func(c engine.Card) bool { return c.Rank() != rank }); !slices.IsSorted(cards) {
			t.Errorf("the suits come as %v", cards)
		}
	}
	for name, form := range fixtures.TypedForms {
		for _, text := range []string{form(ranks), form(strings.ReplaceAll(ranks, " ", ""))} {
			if game := gameAt(t, text, engine.Classic, engine.Clear); parseDeck(t, text) != want || game.Deck() != want {
				t.Errorf("%s: %q is misread", name, text)
			}
		}
	}
	for text, want := range map[string]string{
		ranks[2:]:         "needs 52 cards and has 51; missing: 7",
		ranks + " 9":      "has 53; card 53 is the fifth of its rank",
		"9" + ranks[1:]:   "four cards of each rank; missing: 7; card ",
		"7 9c 4d":         `card 2 (line 1, column 3): "9c" has a suit, but the first card has none`,
		"7d 9 4d":         `card 2 (line 1, column 4): "9" is not a card`,
		"7 11 4":          `card 2 (line 1, column 3): "11" is not a rank`,
		"7x 9 4":          `card 1 (line 1, column 1): "7x" is not a card`,
		"7 9x 4":          `card 2 (line 1, column 3): "9x" is not a rank`,
		ranks[:55] + " ?": `card 29 (line 1, column 57): "?" is not a rank`,
	} {
		if _, err := engine.ParseDeck(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestImpossiblePositionsNameTheCauseAndThePlace(t *testing.T) {
	changed := func(change func(*engine.Layout)) string {
		layout := afterFour(t)
		change(&layout)
		return layout.String()
	}
	good, ranks := afterFour(t).String(), changed(func(l *engine.Layout) { l.RanksOnly = true })
	unseen := changed(func(l *engine.Layout) { l.Stock[22] = engine.Unseen })
	for _, c := range []struct{ text, want, words string }{
		{strings.Replace(good, "9c", "9x", 1), "not_a_card pyramid 2", `pyramid card 2 (row 2, card 1): "9x" is not a card`},
		{strings.Replace(ranks, "waste: Q", "waste: Qc", 1), "mixed_suits waste 1", "the first card has none"},
		{strings.Replace(good, "waste", "wastes", 1), "bad_part  0", `"wastes" is not a part`},
		{good + " stock:", "bad_part stock 0", "given twice"},
		{good + " 7d", "bad_part  0", `"7d" is not a part`},
		{good + ".5", "bad_pass pass 0", `not "1.5"`},
		{changed(func(l *engine.Layout) { l.Pass = 2 }), "bad_pass pass 0", "no pass 2 under one-pass rules"},
		{"", "pyramid_size pyramid 0", "has 0"},
		{strings.Replace(good, " -", "", 1), "pyramid_size pyramid 0", "has 27"},
		{changed(func(l *engine.Layout) { l.Waste = append(l.Waste, 0) }), "too_many_cards stock 0", "have 25"},
		{"waste: " + strings.Repeat("7", 1<<20), "too_many_cards waste 0", "more than 52"},
		{changed(func(l *engine.Layout) { l.Stock[2] = l.Pyramid[0] }), "repeated stock 3", `stock card 3: "7d" is there twice`},
		{strings.Replace(ranks, "\npass", "\ngone: 7\npass", 1), "repeated gone 1", `"7" is the fifth card of its rank`},
		{changed(func(l *engine.Layout) { l.Pyramid[2] = engine.Gone }), "covered pyramid 3", "(row 2, card 2): it cannot be gone while"},
		{changed(func(l *engine.Layout) { l.Waste[0] = engine.Unseen }), "misplaced waste 1", "only the stock"},
		{changed(func(l *engine.Layout) { l.Stock[4] = engine.Gone }), "misplaced stock 5", "only the pyramid"},
		{changed(func(l *engine.Layout) { l.Stock[0] = engine.Unseen }), "after_unseen stock 2", "after an unseen card"},
		{unseen, "gone_unknown gone 0", "add up to 48"},
		{unseen + " gone: Kc Kh 5h 8s " + afterFour(t).Stock[22].String(), "too_many_cards gone 0", "add up to 53"},
		{changed(func(l *engine.Layout) { l.Waste = nil }), "unpaired  0", "1 of rank Q would be gone and 0 of rank A"},
		{"pyramid: " + deal(t, 1).String()[:28*3] + "stock:", "unpaired  0", "left out"},
		{"K K K K A A A A Q Q Q Q 2 2 2 2 J J J J 3 3 3 3 T T T T stock: 6 7", "too_few_cards stock 0", "each pair takes one from the pyramid"},
	} {
		_, err := setupAt(c.text, engine.OnePass, engine.Clear)
		if bad, ok := errors.AsType[*engine.LayoutError](err); !ok || fmt.Sprint(bad.Reason, " ", bad.Part, " ", bad.At) != c.want || !strings.Contains(err.Error(), c.words) {
			t.Errorf("got %#v, want %s and %q", err, c.want, c.words)
		}
	}
	if _, err := engine.NewSetupAt(engine.Layout{Pyramid: slices.Repeat([]engine.Card{99}, 28)}, engine.Classic, engine.Clear); err == nil {
		t.Error("card 99 was accepted")
	}
}

func TestAStockThatIsLeftOutIsUnseenIfTheRestIsKnown(t *testing.T) {
	const above = "7 94 885 J69J 5K32J 5742A6 "
	for rest, want := range map[string]int{
		"KKTTJT8 waste: 9 2": 22, "--TTJT8 gone: K K": 24, "---TJT8 waste: Q gone: K K T 3": 22, "--TTJT8": 0, "--TTJT8 stock: gone: K K": 0,
	} {
		if got, err := engine.ParseLayout(above + rest); err != nil || len(got.Stock) != want || strings.Count(got.String(), "?") != want {
			t.Errorf("%s: got %v, %v", rest, got, err)
		}
		if want > 0 {
			gameAt(t, above+rest, engine.Classic, engine.Clear)
		}
	}
	if _, err := engine.ParseShortDeck(above + "KKTTJT"); err == nil || !strings.Contains(err.Error(), "needs 28") {
		t.Errorf("a pyramid that is a card short: %v", err)
	}
}

func TestAnUnseenCardStopsPlayUntilItIsNamed(t *testing.T) {
	deck := deal(t, 1)
	short, err := engine.ParseShortDeck(deck.String()[:29*3])
	if err != nil || len(short.Stock) != 24 || slices.Index(short.Stock, engine.Unseen) != 1 {
		t.Fatalf("got %v, %v", short, err)
	}
	for rules, log := range map[engine.Rules]string{engine.Classic: "Kc D D", engine.ThreePass: "Kc D"} {
		setup, _ := engine.NewSetupAt(short, rules, engine.Clear)
		game, err := setup.Replay(parseLog(t, log))
		if err != nil || !game.TurnedUp() || game.LegalMoves() != nil || game.Status() != engine.Playing || game.Seen() != 1<<28 {
			t.Errorf("%s: %s, seen %b, error %v", rules, facts(&game), game.Seen(), err)
		}
		if illegal, ok := errors.AsType[*engine.IllegalMoveError](game.Play(engine.Draw)); !ok || illegal.Reason != "card_unseen" {
			t.Errorf("%s: a draw gives %v", rules, illegal)
		}
		if got := game.Layout(); fmt.Sprintf("%v", got.Gone) != "[Kc]" || strings.Count(got.String(), "?") != 23 {
			t.Errorf("%s: got %v", rules, got)
		}
		if known := game.Reordered(deck); known.Deck() != deck || known.Play(engine.Draw) != nil {
			t.Errorf("%s: with the real order, got %v", rules, known.Deck())
		}
	}
	cells := strings.ReplaceAll(deck.String(), " ", ",")
	if _, err := engine.ParseShortDeck(cells[:30*3] + ",,,\n,,,"); err != nil {
		t.Errorf("empty cells at the end: %v", err)
	}
	for _, text := range []string{strings.Replace(cells, "4s", "", 1), deck.String()[:27*3], deck.String() + " 7d", "- " + deck.String()[3:]} {
		if _, err := engine.ParseShortDeck(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestAPositionIsKnownByItsDeck(t *testing.T) {
	ours, others := 0, 0
	walk(t, 60, func(game engine.Game, _ engine.Log) {
		layout, deck := game.Layout(), game.Deck()
		if game.CardsLeft()+len(layout.Waste)+len(layout.Stock) >= 10 && !layout.ComesFrom(deck) {
			t.Fatalf("%v is not known to come from %v", layout, deck)
		}
		if ours++; layout.ComesFrom(engine.Shuffle(1<<20 + uint64(ours))) {
			others++
		}
	})
	if others > 0 {
		t.Errorf("%d of %d positions are taken for another deck's", others, ours)
	}

	// The pyramid is mirrored, each rank is its partner, and the stock is withheld.
	disguised := afterFour(t)
	for start, width := 0, 1; width <= 7; start, width = start+width, width+1 {
		slices.Reverse(disguised.Pyramid[start : start+width])
	}
	for i, card := range disguised.Pyramid {
		if card != engine.Gone && card.Rank() != 13 {
			disguised.Pyramid[i] = engine.Card(12 - card.Rank())
		}
	}
	if disguised.Stock = nil; !disguised.ComesFrom(deal(t, 1)) {
		t.Errorf("%v is not known", disguised)
	}
}

func FuzzParseLayout(f *testing.F) {
	f.Add(engine.Shuffle(1).String(), uint8(0))
	f.Add(withoutSuits(engine.Shuffle(1).String())[:60], uint8(3))
	f.Add(`{"pyramid":["6","7","K"`+strings.Repeat(`,"-"`, 25)+`],"waste":["5"],"stock":["8"],"pass":2}`, uint8(3))
	f.Fuzz(func(t *testing.T, text string, rules uint8) {
		setup, err := setupAt(text, allRules[rules%4], engine.Clear)
		if _, ok := errors.AsType[*engine.LayoutError](err); ok {
			return
		}
		game := setup.NewGame()
		if again := gameAt(t, game.Layout().String(), game.Rules(), engine.Clear); err != nil || facts(&again) != facts(&game) {
			t.Errorf("%q read as %s, error %v", text, facts(&game), err)
		}
	})
}
