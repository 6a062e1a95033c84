package leaderboard_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestAnAssistedWinIsBronzeAndRanksOnlyBetweenFriends(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	ibis := w.NewPlayer("Ibis")
	league := ibis.Post("/leagues", object{"name": "Breakfast"}).Want(201).Text("id")
	friends := ibis.Post("/challenges", object{"deal": 1}).Want(201).Text("id")
	event := ibis.Post("/challenges", object{"deal": 1, "league": league}).Want(201).Text("id")
	for id, rank := range map[string]string{"daily-" + today: absent, "bonus-" + today: absent, event: absent, friends: "1"} {
		path, ranked, players := "/challenges/"+id, "false", "0"
		if rank != absent {
			ranked, players = "true", "1"
		}
		want := []string{"assisted", "true", "medal", "bronze", "ranked", ranked, "rank", rank}
		win := ibis.WinOf(id)
		result := ibis.Post(path+"/results", object{"log": win, "assisted": true}).Want(201, want...).Text("id")
		// Neither taking the word back nor an operator's undo gives it a rank.
		ibis.Post(path+"/results", object{"log": win}).Want(200, want...)
		w.strike(result)
		if err := w.Services.Boards.SetStruck(t.Context(), result, false); err != nil {
			t.Fatal(err)
		}
		ibis.Get("/results/"+result).Want(200, want...)
		ibis.Get(path+"/leaderboard").Want(200, "players", players, "entries.#", players)
	}
	ibis.Get("/me").Want(200, "streak", "1")
	ibis.Get("/me/calendar").Want(200, "entries.0.medal", "bronze", "entries.0.ranked", "false", "bonus.0.medal", "bronze", "badges.11.points", "2")
	ibis.Get("/leagues/"+league+"/daily/today").Want(200, "entries.#", "0", "yetToPlay.#", "0")
	ibis.Get("/leagues/"+league+"/standings/today").Want(200, "week.entries.0.points", "0")
}
