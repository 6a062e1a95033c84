package api_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

// winOn wins a date at noon on that date.
func winOn(s apitest.Server, player apitest.Client, date string, wasted int) apitest.Reply {
	s.Clock.Set(date + "T12:00:00Z")
	return player.Post("/daily/"+date+"/results", overPar(s.Win(date), wasted)).Want(201, "ranked", "true")
}

func TestAStreakEndsTodayOrYesterday(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		for _, date := range []string{"2026-12-30", "2026-12-31", "2027-01-01", "2027-01-03", "2027-01-04"} {
			winOn(s, ibis, date, 0)
		}
		ibis.Get("/me").Want(200, "streak", "2", "bestStreak", "3")
		for date, streak := range map[string]string{"2027-01-01": "3", "2027-01-02": "3", "2027-01-05": "2", "2027-01-06": "0"} {
			ibis.Get("/me?today="+date).Want(200, "streak", streak, "bestStreak", "3")
		}
		ibis.Get("/me?today=soon").Refused(400, "bad_date")
	})
}

func TestALateWinMendsAStreakWithinSevenDays(t *testing.T) {
	s := local(t)
	for _, c := range []struct {
		arrives      string
		playedOn     any
		resignsFirst bool
		best         string
	}{
		{"2027-01-02T12:00:00Z", today, false, "3"},
		{"2027-01-02T12:00:00Z", today, true, "3"},
		{"2027-01-02T12:00:01Z", today, false, "1"},
		{"2027-01-02T12:00:01Z", today, true, "1"},
		{closesAt, "2026-12-26", false, "1"},
		{closesAt, nil, false, "1"},
	} {
		player, status := s.NewPlayer("Ibis"), 201
		winOn(s, player, "2026-12-24", 0)
		winOn(s, player, "2026-12-26", 0)
		s.Clock.Set(c.arrives)
		if c.resignsFirst {
			player.Post(resultsPath, givingUp).Want(201)
			status = 200
		}
		player.Post(resultsPath, object{"log": s.Win(today), "playedOn": c.playedOn}).Want(status, "ranked", "false", "rank", absent)
		if best := player.Get("/me").Text("bestStreak"); best != c.best {
			t.Errorf("%+v: the best streak is %s", c, best)
		}
	}
	s.Get(boardPath).Want(200, "players", "0", "entries.#", "0")
}
