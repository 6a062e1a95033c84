// Package siteconfig is what an operator says about their site: its name, how to
// reach them, and their terms. The command's flags and the stack's parameters both
// end up here, and from here in the pages and the link previews.
package siteconfig

import (
	"cmp"
	"fmt"
	"net/mail"
	"net/url"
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

// Config holds the settings. An empty one has not been given.
type Config struct {
	Name string `json:"name,omitempty"`
	// Contact is an e-mail address, or the URL of a page.
	Contact  string `json:"contact,omitempty"`
	TermsURL string `json:"termsUrl,omitempty"`
	// URL is the site's own. [Config.With] drops any path from it.
	URL string `json:"url,omitempty"`
}

// With returns each setting as it is given, else as it is here, else as usual.
func (c Config) With(given Config) Config {
	return Config{
		Name:     cmp.Or(strings.TrimSpace(given.Name), c.Name, DefaultName),
		Contact:  cmp.Or(given.Contact, c.Contact),
		TermsURL: cmp.Or(given.TermsURL, c.TermsURL),
		URL:      originOf(cmp.Or(given.URL, c.URL)),
	}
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
	case max(len(c.Contact), len(c.TermsURL), len(c.URL)) > MaxLink:
		return fmt.Errorf("contact, --terms-url and --public-url hold at most %d characters", MaxLink)
	case c.Contact != "" && !isEmail(c.Contact) && webAddress(c.Contact) == nil:
		return fmt.Errorf("contact: %q is neither an e-mail address like ops@example.com nor a URL that starts with https://", c.Contact)
	case c.TermsURL != "" && webAddress(c.TermsURL) == nil:
		return fmt.Errorf("terms-url: %q is not a URL that starts with https://", c.TermsURL)
	case c.URL != "" && webAddress(c.URL) == nil:
		return fmt.Errorf("public-url: %q is not a URL like https://pyramid.example", c.URL)
	}
	return nil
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

func originOf(text string) string {
	if parsed := webAddress(text); parsed != nil {
		return parsed.Scheme + "://" + parsed.Host
	}
	return text
}
