package crowd

import (
	"net/http"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

// Fetch gets a date's deal from the API, and solves it.
func Fetch(client apitest.Client, date string) Day {
	return Day{Date: date, Deck: client.Get("/daily/" + date).Want(http.StatusOK).Text("deck.*"), Win: client.Win(date)}
}

// ResultsPath is where the day's games are sent.
func (d Day) ResultsPath() string { return "/daily/" + d.Date + "/results" }
