// Package siteconfig is what an operator says about their site: its name and its
// look, how to reach them, and their terms. It goes from the settings to the pages
// and the link previews.
package siteconfig

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/mail"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// DefaultName is the name of a site whose operator gives none.
	DefaultName = "Pyramid Daily"
	// MaxName is the most characters in a name, and MaxLink the most bytes in any other setting.
	MaxName, MaxLink = 40, 300
)

// plainPath needs no escaping in a page, a cookie or a route.
var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

// Config holds the settings. An empty one has not been given.
type Config struct {
	Name string `json:"name,omitempty"`
	// Contact is an e-mail address, or the URL of a page.
	Contact  string `json:"contact,omitempty"`
	TermsURL string `json:"termsUrl,omitempty"`
	// URL is the site's own, and may have a path. Once tidy, it has no slash at its end.
	URL string `json:"url,omitempty"`
	// HomeURL is the operator's other site, which this one links back to.
	HomeURL string `json:"homeUrl,omitempty"`
	// Logo is as [LogoValue] gives it.
	Logo   string `json:"logo,omitempty"`
	Accent string `json:"accent,omitempty"`
	// Theme is the table of a player who has not chosen one.
	Theme string `json:"theme,omitempty"`
	// DailyRules names the rules of the dailies that are still to be dealt.
	DailyRules string `json:"dailyRules,omitempty"`
}

const logoPrefix = "data:image/png;base64,"

// LogoValue gives a PNG as the text of a setting.
func LogoValue(png []byte) string { return logoPrefix + base64.StdEncoding.EncodeToString(png) }

// LogoPNG is nil for a site with no logo.
func (c Config) LogoPNG() []byte {
	png, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(c.Logo, logoPrefix))
	if err != nil || !bytes.HasPrefix(png, []byte("\x89PNG")) {
		return nil
	}
	return png
}

// HomeName is what a link calls the operator's other site.
func (c Config) HomeName() string {
	if parsed := webAddress(c.HomeURL); parsed != nil {
		return strings.TrimPrefix(parsed.Hostname(), "www.")
	}
	return ""
}

// With returns each setting as it is given, else as it is here, else as usual.
func (c Config) With(given Config) Config {
	given = given.Tidy()
	return Config{
		Name:       cmp.Or(given.Name, c.Name, DefaultName),
		Contact:    cmp.Or(given.Contact, c.Contact),
		TermsURL:   cmp.Or(given.TermsURL, c.TermsURL),
		URL:        cmp.Or(given.URL, c.Tidy().URL),
		HomeURL:    cmp.Or(given.HomeURL, c.HomeURL),
		Logo:       cmp.Or(given.Logo, c.Logo),
		Accent:     cmp.Or(given.Accent, c.Accent),
		Theme:      cmp.Or(given.Theme, c.Theme),
		DailyRules: cmp.Or(given.DailyRules, c.DailyRules),
	}
}

// Tidy drops the spaces round the name, and from the URL all that follows its path.
func (c Config) Tidy() Config {
	c.Name, c.URL = strings.TrimSpace(c.Name), c.Origin()+c.Path()
	return c
}

// Origin is the URL's scheme and host, as a browser sends them, or "".
func (c Config) Origin() string {
	parsed := webAddress(c.URL)
	if parsed == nil {
		return ""
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]
	return parsed.Scheme + "://" + strings.TrimSuffix(strings.ToLower(parsed.Host), usualPort)
}

// Path is where on its host the site is, like /games/pyramid, or "" for the top.
func (c Config) Path() string {
	if parsed := webAddress(c.URL); parsed != nil {
		return strings.TrimRight(parsed.EscapedPath(), "/")
	}
	return ""
}

// ContactLink is where a link to the operator leads, or "".
func (c Config) ContactLink() string {
	if isEmail(c.Contact) {
		return "mailto:" + c.Contact
	}
	return c.Contact
}

// Check refuses a setting that cannot be shown, under its flag's name.
func (c Config) Check() error {
	switch {
	case !utf8.ValidString(c.Name) || utf8.RuneCountInString(c.Name) > MaxName || strings.ContainsFunc(c.Name, unicode.IsControl):
		return fmt.Errorf("site-name: write one line of at most %d characters", MaxName)
	case max(len(c.Contact), len(c.TermsURL), len(c.URL), len(c.HomeURL)) > MaxLink:
		return fmt.Errorf("contact, terms-url, home-url and public-url each hold at most %d characters", MaxLink)
	case c.Contact != "" && !isEmail(c.Contact) && webAddress(c.Contact) == nil:
		return fmt.Errorf("contact: %q is neither an e-mail address like ops@example.com nor a URL that starts with https://", c.Contact)
	case c.TermsURL != "" && webAddress(c.TermsURL) == nil:
		return fmt.Errorf("terms-url: %q is not a URL that starts with https://", c.TermsURL)
	case c.URL != "" && webAddress(c.URL) == nil:
		return fmt.Errorf("public-url: %q is not a URL like https://pyramid.example", c.URL)
	case !plainPath.MatchString(c.Path()):
		return fmt.Errorf("public-url: write the path %q with only letters, digits and - . _ ~ between its slashes", c.Path())
	case c.HomeURL != "" && webAddress(c.HomeURL) == nil:
		return fmt.Errorf("home-url: %q is not a URL that starts with https://", c.HomeURL)
	case c.Logo != "" && c.LogoPNG() == nil:
		return errors.New("logo: what is kept is not a PNG")
	case c.Theme != "" && c.Theme != "classic" && c.Theme != "reef":
		return fmt.Errorf("theme: %.24q is neither classic nor reef", c.Theme)
	case c.DailyRules != "" && c.DailyRules != "classic" && c.DailyRules != "parent-pair":
		return fmt.Errorf("daily-rules: %.24q is neither classic nor parent-pair", c.DailyRules)
	}
	return checkAccent(c.Accent)
}

func isEmail(text string) bool {
	parsed, err := mail.ParseAddress(text)
	return err == nil && parsed.Address == text
}

func webAddress(text string) *url.URL {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" {
		return nil
	}
	return parsed
}
