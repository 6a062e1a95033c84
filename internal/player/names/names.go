// Package names checks the names of players and leagues, and makes some up.
package names

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

const (
	maxGraphemes = 24
	// maxGraphemeRunes is above the longest emoji, and stops towers of accents.
	maxGraphemeRunes = 12
)

// Check returns a player's name trimmed, or a bad_name problem whose reason
// says why. Strangers read it on the boards, so it must not offend or mislead.
func Check(name string) (string, error) {
	name, err := CheckLeague(name)
	switch {
	case err != nil:
		return "", err
	case isReserved(name):
		return "", refusal("reserved", "that name has a meaning of its own in the game: please choose another")
	case isOffensive(name):
		return "", refusal("offensive", "that name may offend other players: please choose another")
	}
	return name, nil
}

// CheckLeague is [Check] with no filter of words, since only those who are
// invited see a league. Markup is only text, and is kept.
func CheckLeague(name string) (string, error) {
	name = strings.TrimSpace(name)
	switch {
	case strings.ContainsFunc(name, isControl):
		return "", refusal("bad_character", "a name cannot hold control characters")
	case !strings.ContainsFunc(name, isVisible):
		return "", refusal("empty", lengthRule)
	case !fits(name):
		return "", refusal("too_long", lengthRule).WithLimit(maxGraphemes)
	}
	return name, nil
}

var lengthRule = "a name needs 1 to " + strconv.Itoa(maxGraphemes) + " characters"

func refusal(reason, detail string) *problem.Problem {
	refused := problem.New(problem.BadName, "%s", detail)
	refused.Reason = reason
	return refused
}

// reserved names are those that a board shows in place of a player's own, in any of the
// site's languages, or that would pass for the operator. "Du" and "Tú" are real names.
var reserved = strings.Fields("anonymous anonym anonyme anonimo 匿名 you vous 自分 admin administrator")

func isReserved(name string) bool {
	letters := strings.TrimFunc(undisguise(name), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) })
	return slices.Contains(reserved, letters)
}

// isControl includes the marks that override the direction of the text around a name.
func isControl(char rune) bool {
	return unicode.In(char, unicode.Cc, unicode.Zl, unicode.Zp) ||
		char >= '\u202A' && char <= '\u202E' || char >= '\u2066' && char <= '\u2069'
}

func isVisible(char rune) bool {
	const brailleBlank = '\u2800'
	return char != brailleBlank && !unicode.In(char, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

func fits(name string) bool {
	state := -1
	for count := 0; name != ""; count++ {
		var grapheme string
		grapheme, name, _, state = uniseg.FirstGraphemeClusterInString(name, state)
		if count == maxGraphemes || utf8.RuneCountInString(grapheme) > maxGraphemeRunes {
			return false
		}
	}
	return true
}

var (
	adjectives = []string{
		"Amber", "Bold", "Bright", "Calm", "Clever", "Coral", "Daring", "Eager", "Gentle", "Golden", "Happy", "Jade",
		"Keen", "Lucky", "Merry", "Nimble", "Patient", "Quiet", "Royal", "Silver", "Steady", "Sunny", "Swift", "Wise",
	}
	creatures = []string{
		"Camel", "Cobra", "Crane", "Dolphin", "Falcon", "Fennec", "Gazelle", "Gecko", "Heron", "Hippo", "Ibex", "Ibis",
		"Jackal", "Lion", "Lynx", "Manta", "Oryx", "Otter", "Owl", "Pelican", "Scarab", "Seal", "Sphinx", "Turtle",
	}
)

// MakeUp returns a name like "Swift Ibis 27".
func MakeUp() string {
	return adjectives[rand.IntN(len(adjectives))] + " " + creatures[rand.IntN(len(creatures))] + " " + strconv.Itoa(10+rand.IntN(58))
}
