package siteconfig

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strings"

	"golang.org/x/image/colornames"
)

// Colour is an opaque colour in sRGB.
type Colour struct{ R, G, B uint8 }

var white = Colour{255, 255, 255}

// RGBA implements color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) { return color.RGBA{c.R, c.G, c.B, 255}.RGBA() }

func (c Colour) String() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

var hexColour = regexp.MustCompile(`^([0-9a-f]{3}){1,2}$`)

// parseColour reads one of CSS's names, or three or six hex digits. They need no #, which a shell takes for a comment.
func parseColour(text string) (c Colour, ok bool) {
	text = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "#")
	if !hexColour.MatchString(text) {
		named, ok := colornames.Map[text]
		return Colour{named.R, named.G, named.B}, ok
	}
	if len(text) == 3 {
		text = string([]byte{text[0], text[0], text[1], text[1], text[2], text[2]})
	}
	_, err := fmt.Sscanf(text, "%02x%02x%02x", &c.R, &c.G, &c.B)
	return c, err == nil
}

// Luminance runs from 0 for black to 1 for white, as WCAG 2 defines it.
func (c Colour) Luminance() float64 {
	linear := func(channel uint8) float64 {
		share := float64(channel) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// readable is the least contrast that WCAG 2 allows text, at level AA.
const readable = 4.5

func (c Colour) contrastWithWhite() float64 { return 1.05 / (c.Luminance() + 0.05) }

// mixed moves a share of the way to another colour, after scaling this one.
func (c Colour) mixed(scale float64, other Colour, share float64) Colour {
	channel := func(from, to uint8) uint8 {
		return uint8(math.Round(min(255, scale*float64(from))*(1-share) + float64(to)*share))
	}
	return Colour{channel(c.R, other.R), channel(c.G, other.G), channel(c.B, other.B)}
}

// shaded is the colour, made darker if that is needed for a contrast with white.
func (c Colour) shaded(contrast float64) Colour {
	shade := c
	for scale := 1.0; shade.contrastWithWhite() < contrast; scale -= 0.005 {
		shade = c.mixed(scale, c, 0)
	}
	return shade
}

// lit is the colour with at least some luminance. It is made brighter before it is made paler, so that it stays a colour.
func (c Colour) lit(luminance float64) Colour {
	light, mostScale := c, 240/float64(max(c.R, c.G, c.B, 1))
	for step := 0.0; light.Luminance() < luminance; step += 0.005 {
		light = c.mixed(1+max(0, mostScale-1)*min(1, 2*step), white, step)
	}
	return light
}

func checkAccent(text string) error {
	accent, ok := parseColour(text)
	switch {
	case text == "":
	case !ok:
		return fmt.Errorf("accent: %.24q is not a colour: write it like 7a1fa2 or '#7a1fa2'", text)
	case accent.contrastWithWhite() < readable:
		return fmt.Errorf("accent: white text on %s could not be read: its contrast is %.2f, and %.1f is needed. The nearest darker colour that will do is %s",
			accent, math.Floor(100*accent.contrastWithWhite())/100, readable, accent.shaded(readable))
	}
	return nil
}

// Palette is an accent in the forms that the site needs.
type Palette struct {
	// Deep is for a light page, and bears white text. Bright is for a dark page and the table, and bears dark text.
	Deep, Bright Colour
	// DeepTint and BrightTint lie behind text of those colours.
	DeepTint, BrightTint Colour
}

// Palette is nil for a site with no accent.
func (c Config) Palette() *Palette {
	accent, ok := parseColour(c.Accent)
	if !ok {
		return nil
	}
	// The accent is also the colour of links, on paper that is not quite white.
	deep := accent.shaded(5.3)
	return &Palette{deep, accent.lit(0.5), deep.mixed(1, white, 0.92), accent.lit(0.5).shaded(11.5)}
}
