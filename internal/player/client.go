package player

import (
	"slices"
	"strings"
)

// Client is where a request came from.
type Client struct {
	Address, UserAgent string
	// Anonymous is the choice, made on a device that is signing in, to stay unnamed. The account takes it on.
	Anonymous bool
}

// User agents name the browsers that they imitate too, so order matters here.
var (
	browserMarks = [][2]string{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser/", "Samsung Internet"}, {"Firefox/", "Firefox"},
		{"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"},
	}
	systemMarks = [][2]string{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"CrOS", "ChromeOS"},
		{"Windows", "Windows"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},
	}
)

// Label describes the client well enough for its owner to know it in a list. The
// site takes the label apart again to translate it, so its form must stay.
func (c Client) Label() string {
	var parts []string
	for _, marks := range [][][2]string{browserMarks, systemMarks} {
		if i := slices.IndexFunc(marks, func(mark [2]string) bool { return strings.Contains(c.UserAgent, mark[0]) }); i >= 0 {
			parts = append(parts, marks[i][1])
		}
	}
	if parts == nil {
		return "Another program"
	}
	return strings.Join(parts, " on ")
}
