package leaderboard_test

import (
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestARecountRemovesASecondEntryOfOnePlayer(t *testing.T) {
	matchOnBoth(t, 1, func(t *testing.T, m match) {
		ibis := m.newPlayer("Ibis")
		m.send(ibis, m.win, leaderboard.Created)
		stray := store.Key{Partition: "BOARD#2026-12-25#0", Sort: "ENTRY#00001#0000000000000000#" + ibis.ID}
		if err := m.Table.Write(t.Context(), store.NewRecord(stray, leaderboard.Score{Moves: 1}).Save()); err != nil {
			t.Fatal(err)
		}
		for _, want := range []int{1, 0} {
			if audit := must(m.Recount(t.Context(), today)); len(audit.Repairs) != want {
				t.Errorf("%+v, want %d repairs", audit, want)
			}
		}
		m.wantBoard(10, "1:Ibis")
	})
}

func TestARecountDoesNotCorrectAShardThatLostAnEntryMeanwhile(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		interruptible := &storetest.Interruptible{Table: table}
		m := newMatch(t, interruptible, 1, 0)
		cheat := m.send(m.newPlayer("Cheat"), m.win, leaderboard.Created).ID
		if err := table.Write(t.Context(), store.CountingIn(store.Key{Partition: "TALLY#2026-12-25#0#0", Sort: "COUNTS"}, 4, 1)); err != nil {
			t.Fatal(err)
		}
		interruptible.BeforeWrite("TALLY#", func() {
			if err := m.SetStruck(t.Context(), cheat, true); err != nil {
				t.Error(err)
			}
		})
		for _, want := range []struct{ unsure, repairs int }{{1, 0}, {0, 1}, {0, 0}} {
			if audit := must(m.Recount(t.Context(), today)); audit.Unsure != want.unsure || len(audit.Repairs) != want.repairs {
				t.Errorf("%+v, want %+v", audit, want)
			}
		}
	})
}

func TestRepostingRestoresAnEntryThatACopyMissed(t *testing.T) {
	matchOnBoth(t, 4, func(t *testing.T, m match) {
		ibis, oryx, idle := m.newPlayer("Ibis"), m.newPlayer("Oryx"), m.newPlayer("Idle")
		m.send(ibis, m.win, leaderboard.Created)
		for key := range storetest.Dump(t, m.Table) {
			if strings.HasPrefix(key.Sort, "ENTRY#") {
				_ = m.Table.Write(t.Context(), store.Erasing(key))
			}
		}
		m.send(oryx, "D", leaderboard.Created)
		for _, want := range []int{1, 0} {
			if added := must(m.Repost(t.Context(), m.Challenge, []string{ibis.ID, oryx.ID, idle.ID})); added != want {
				t.Errorf("%d entries were added, want %d", added, want)
			}
		}
		m.wantBoard(10, "1:Ibis 2:Oryx")
	})
}
