package api_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

func TestTheReminderIsADailyEventInThePlayersOwnTime(t *testing.T) {
	name := "Пирамида; дня, " + strings.Repeat("山", 25)
	config := api.Config{Services: local(t).Services, SiteName: name, PublicURL: "https://example.com/games/pyramid", Log: apitest.Quiet}
	anyone := apitest.New(t, api.New(config, api.Everything))
	file := string(anyone.Get("/reminder.ics?from=2026-12-26&time=１９:30").Want(200).Body)
	for line := range strings.SplitSeq(file, "\r\n") {
		if len(line) > 75 || !utf8.ValidString(line) || strings.Contains(line, "\n") {
			t.Errorf("the line %q breaks the format", line)
		}
	}
	for _, want := range []string{
		"DTSTART:20261226T193000", "RRULE:FREQ=DAILY", "URL:https://example.com/games/pyramid/", "UID:reminder@example.com/games/pyramid",
		`SUMMARY:Пирамида\; дня\, ` + strings.Repeat("山", 25),
	} {
		if !strings.Contains(strings.ReplaceAll(file, "\r\n ", ""), "\r\n"+want+"\r\n") {
			t.Errorf("no line %s in\n%s", want, file)
		}
	}
	for _, query := range []string{"time=25:00", "time=08:00%0D%0AURL:x", "from=soon", "tim=09:00"} {
		anyone.Get("/reminder.ics?" + query).Want(400)
	}
}
