package leaderboard_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestARecountRemovesASecondEntryOfOnePlayer(t *testing.T) {
	onBoth(t, func(t *testing.T, m match) {
		m.Shards = 1
		ibis := m.newPlayer("Ibis")
		m.send(ibis, m.win, leaderboard.Created)
		stray := store.Key{Partition: "BOARD#club-final#0", Sort: "ENTRY#00001#0000000000000000#" + ibis.ID}
		if err := m.Table.Write(t.Context(), store.NewRecord(stray, leaderboard.Score{Moves: 1}).Save()); err != nil {
			t.Fatal(err)
		}
		for _, want := range []int{1, 0} {
			if audit := must(m.Recount(t.Context(), m.Challenge)); len(audit.Repairs) != want {
				t.Errorf("%+v, want %d repairs", audit, want)
			}
		}
		m.wantBoard(10, "1:Ibis")
	})
}

func TestARecountDoesNotCorrectAShardThatLostAnEntryMeanwhile(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		interruptible := &storetest.Interruptible{Table: table}
		m := newMatch(t, interruptible, 0)
		m.Shards = 1
		cheat := must(leaderboard.ParseResultID(m.send(m.newPlayer("Cheat"), m.win, leaderboard.Created).ID))
		if err := table.Write(t.Context(), store.CountingIn(store.Key{Partition: "TALLY#club-final#0#0", Sort: "COUNTS"}, 4, 1)); err != nil {
			t.Fatal(err)
		}
		interruptible.BeforeWrite("TALLY#", func() {
			if err := m.Strike(t.Context(), m.Challenge, cheat); err != nil {
				t.Error(err)
			}
		})
		for _, want := range []struct{ unsure, repairs int }{{1, 0}, {0, 1}, {0, 0}} {
			if audit := must(m.Recount(t.Context(), m.Challenge)); audit.Unsure != want.unsure || len(audit.Repairs) != want.repairs {
				t.Errorf("%+v, want %+v", audit, want)
			}
		}
	})
}
