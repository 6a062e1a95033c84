package leaderboard_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestAnUnrankedResultsIDCannotBeGuessed(t *testing.T) {
	onBoth(t, func(t *testing.T, w world) {
		guest, ibis := w.NewPlayer("Guest"), w.NewPlayer("Ibis")
		id := guest.Post(archivePath, givingUp).Want(201, "ranked", "false").Text("id")
		other := guest.Post("/daily/2026-12-02/results", givingUp).Want(201).Text("id")
		guest.Post(archivePath, givingUp).Want(200, "id", id)
		guest.Get("/me/results").Want(200, "entries.1.id", id)
		w.Get("/results/"+id).Want(200, "id", id, "log", "D")

		merge(ibis, guest)
		w.Get("/results/"+id).Want(200, "player.name", "Ibis", "id", id)
		for _, guess := range []string{"2026-12-01-" + guest.ID, "2026-12-01-" + ibis.ID, "2026-12-01" + other[len(today):], id[:len(id)-1]} {
			w.Get("/results/"+guess).Refused(404, "not_found")
		}

		// An operator has only the date and the player to go by.
		w.strike("2026-12-01-" + ibis.ID)
		w.Get("/results/"+id).Want(200, "struck", "true")
	})
}

func TestResultIDsOfTheWrongForm(t *testing.T) {
	w := newWorld(t, storetest.Local(t))
	ibis := w.NewPlayer("Ibis")
	ibis.Post(resultsPath, givingUp).Want(201, "id", today+"-"+ibis.ID)
	id, start := ibis.ID, today+"-"
	for _, text := range []string{
		"-", id, "-" + id, start, start + id + "0", start + id + id + id, start + id + "ABCDEFGHJKMNPQRS", start + id + id[:10], "today-" + id, "daily-" + start + id,
	} {
		w.Get("/results/"+text).Refused(404, "not_found")
	}
}
