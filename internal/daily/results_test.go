package daily_test

import (
	"testing"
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
		moved := w.Get("/results/"+id).Want(200, "player.name", "Ibis").Text("id")
		w.Get("/results/"+moved).Want(200, "id", moved)
		for _, guess := range []string{"2026-12-01-" + guest.ID, "2026-12-01-" + ibis.ID, "2026-12-01" + other[len(today):], id[:len(id)-1]} {
			w.Get("/results/"+guess).Refused(404, "not_found")
		}

		// An operator has only the date and the player to go by.
		w.strike("2026-12-01-" + ibis.ID)
		w.Get("/results/"+id).Want(200, "struck", "true")
	})
}
