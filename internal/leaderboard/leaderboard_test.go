package leaderboard_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// match is today's daily, played through the service itself.
type match struct {
	*leaderboard.Service
	challenge.Challenge
	t     *testing.T
	clock *apitest.Clock
	// win is a shortest one.
	win string
}

func newMatch(t *testing.T, table store.Table, shards int, lag time.Duration) match {
	s := apitest.NewServer(t, table, func(settings *wiring.Settings) { settings.Shards, settings.Lag = shards, lag })
	c := must(s.Services.Challenges.Find(t.Context(), challenge.Reader{}, "daily-"+today, challenge.ItsDeck))
	return match{s.Services.Boards, c, t, s.Clock, c.Solution.String()}
}

func matchOnBoth(t *testing.T, shards int, test func(t *testing.T, m match)) {
	t.Helper()
	storetest.OnBoth(t, func(t *testing.T, table store.Table) { test(t, newMatch(t, table, shards, 0)) })
}

func (m match) newPlayer(name string) player.Public {
	return must(m.Players.Create(m.t.Context(), player.Choices{Name: &name}, player.Client{})).Public
}

// overPar wastes an even number of moves before the win.
func (m match) overPar(wasted int) string { return strings.Repeat("D U ", wasted/2) + m.win }

// send uploads a log, and gives up if it is not a win.
func (m match) send(who player.Public, log string, want leaderboard.Fate) leaderboard.Result {
	m.t.Helper()
	result, fate, err := m.Submit(m.t.Context(), m.Challenge, who, leaderboard.Upload{Log: must(engine.ParseLog(log)), Resign: true})
	if err != nil || fate != want {
		m.t.Fatalf("the upload got fate %d, want %d: %v", fate, want, err)
	}
	return result
}

// wantBoard reads all pages of a size, and compares their "rank:name" lines.
func (m match) wantBoard(pageSize int, want string) {
	m.t.Helper()
	var lines []string
	for page := (leaderboard.Page{Limit: pageSize}); ; {
		board := must(m.Board(m.t.Context(), m.Challenge, "", page))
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
	for _, shards := range []int{1, 3, 16} {
		matchOnBoth(t, shards, func(t *testing.T, m match) {
			for i, log := range []string{"D", m.overPar(2), "", m.overPar(2), m.win} {
				m.send(m.newPlayer("ABCDE"[i:i+1]), log, leaderboard.Created)
			}
			for _, pageSize := range []int{1, 2, 100} {
				m.wantBoard(pageSize, "1:E 2:B 2:D 4:A 4:C")
			}
			if audit := must(m.Recount(t.Context(), today)); audit.Results != 5 || len(audit.Repairs) > 0 {
				t.Errorf("%+v", audit)
			}
		})
	}
}

func TestTheFirstResultStands(t *testing.T) {
	matchOnBoth(t, 4, func(t *testing.T, m match) {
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
	matchOnBoth(t, 4, func(t *testing.T, m match) {
		find := func(id string) leaderboard.Result {
			result, _, err := m.Result(t.Context(), challenge.Reader{}, id)
			return must(result, err)
		}
		m.clock.Set("2026-12-26T11:59:59Z")
		inTime := m.send(m.newPlayer("Ibis"), "D", leaderboard.Created)
		if find(inTime.ID).Log != nil {
			t.Error("a log is shown before the close")
		}
		m.clock.Advance(time.Second)
		late := m.send(m.newPlayer("Oryx"), m.win, leaderboard.Created)
		if late.Ranked || *find(inTime.ID).Log != "D" || *find(late.ID).Log != m.win {
			t.Errorf("the late result is %+v", late)
		}
		m.wantBoard(10, "1:Ibis")
	})
}

func TestEachSeriesHasItsOwnHistory(t *testing.T) {
	matchOnBoth(t, 4, func(t *testing.T, m match) {
		ibis := m.newPlayer("Ibis")
		for _, id := range []string{"daily-2026-12-01", "bonus-2026-12-01", "bonus-2026-12-02"} {
			m.Challenge = must(m.Challenges.Find(t.Context(), challenge.Reader{}, id, challenge.ItsDeck))
			m.send(ibis, "D", leaderboard.Created)
		}
		for series, want := range map[string]string{challenge.DailySeries: "daily-2026-12-01", challenge.BonusSeries: "bonus-2026-12-02 bonus-2026-12-01"} {
			results, _, err := m.OwnResults(t.Context(), series, ibis, leaderboard.Page{Limit: 10})
			var got []string
			for _, result := range results {
				got = append(got, result.Challenge)
			}
			if err != nil || strings.Join(got, " ") != want {
				t.Errorf("series %q lists %q: %v", series, got, err)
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
