package siteconfig

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
)

func contrast(a, b Colour) float64 {
	return (max(a.Luminance(), b.Luminance()) + 0.05) / (min(a.Luminance(), b.Luminance()) + 0.05)
}

func TestAnAccentIsReadAsItIsTyped(t *testing.T) {
	for _, text := range []string{"#663399", "663399", "#639", " 639", "#663399\r"} {
		config := Config{Accent: text}
		if err := config.Check(); err != nil || config.Palette().Deep.String() != "#663399" {
			t.Errorf("%q: %v, %v", text, config.Palette(), err)
		}
	}
	for text, want := range map[string]string{
		"#12345": "is not a colour", "red;}body{": "is not a colour", "#66339980": "is not a colour",
		"Yellow": "its contrast is 1.07", "#777": "its contrast is 4.47, and 4.5 is needed. The nearest darker colour that will do is #767676",
	} {
		if err := (Config{Accent: text}).Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

// The colours that an accent meets are read from the site's style sheet, for each table in light and dark.
func TestEveryAccentThatIsTakenCanBeRead(t *testing.T) {
	sheet, err := os.ReadFile("../../site/src/styles/base.css")
	if err != nil {
		t.Fatal(err)
	}
	light, dark, _ := strings.Cut(string(sheet), `:root[data-scheme="dark"]`)
	colours := func(rules, names string) (found []Colour) {
		for _, match := range regexp.MustCompile(`--(?:`+names+`): (#\w+);`).FindAllStringSubmatch(rules, -1) {
			colour, _ := parseColour(match[1])
			found = append(found, colour)
		}
		if len(found) < 3 {
			t.Fatalf("%s: found only %v", names, found)
		}
		return found
	}
	const beside, onTint = "paper|well|on-accent", "ink|muted"
	besideDeep, besideBright, onDeepTint, onBrightTint := colours(light, beside), colours(dark, beside), colours(light, onTint), colours(dark, onTint)
	random := rand.New(rand.NewPCG(1, 2))
	accents := []Colour{{}, {0, 0, 1}, {0, 0, 255}, {0x76, 0x76, 0x76}}
	for range 500 {
		accents = append(accents, Colour{uint8(random.IntN(256)), uint8(random.IntN(256)), uint8(random.IntN(256))}.shaded(readable))
	}
	for _, accent := range accents {
		config := Config{Accent: accent.String()}
		if err := config.Check(); err != nil {
			t.Fatal(err)
		}
		p := config.Palette()
		want := func(colour Colour, others []Colour) {
			for _, other := range others {
				if got := contrast(colour, other); got < readable {
					t.Fatalf("with the accent %s, %s beside %s has a contrast of %.2f", accent, colour, other, got)
				}
			}
		}
		want(p.Deep, append(besideDeep, p.DeepTint))
		want(p.Bright, append(besideBright, p.BrightTint))
		want(p.DeepTint, onDeepTint)
		want(p.BrightTint, onBrightTint)
	}
}
