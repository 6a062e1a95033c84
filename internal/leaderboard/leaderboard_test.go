package leaderboard_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// match is a challenge that is no daily, on a service of its own.
type match struct {
	*leaderboard.Service
	leaderboard.Challenge
	t   *testing.T
	now *time.Time
	// win is a shortest one.
	win string
}

func newMatch(t *testing.T, table store.Table, lag time.Duration) match {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	clock := func() time.Time { return now }
	table = player.Guard(table, clock)
	deck := engine.Shuffle(1)
	solution := must(new(solver.Solver).Solve(t.Context(), engine.NewGame(deck, engine.Classic)))
	return match{
		Service: leaderboard.New(leaderboard.Config{Table: table, Players: &player.Service{Table: table, Now: clock}, Now: clock, Lag: lag}),
		Challenge: leaderboard.Challenge{
			ID: leaderboard.ID{Series: "club", Name: "final"}, Deck: deck, Rules: engine.Classic, Par: len(solution.Log),
			ClosesAt: now.Add(time.Hour), Layout: leaderboard.NewLayout(4),
		},
		t: t, now: &now, win: solution.Log.String(),
	}
}

func onBoth(t *testing.T, test func(t *testing.T, m match)) {
	t.Helper()
	storetest.OnBoth(t, func(t *testing.T, table store.Table) { test(t, newMatch(t, table, 0)) })
}

func (m match) newPlayer(name string) player.Public {
	return must(m.Players.Create(m.t.Context(), player.Choices{Name: &name}, player.Client{})).Public
}

// overPar wastes an even number of moves before the win.
func (m match) overPar(wasted int) string { return strings.Repeat("D U ", wasted/2) + m.win }

// send uploads a log, and gives up if it is not a win.
func (m match) send(who player.Public, log string, want leaderboard.Receipt) leaderboard.Result {
	m.t.Helper()
	result, receipt, err := m.Submit(m.t.Context(), m.Challenge, who, leaderboard.Upload{Log: must(engine.ParseLog(log)), Resign: true})
	if err != nil || receipt != want {
		m.t.Fatalf("the upload got receipt %d, want %d: %v", receipt, want, err)
	}
	return result
}

// wantBoard reads all pages of a size, and compares their "rank:name" lines.
func (m match) wantBoard(pageSize int, want string) {
	m.t.Helper()
	var lines []string
	for page := (leaderboard.Page{Limit: pageSize}); ; {
		board := must(m.Board(m.t.Context(), m.Challenge, page))
		for _, entry := range board.Entries {
			lines = append(lines, fmt.Sprint(entry.Rank, ":", entry.Player.Name))
		}
		if board.Next == "" {
			break
		}
		page.After = board.Next
	}
	if got := strings.Join(lines, " "); got != want {
		m.t.Errorf("in pages of %d the board is %q, want %q", pageSize, got, want)
	}
}

func TestWinsRankByMovesAndResignationsAfterThem(t *testing.T) {
	for _, layout := range []leaderboard.Layout{leaderboard.NewLayout(1), leaderboard.NewLayout(16), {Shards: 3}} {
		onBoth(t, func(t *testing.T, m match) {
			m.Layout = layout
			for i, log := range []string{"D", m.overPar(2), "", m.overPar(2), m.win} {
				m.send(m.newPlayer("ABCDE"[i:i+1]), log, leaderboard.Created)
			}
			for _, pageSize := range []int{1, 2, 100} {
				m.wantBoard(pageSize, "1:E 2:B 2:D 4:A 4:C")
			}
			if audit := must(m.Recount(t.Context(), m.Challenge)); audit.Results != 5 || len(audit.Repairs) > 0 {
				t.Errorf("%+v", audit)
			}
		})
	}
}

func TestTheFirstResultStands(t *testing.T) {
	onBoth(t, func(t *testing.T, m match) {
		ibis := m.newPlayer("Ibis")
		first := m.send(ibis, "D", leaderboard.Created)
		m.send(ibis, "D", leaderboard.Accepted)
		m.send(ibis, "D D", leaderboard.Refused)
		if later := m.send(ibis, m.win, leaderboard.Accepted); later.ID != first.ID || later.Score != first.Score || !later.SolvedLater {
			t.Errorf("after a win the result is %+v", later)
		}
		m.wantBoard(10, "1:Ibis")
	})
}

func TestTheCloseEndsRankingAndShowsLogs(t *testing.T) {
	onBoth(t, func(t *testing.T, m match) {
		find := func(id string) leaderboard.Result {
			return must(m.Result(t.Context(), m.Challenge, must(leaderboard.ParseResultID(id))))
		}
		*m.now = m.ClosesAt.Add(-time.Second)
		inTime := m.send(m.newPlayer("Ibis"), "D", leaderboard.Created)
		if find(inTime.ID).Log != nil {
			t.Error("a log is shown before the close")
		}
		*m.now = m.ClosesAt
		late := m.send(m.newPlayer("Oryx"), m.win, leaderboard.Created)
		if late.Ranked || *find(inTime.ID).Log != "D" || *find(late.ID).Log != m.win {
			t.Errorf("the late result is %+v", late)
		}
		m.wantBoard(10, "1:Ibis")
	})
}

func TestEachSeriesHasItsOwnHistory(t *testing.T) {
	onBoth(t, func(t *testing.T, m match) {
		ibis := m.newPlayer("Ibis")
		*m.now = m.ClosesAt
		for _, id := range []leaderboard.ID{{Name: "a"}, {Series: "club", Name: "a"}, {Series: "club", Name: "b"}, {Series: "clubs", Name: "c"}} {
			m.ID = id
			m.send(ibis, "D", leaderboard.Created)
		}
		for series, want := range map[string][]string{"": {"a"}, "club": {"b", "a"}} {
			var got []string
			find := func(_ context.Context, names []string) ([]leaderboard.Challenge, error) {
				got = names
				found := slices.Repeat([]leaderboard.Challenge{m.Challenge}, len(names))
				for i, name := range names {
					found[i].ID = leaderboard.ID{Series: series, Name: name}
				}
				return found, nil
			}
			if results, _, err := m.OwnResults(t.Context(), series, find, ibis, leaderboard.Page{Limit: 10}); err != nil || len(results) != len(want) || !slices.Equal(got, want) {
				t.Errorf("series %q lists %v: %v", series, got, err)
			}
		}
		if err := m.Forget(t.Context(), ibis.ID); err != nil {
			t.Fatal(err)
		}
		for key := range storetest.Dump(t, m.Table) {
			if strings.HasPrefix(key.Sort, "RESULT") {
				t.Errorf("%s was not forgotten", key)
			}
		}
	})
}

func TestResultIDsOfTheWrongForm(t *testing.T) {
	const id = "0123456789abcdef"
	for _, text := range []string{"", "-", id, "-" + id, "a-", "a-" + id + "0", "a-" + id + id + id, "a-" + id + strings.ToUpper(id)} {
		if _, err := leaderboard.ParseResultID(text); !problem.Is(err, problem.NotFound) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
