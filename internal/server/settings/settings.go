// Package settings holds an operator's choices. They are in the table and nowhere
// else, so they outlast a forgotten flag and travel with an export.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strconv"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// Settings are the choices, ready for use.
type Settings struct {
	// FirstDate is the date of daily number 1.
	FirstDate calendar.Date
	// WeekFrom is the first date whose daily has its weekday's grade, or [calendar.Never].
	WeekFrom    calendar.Date
	DailyRules  engine.Rules
	Site        siteconfig.Config
	SignupLimit int
	BehindProxy bool
	// Secret seeds the dailies of pyramid serve. On AWS it is elsewhere, and this is "".
	Secret string
}

// The names of the settings, which are also those of their flags.
const (
	FirstDate   = "first-date"
	WeekFrom    = "week-from"
	DailyRules  = "daily-rules"
	SiteName    = "site-name"
	Logo        = "logo"
	Accent      = "accent"
	Theme       = "theme"
	HomeURL     = "home-url"
	Contact     = "contact"
	TermsURL    = "terms-url"
	PublicURL   = "public-url"
	SignupLimit = "signup-limit"
	BehindProxy = "behind-proxy"
)

// Off is the [WeekFrom] of a site whose dailies never follow the week.
const Off = "off"

// Definition describes a setting.
type Definition struct {
	Name, Help string
	// Usual is the value where none is kept.
	Usual string
	// Effect is set for a setting that shapes the dailies, and says what a change does.
	// A flag can give such a setting its first value, but cannot change it.
	Effect string
}

// LaterDailies is what a change does to a setting by which dailies are dealt.
const LaterDailies = "Dailies already dealt stay as they are, and those still to be dealt follow it."

// All lists the settings.
var All = []Definition{
	{FirstDate, "the `DATE` of daily number 1", calendar.DefaultFirst.String(),
		"Every daily gets a new number, and any before the first date cannot be reached. No result is removed."},
	{WeekFrom, "from this `DATE`, dailies get harder from Monday to Sunday; or off (default: the first date)", "", LaterDailies},
	{DailyRules, "the dailies' `RULES`: classic or parent-pair", engine.Classic.String(), LaterDailies},
	{SiteName, "the site's `NAME`", siteconfig.DefaultName, ""},
	{Logo, "the `FILE` of your logo: a PNG, JPEG, WebP or GIF", "", ""},
	{Accent, "the `COLOUR` of buttons and links, like 7a1fa2", "", ""},
	{Theme, "the `TABLE` that a player starts with: classic or reef", "classic", ""},
	{HomeURL, "the `URL` of your own site, to link back to", "", ""},
	{Contact, "how players reach you: an e-mail `ADDRESS`, or a URL", "", ""},
	{TermsURL, "the `URL` of your terms of use", "", ""},
	{PublicURL, "the site's `URL` as players reach it, for passkeys and links to it", "", ""},
	{SignupLimit, "allow `N` new players an hour from one address; 0 for no limit", strconv.Itoa(player.DefaultSignupLimit), ""},
	{BehindProxy, "trust X-Forwarded-For from a proxy that is not on this machine", "false", ""},
}

// Values are some of the settings by name, each as it is typed. An empty one has its usual value.
// Those of a new table, which has never kept any, are nil.
type Values map[string]string

// With returns these values, with the given ones in their place. A new table's dailies follow the
// week from its first date. Any other's do only if that is kept, since it changes which deck a secret gives.
func (v Values) With(given Values) Values {
	all := Values{}
	maps.Copy(all, v)
	maps.Copy(all, given)
	if v == nil && all[WeekFrom] == "" {
		all[WeekFrom] = all.InForce()[FirstDate]
	}
	return all
}

// After returns a table's values once a file with its own has been imported. The file's
// dailies bring what shapes them, and the site keeps whatever else it has been given.
func (v Values) After(imported Values) Values {
	if imported == nil {
		return v
	}
	all := imported.With(v)
	all[FirstDate] = cmp.Or(imported[FirstDate], v[FirstDate])
	all[WeekFrom] = imported[WeekFrom]
	if imported[DailyRules] != "" {
		all[DailyRules] = imported[DailyRules]
	}
	return all
}

// InForce returns the value of every setting.
func (v Values) InForce() Values {
	all := Values{}
	for _, setting := range All {
		all[setting.Name] = cmp.Or(v[setting.Name], setting.Usual)
	}
	all[WeekFrom] = cmp.Or(all[WeekFrom], Off)
	return all
}

// Parse reads the values. An error starts with the name of the setting.
func (v Values) Parse() (Settings, error) {
	all := v.InForce()
	parsed := Settings{
		WeekFrom: calendar.Never,
		Site: siteconfig.Config{
			Name: v[SiteName], Contact: v[Contact], TermsURL: v[TermsURL], URL: v[PublicURL],
			HomeURL: v[HomeURL], Logo: v[Logo], Accent: v[Accent], Theme: v[Theme], DailyRules: v[DailyRules],
		},
	}
	var err error
	if parsed.FirstDate, err = calendar.Parse(all[FirstDate]); err != nil {
		// Not wrapped: a bad setting must not pass for a client's mistake.
		return parsed, errors.New(FirstDate + ": " + err.Error())
	}
	if all[WeekFrom] != Off {
		if parsed.WeekFrom, err = calendar.Parse(all[WeekFrom]); err != nil {
			return parsed, errors.New(WeekFrom + ": " + err.Error() + ", or off")
		}
	}
	if parsed.SignupLimit, err = strconv.Atoi(all[SignupLimit]); err != nil || parsed.SignupLimit < 0 {
		return parsed, fmt.Errorf("%s: %.24q is not a whole number of 0 or more", SignupLimit, all[SignupLimit])
	}
	if parsed.BehindProxy, err = strconv.ParseBool(all[BehindProxy]); err != nil {
		return parsed, fmt.Errorf("%s: %.24q is neither true nor false", BehindProxy, all[BehindProxy])
	}
	if err := parsed.Site.Check(); err != nil {
		return parsed, err
	}
	parsed.Site = parsed.Site.Tidy()
	parsed.DailyRules, err = engine.ParseRules(all[DailyRules])
	return parsed, err
}

// Shown is a setting's value for a person to read.
func (v Values) Shown(name string) string {
	if name == Logo && v[name] != "" {
		return fmt.Sprintf("a picture of %d bytes", len(siteconfig.Config{Logo: v[name]}.LogoPNG()))
	}
	return v[name]
}

// Allow refuses flags that contradict a kept setting which shapes the dailies.
func (v Values) Allow(flags Values) error {
	for _, setting := range All {
		kept := v[setting.Name]
		if given, isGiven := flags[setting.Name]; isGiven && setting.Effect != "" && kept != "" && given != kept {
			return fmt.Errorf("--%[1]s %[2]s: this table's %[1]s is %[3]s. Leave the flag out, or change the setting with: pyramid admin set %[1]s %[2]s",
				setting.Name, given, kept)
		}
	}
	return nil
}

// ChangesTo says in words which of these values differ in later ones, and what that does.
func (v Values) ChangesTo(later Values) (sentences []string) {
	for _, setting := range All {
		if was, is := v[setting.Name], later.InForce()[setting.Name]; was != "" && was != is {
			sentence := fmt.Sprintf("The setting %s was %q, and is now %q.", setting.Name, v.Shown(setting.Name), later.InForce().Shown(setting.Name))
			if setting.Effect != "" {
				sentence += " " + setting.Effect
			}
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}
