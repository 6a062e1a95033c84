package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

type recordedWin struct {
	Deal   int
	Rules  engine.Rules
	Log    engine.Log
	Expect struct{ Status engine.Status }
}

// sixtyMoveWin is the longest recorded win of at most 60 moves, brought up to
// 60 with draws that are undone.
func sixtyMoveWin(t testing.TB) (win recordedWin) {
	t.Helper()
	for _, row := range fixtures.Vectors[recordedWin](t, "games.jsonl") {
		if n := len(row.Log); row.Expect.Status == engine.Won && n <= 60 && n%2 == 0 && n > len(win.Log) {
			win = row
		}
	}
	win.Log = append(parseLog(t, strings.Repeat("D U ", (60-len(win.Log))/2)), win.Log...)
	return win
}

func TestReplayAllocatesNothing(t *testing.T) {
	win := sixtyMoveWin(t)
	deck := deal(t, win.Deal)
	for _, log := range []engine.Log{win.Log, win.Log[:30], parseLog(t, strings.Repeat("D U ", engine.MaxLogMoves/2))} {
		allocations := testing.AllocsPerRun(10, func() {
			if game, err := fixtures.Setup(deck, win.Rules, engine.Clear).Replay(log); err != nil || game.Status() == engine.Blocked {
				t.Fatal(game.Status(), err)
			}
		})
		if allocations != 0 {
			t.Errorf("%d moves: %v allocations", len(log), allocations)
		}
	}
}

func benchmarkParseAndReplay(deck engine.Deck, rules engine.Rules, text string) func(*testing.B) {
	return func(b *testing.B) {
		for b.Loop() {
			log, err := engine.ParseLog(text)
			if err != nil {
				b.Fatal(err)
			}
			if game, err := fixtures.Setup(deck, rules, engine.Clear).Replay(log); err != nil || game.Status() != engine.Won {
				b.Fatal(game.Status(), err)
			}
		}
	}
}

func BenchmarkSixtyMoveWin(b *testing.B) {
	win := sixtyMoveWin(b)
	b.Run("parse and replay", benchmarkParseAndReplay(deal(b, win.Deal), win.Rules, win.Log.String()))
	request := fmt.Appendf(nil, `{"deal":%d,"log":%q}`, win.Deal, win.Log)
	b.Run("decode JSON", func(b *testing.B) {
		for b.Loop() {
			var body struct {
				Deal int    `json:"deal"`
				Log  string `json:"log"`
			}
			if err := json.Unmarshal(request, &body); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkLogLength(b *testing.B) {
	win := sixtyMoveWin(b)
	almost := win.Log[:59].String() + " S "
	for _, moves := range []int{180, 1980, 19980} {
		text := strings.Repeat(almost, moves/60-1) + win.Log.String()
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			benchmarkParseAndReplay(deal(b, win.Deal), win.Rules, text)(b)
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*moves), "ns/move")
		})
	}
}
