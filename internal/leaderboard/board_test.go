package leaderboard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// An import can give a challenge more shards than its results were spread over.
func TestABoardIsWholeWhenOneShardHoldsItAll(t *testing.T) {
	m := newMatch(t, storetest.Bolt(t), 0)
	m.Shards = 1
	var want []string
	for i := range 60 {
		m.send(m.newPlayer(fmt.Sprint("P", i)), m.overPar(2*i), leaderboard.Created)
		want = append(want, fmt.Sprint(i+1, ":P", i))
	}
	m.Shards = 16
	for _, pageSize := range []int{17, 25, 100} {
		m.wantBoard(pageSize, strings.Join(want, " "))
	}
}

func TestAnInstanceKeepsAFirstPageForItsLag(t *testing.T) {
	table := storetest.Bolt(t)
	here, there := newMatch(t, table, leaderboard.DynamoLag), newMatch(t, table, leaderboard.DynamoLag)
	there.send(there.newPlayer("Ibis"), there.overPar(2), leaderboard.Created)
	here.wantBoard(10, "1:Ibis")
	there.send(there.newPlayer("Oryx"), there.win, leaderboard.Created)
	here.wantBoard(1, "1:Ibis")
	*here.now = here.now.Add(leaderboard.DynamoLag)
	here.wantBoard(1, "1:Oryx 2:Ibis")
}
