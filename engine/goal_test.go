package engine_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
)

func parseGoal(t *testing.T, text string) engine.Goal {
	t.Helper()
	goal, err := engine.ParseGoal(text)
	if err != nil {
		t.Fatal(err)
	}
	return goal
}

func TestGoalsAreReadAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"clear": "clear", " Clear\n": "clear", "cards:7": "cards:7", "CARDS: q": "cards:Q", "cards:10": "cards:T", "cards:a": "cards:A",
		"cards:7:2": "cards:7:2", "Cards : 10 : 1": "cards:T:1", "cards:7:4": "cards:7",
		"score:5": "score:5", "Score : 1290": "score:1290", "score:0901": "score:901",
	} {
		if got := parseGoal(t, text); got.String() != want || got != parseGoal(t, want) {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"": "unknown goal", "win": `unknown goal "win"`, "clear:1": "unknown goal", "cards": "needs a rank", "cards:1": "needs a rank",
		"cards:13": "needs a rank", "cards:7h": "needs a rank", "score:4": "from 5 to 1290", "score:1291": "from 5 to 1290",
		"cards:7:0": "from 1 to 4", "cards:7:5": "from 1 to 4", "cards:7:": "from 1 to 4", "cards:7:max": "from 1 to 4",
		"score:66436": "from 5 to 1290", "score:max": "whole number", "score:9.5": "whole number", "score:": "whole number",
	} {
		if _, err := engine.ParseGoal(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", text, err, want)
		}
	}
	if _, err := engine.CardsGoal(14); err == nil {
		t.Error("rank 14 was accepted")
	}
}

// tally works out the points and what is lacking from the cards alone.
func tally(game *engine.Game) (points, lacking int) {
	at, goal := game.Position(), game.Goal()
	halves, ofRank := 0, 0
	for place, card := range game.Deck() {
		switch gone := (at.Pyramid|at.Stock|at.Waste)>>place&1 == 0; {
		case gone && card.Rank() == 13:
			halves += 2
		case gone:
			halves++
		case card.Rank() == goal.Rank():
			ofRank++
		}
	}
	points = 5 * halves / 2
	for row, earned := range []int{500, 250, 150, 100, 75, 50, 25} {
		if at.Pyramid>>(row*(row+1)/2)&(1<<(row+1)-1) == 0 {
			points += earned
		}
	}
	if goal == engine.Clear {
		return points, game.CardsLeft()
	}
	if goal.Rank() != 0 {
		return points, ofRank - (4 - goal.Size())
	}
	return points, max(0, goal.Points()-points)
}

// canRemove looks for any removal, through every position that draws and resets reach.
func canRemove(game engine.Game) bool {
	for range 3 * 25 {
		legal := game.LegalMoves()
		if len(legal) == 0 || legal[0].Cards() != nil {
			return len(legal) > 0
		}
		_ = game.Play(legal[0])
	}
	return false
}

func TestGamesEndAtTheirGoals(t *testing.T) {
	goals := []string{"cards:K", "cards:6", "score:33", "score:300", "score:1290", "cards:6:2", "cards:K:3"}
	met := map[string]int{}
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 2))
		game := fixtures.Setup(engine.Shuffle(seed), allRules[seed%4], parseGoal(t, goals[seed%7])).NewGame()
		for range 200 {
			points, lacking := tally(&game)
			want := engine.Blocked
			if lacking == 0 {
				want = engine.Won
			} else if canRemove(game) {
				want = engine.Playing
			}
			if game.Points() != points || game.Lacking() != lacking || game.Status() != want {
				t.Fatalf("seed %d: %d points, lacking %d, %s; want %d, %d, %s", seed, game.Points(), game.Lacking(), game.Status(), points, lacking, want)
			}
			moves := game.LegalMoves()
			if want == engine.Won || game.CardsLeft() == 0 {
				met[string(want)]++
				checkEnded(t, game)
			}
			if game.CanUndo() && random.IntN(20) == 0 {
				moves = []engine.Move{engine.Undo}
			}
			if len(moves) == 0 {
				break
			}
			_ = game.Play(moves[0])
		}
	}
	if met["won"] < 50 || met["blocked"] < 5 {
		t.Errorf("too few endings were met: %v", met)
	}
}

// checkEnded expects no move after a win, and only a way back once the pyramid is gone.
func checkEnded(t *testing.T, game engine.Game) {
	t.Helper()
	if legal := game.LegalMoves(); len(legal) > 0 {
		t.Fatalf("%v is legal after the end", legal)
	}
	for _, move := range []engine.Move{engine.Draw, engine.Reset, engine.Remove(12), engine.Undo, engine.Restart} {
		trial := game
		illegal, refused := errors.AsType[*engine.IllegalMoveError](trial.Play(move))
		isWayBack := game.Lacking() > 0 && slices.Contains([]engine.Move{engine.Undo, engine.Restart}, move)
		if refused == isWayBack || refused && illegal.Reason != "game_over" {
			t.Fatalf("%s with %d lacking: %v", move, game.Lacking(), illegal)
		}
		if move == engine.Restart && isWayBack && (trial.Points() != 0 || trial.Lacking() != game.Goal().Size()) {
			t.Fatalf("a restart leaves %d points and %d lacking", trial.Points(), trial.Lacking())
		}
	}
}

func TestSeenCardsStaySeen(t *testing.T) {
	var want uint64
	walk(t, 100, func(game engine.Game, log engine.Log) {
		if len(log) == 0 {
			want = 0
		}
		at := game.Position()
		want |= at.Waste
		if game.Rules().StockInPlay() {
			want |= at.Stock & -at.Stock
		}
		if game.Seen() != want {
			t.Fatalf("%s after %s: seen %b, want %b", game.Rules(), log, game.Seen(), want)
		}
	})
}
