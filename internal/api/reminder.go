package api

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

var calendarText = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`)

// reminder is a daily event in iCalendar (RFC 5545). Its time has no zone, so it
// follows a player who travels, as the daily does.
func (s *server) reminder(r *request) (reply, error) {
	var query struct {
		From *calendar.Date `json:"from"`
		Time string         `json:"time"`
	}
	if err := r.decodeQuery(&query); err != nil {
		return reply{}, err
	}
	at, err := time.Parse("15:04", cmp.Or(query.Time, "08:00"))
	if err != nil {
		return reply{}, problem.New(problem.BadRequest, `"time" must be a time of day like 19:30, and %.24q is not`, query.Time)
	}
	from, now := *cmp.Or(query.From, new(s.Calendar.Today())), s.Calendar.Now().UTC()
	site := cmp.Or(s.site.URL, "https://"+r.Host)
	_, place, _ := strings.Cut(site, "://")
	title := calendarText.Replace(s.site.Name)
	var file []byte
	for _, line := range []string{
		"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Pyramid Daily//Reminder//EN", "BEGIN:VEVENT",
		// With these two, adding it again moves the event, and does not double it.
		"UID:reminder@" + place, fmt.Sprint("SEQUENCE:", now.Unix()/60),
		"DTSTAMP:" + now.Format("20060102T150405Z"),
		"DTSTART:" + from.Midnight().Format("20060102") + at.Format("T150405"),
		"DURATION:PT10M", "RRULE:FREQ=DAILY", "TRANSP:TRANSPARENT",
		"SUMMARY:" + title, "DESCRIPTION:" + site + "/", "URL:" + site + "/",
		"BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:PT0M", "DESCRIPTION:" + title, "END:VALARM",
		"END:VEVENT", "END:VCALENDAR",
	} {
		file = appendFolded(file, line)
	}
	r.header.Set("Content-Disposition", "inline; filename=pyramid-daily.ics")
	return reply{status: http.StatusOK, body: file, contentType: "text/calendar; charset=utf-8"}, nil
}

// appendFolded breaks a line as the format asks: within 75 bytes, and never inside a character.
func appendFolded(file []byte, line string) []byte {
	start := len(file)
	for _, char := range line {
		if len(file)-start+len(string(char)) > 75 {
			file = append(file, "\r\n "...)
			start = len(file) - 1
		}
		file = append(file, string(char)...)
	}
	return append(file, "\r\n"...)
}
