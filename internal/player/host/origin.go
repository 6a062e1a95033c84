package host

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

var plainOrigin = regexp.MustCompile(`^https?://([a-z0-9_.-]{1,253}|\[[0-9a-f:]{2,39}\])(:[1-9]\d{0,4})?$`)

// tidyOrigins writes each origin once, and as a browser does, since they are compared as text.
func tidyOrigins(typed []string) (origins []string, _ error) {
	for _, text := range typed {
		text = strings.TrimSpace(text)
		origin := siteconfig.Config{URL: text}.Origin()
		switch parsed, _ := url.Parse(text); {
		case origin == "":
			return nil, fmt.Errorf("%.80q is not an origin like https://portal.example", text)
		case !plainOrigin.MatchString(origin):
			return nil, fmt.Errorf("%.80q is not an origin as a browser gives it: name each one in full, with no *, and an international name in its xn-- form", text)
		case parsed.User != nil || parsed.RequestURI() != "/" || parsed.Fragment != "":
			return nil, fmt.Errorf("%.80q is more than an origin. A browser cannot tell one origin's pages apart, so to allow them all, write %s", text, origin)
		case !slices.Contains(origins, origin):
			origins = append(origins, origin)
		}
	}
	if len(origins) == 0 || len(origins) > MaxOrigins {
		return nil, fmt.Errorf("a host has 1 to %d origins, like https://portal.example", MaxOrigins)
	}
	return origins, nil
}
