package crowd

import (
	"net/http"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

// Fetch gets a date's daily from the API, and solves it.
func Fetch(client apitest.Client, date string) Day {
	day := FetchChallenge(client, "daily-"+date)
	day.Path = "/daily/" + date
	return day
}

// FetchChallenge gets a challenge from the API, and solves it. Its goal must not be a score.
func FetchChallenge(client apitest.Client, id string) Day {
	path := "/challenges/" + id
	told := client.Get(path).Want(http.StatusOK)
	return Day{Path: path, Date: told.Text("date"), Deck: told.Text("deck.*"), Win: client.WinOf(id), Goal: strings.TrimPrefix(told.Text("goal"), "clear")}
}

// ResultsPath is where the day's games are sent.
func (d Day) ResultsPath() string { return d.Path + "/results" }
