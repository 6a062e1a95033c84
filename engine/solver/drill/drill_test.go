package drill_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/engine/solver/drill"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/games"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func gamesOf(d drill.Drill) (before, after engine.Game) {
	before = must(fixtures.Setup(d.Deck, engine.Classic, engine.Clear).Replay(d.Log))
	return before, games.Played(before, d.Move)
}

// winsUncut knows nothing but the engine's legal moves, and tries them all.
func winsUncut(game engine.Game) bool {
	seen := map[uint64]bool{}
	var wins func() bool
	wins = func() bool {
		at := game.Position()
		key := at.Pyramid | at.Stock | at.Waste | uint64(bits.OnesCount64(at.Waste))<<engine.DeckSize
		if at.Pyramid == 0 || seen[key] {
			return at.Pyramid == 0
		}
		seen[key] = true
		return slices.ContainsFunc(game.LegalMoves(), func(move engine.Move) bool {
			return game.Play(move) == nil && wins() || game.Play(engine.Undo) != nil
		})
	}
	return wins()
}

func checkAnswer(t *testing.T, d drill.Drill) {
	t.Helper()
	before, after := gamesOf(d)
	if len(d.Move.Cards()) != 2 || winsUncut(after) == d.Trap || d.Trap && !winsUncut(before) {
		t.Fatalf("wrong answer: %s", must(d.MarshalJSON()))
	}
	pyramid := after.CardsAt(after.Position().Pyramid)
	isElsewhere := func(card engine.Card) bool { return !slices.Contains(pyramid, card) }
	if d.Trap && (d.Why.Code != d.Pattern || d.Strands == nil || slices.ContainsFunc(d.Strands, isElsewhere)) || !d.Trap && len(d.Pairs) == 0 {
		t.Fatalf("nothing to light: %s", must(d.MarshalJSON()))
	}
}

func TestEveryAnswerIsRightByTheUncutSearch(t *testing.T) {
	for _, pattern := range drill.Patterns() {
		t.Run(pattern, func(t *testing.T) {
			t.Parallel()
			for level, cards := range [][2]int{{1, 11}, {12, 15}, {16, 19}, {20, 23}, {24, 28}} {
				series := drill.Series{Seed: uint64(level), Pattern: pattern, Level: level + 1}
				// The uncut search of a large trap meets millions of positions.
				for number := range fixtures.Runs(max(1, 12>>level-2), 160>>level) {
					d := must(series.Drill(t.Context(), number))
					checkAnswer(t, d)
					if game, _ := gamesOf(d); d.Pattern != pattern || d.Level != series.Level || game.CardsLeft() < cards[0] || game.CardsLeft() > cards[1] {
						t.Fatalf("%+v gave %s", series, must(d.MarshalJSON()))
					}
				}
			}
		})
	}
}

// cuesOf gives what a player could see or count without asking what covers what.
func cuesOf(d drill.Drill) map[string]int {
	before, after := gamesOf(d)
	was, now, pair := before.Position(), after.Position(), d.Move.Cards()
	var kind, pairPlaces uint64
	for place, card := range d.Deck {
		if card.Rank() == pair[0].Rank() || card.Rank() == pair[1].Rank() {
			kind |= 1 << place
		}
		if slices.Contains(pair, card) {
			pairPlaces |= 1 << place
		}
	}
	count, uncovered := bits.OnesCount64, now.Open()&^was.Open()
	row := func(place int) int {
		return slices.IndexFunc([]int{1, 3, 6, 10, 15, 21, 65}, func(end int) bool { return place < end })
	}
	return map[string]int{
		"cards left":                    before.CardsLeft(),
		"uses the waste":                count(pairPlaces & was.Waste),
		"rank":                          pair[0].Rank(),
		"suits":                         pair[0].Suit()%2 + pair[1].Suit()%2,
		"the pair's row":                row(bits.TrailingZeros64(pairPlaces)),
		"moves made, in tens":           len(d.Log) / 10,
		"pass":                          was.Pass,
		"stock, in fours":               count(was.Stock) / 4,
		"moves on offer":                len(before.LegalMoves()),
		"moves on offer after":          len(after.LegalMoves()),
		"open cards":                    count(was.Open()),
		"cards uncovered":               count(uncovered),
		"the pair's ranks uncovered":    count(uncovered & kind),
		"the pair's ranks open":         count(was.Open() & kind),
		"the pair's ranks in pyramid":   count(now.Pyramid & kind),
		"the pair's ranks in the piles": count((now.Stock | now.Waste) & kind),
		"the pair's ranks at the apex":  count(kind & 1),
		"their highest row":             row(bits.TrailingZeros64(now.Pyramid & kind)),
		"their lowest row":              row(bits.Len64(now.Pyramid&kind) - 1),
		"nothing":                       0,
	}
}

// The best rule for a cue is scored on the very drills that it was learnt from, which flatters it.
func TestNoSurfaceCueAnswersTheDrills(t *testing.T) {
	for level := range drill.Levels + 1 {
		t.Run(fmt.Sprint("level ", level), func(t *testing.T) {
			t.Parallel()
			drills, lead := fixtures.Runs(500, 4000), map[string]map[int]int{}
			for number := range drills {
				d := must(drill.Series{Seed: uint64(level), Level: level}.Drill(t.Context(), number))
				for cue, value := range cuesOf(d) {
					if lead[cue] == nil {
						lead[cue] = map[int]int{}
					}
					lead[cue][value] += map[bool]int{true: 1, false: -1}[d.Trap]
				}
			}
			best, bestCue := 0.0, ""
			for cue, byValue := range lead {
				share := 0.5
				for _, trapsLessSafe := range byValue {
					share += float64(max(trapsLessSafe, -trapsLessSafe)) / float64(2*drills)
				}
				if share > best {
					best, bestCue = share, cue
				}
			}
			if t.Logf("the best cue, %q, answers %.1f%%", bestCue, 100*best); best > 0.6 {
				t.Fail()
			}
		})
	}
}

// The site's tests expect the same of the WebAssembly.
func TestASeedAlwaysGivesTheSameDrills(t *testing.T) {
	sum, decks := sha256.New(), map[engine.Deck]bool{}
	for seed := range uint64(3) {
		for number := range 10 {
			d := must(drill.Series{Seed: seed}.Drill(t.Context(), number))
			fmt.Fprintln(sum, d.Deck, d.Log, d.Move, d.Trap)
			decks[d.Deck] = true
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "42588ad6e8528d50" || len(decks) != 30 {
		t.Errorf("the drills' digest is %s, with %d decks", got, len(decks))
	}
}

func TestASeriesRefusesWhatItCannotMake(t *testing.T) {
	for _, series := range []drill.Series{{Level: -1}, {Level: 6}, {Pattern: "out_of_passes"}} {
		if _, err := series.Drill(t.Context(), 0); err == nil {
			t.Errorf("%+v gave a drill", series)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (drill.Series{}).Drill(ctx, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call gave %v", err)
	}
}

func TestEachPatternHasALesson(t *testing.T) {
	for _, pattern := range drill.Patterns() {
		lesson := must(drill.LessonOn(t.Context(), pattern))
		checkAnswer(t, lesson.Drill)
		game, _ := gamesOf(lesson.Drill)
		if !lesson.Trap || lesson.Why.Code != pattern || game.CardsLeft() > 8 || len(lesson.Line) < 2 || len(lesson.Line) > 3 {
			t.Errorf("%s: %s", pattern, must(lesson.MarshalJSON()))
		}
		for _, move := range lesson.Line {
			for _, other := range game.LegalMoves() {
				if other != move && other.Cards() != nil && winsUncut(games.Played(game, other)) {
					t.Errorf("%s: %s is as good as %s", pattern, other, move)
				}
			}
			game = games.Played(game, move)
		}
		if left := game.CardsAt(game.Position().Pyramid); slices.ContainsFunc(left, func(card engine.Card) bool { return card.Rank() != 13 }) {
			t.Errorf("%s: the line leaves %v", pattern, left)
		}
	}
	if _, err := drill.LessonOn(t.Context(), "out_of_passes"); err == nil {
		t.Error("there is a lesson on no pattern")
	}
}

func TestACardAndTheLastPartnerThatItCoversAreBothStranded(t *testing.T) {
	for pattern, want := range map[string]string{"partners_behind": "[9d 4s]", "partners_in_front": "[5s]"} {
		strands := must(drill.LessonOn(t.Context(), pattern)).Strands
		if slices.Sort(strands); fmt.Sprintf("%v", strands) != want {
			t.Errorf("%s strands %v, want %s", pattern, strands, want)
		}
	}
}

func TestTheMoveThatLostAGameBecomesADrill(t *testing.T) {
	from := func(deal int, rules engine.Rules, log string) (drill.Drill, bool) {
		d, found, err := drill.FromLoss(t.Context(), new(solver.Solver), fixtures.Setup(must(engine.Deal(deal)), rules, engine.Clear), must(engine.ParseLog(log)))
		return must(d, err), found
	}
	d, found := from(31, engine.Classic, "D U 5c+8c As+Qs D D")
	if got := fmt.Sprintf("%v %v %v %v %v %v", found, d.Log, d.Move, d.Trap, d.Level, d.Strands); got != "true D U 5c+8c As+Qs true 5 [Ah]" {
		t.Errorf("got %s", got)
	}
	for _, game := range []struct {
		deal  int
		rules engine.Rules
		log   string
	}{{31, engine.Classic, "5c+8c As+Qs U"}, {3, engine.Classic, "D"}, {31, engine.ThreePass, "5c+8c As+Qs"}} {
		if _, found := from(game.deal, game.rules, game.log); found {
			t.Errorf("%v gave a drill", game)
		}
	}
}
