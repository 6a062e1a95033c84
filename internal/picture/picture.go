// Package picture draws what chat apps and social sites show beside a link. Its
// pyramid has no ranks, and is the same for every deal, so it spoils nothing.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strings"
	"sync"
)

// Every picture has this size, which is the one that those sites ask for.
const Width, Height = 1200, 630

// Picture says what to draw. Any of the texts may be empty.
type Picture struct {
	// Site and Subtitle are at the top.
	Site, Subtitle string
	// Player, Headline and Detail are in the middle, with the headline in large type.
	Player, Headline, Detail string
	// Invitation is on a button at the foot.
	Invitation string
	// Cleared is how many of the pyramid's cards are shown as gone.
	Cleared int
	// Medal is perfect, gold, silver, bronze or "", and MedalText is stamped on it.
	Medal, MedalText string
}

// The site's colours.
var (
	felt     = rgb(0x0f5239)
	ray      = rgb(0x146245)
	ground   = rgb(0x0b3a2a)
	sun      = rgb(0xf6bd3b)
	gold     = rgb(0xffcb4f)
	onGold   = rgb(0x33230a)
	paper    = rgb(0xfffaf0)
	softText = rgb(0xd5e6df)
	red      = rgb(0xd5303e)
	black    = rgb(0x29213a)
	ghost    = color.NRGBA{0xff, 0xfa, 0xf0, 0x38}
)

var metals = map[string]struct{ face, rim color.Color }{
	"perfect": {rgb(0xfff3c4), rgb(0xe0a010)},
	"gold":    {rgb(0xffd766), rgb(0xc98a0b)},
	"silver":  {rgb(0xe9eef2), rgb(0x9aa7b1)},
	"bronze":  {rgb(0xeab084), rgb(0xa8622f)},
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Where things are.
const (
	margin    = 64
	textWidth = 540
	axis      = 888
	horizon   = 492
)

// PNG draws the picture.
func (p Picture) PNG() []byte {
	c := newCanvas()
	copy(c.Pix, sky().Pix)
	c.drawPyramid(p.Cleared)
	c.drawMedal(p.Medal, p.MedalText)
	c.drawWords(p)
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, c.RGBA) // A bytes.Buffer does not fail.
	return file.Bytes()
}

// sky is the same in every picture, and the slowest part to draw.
var sky = sync.OnceValue(func() canvas {
	const rays, rayWidth = 14, 0.2
	c := newCanvas()
	draw.Draw(c.RGBA, c.Bounds(), image.NewUniform(felt), image.Point{}, draw.Src)
	centre := point{axis, 290}
	for i := range rays {
		angle := 2*math.Pi*float64(i)/rays - math.Pi/2
		c.fill(ray, centre, centre.around(angle-rayWidth/2, Width), centre.around(angle+rayWidth/2, Width))
	}
	c.fill(sun, disc(centre, 228)...)
	draw.Draw(c.RGBA, image.Rect(0, horizon, Width, Height), image.NewUniform(ground), image.Point{}, draw.Src)
	return c
})

// drawPyramid takes the cleared cards from the foot, whichever they really were.
func (c canvas) drawPyramid(cleared int) {
	const rows, cards, width, height, across, down = 7, 28, 68, 96, 75, 68
	drawn := 0
	for row := range rows {
		for place := range row + 1 {
			centre := point{axis + across*(float64(place)-float64(row)/2), 124 + down*float64(row)}
			drawn++
			if drawn > cards-cleared {
				c.fill(ghost, roundedBox(point{centre.x, centre.y + 18}, width, down-8, 8)...)
				continue
			}
			c.fill(ground, roundedBox(centre, width+7, height+7, 11)...)
			c.fill(paper, roundedBox(centre, width, height, 8)...)
			suit := (row*3 + place) % 4
			c.writeCentred([]string{"♦", "♠", "♥", "♣"}[suit], point{centre.x, centre.y + 2}, style{bold, 58, []color.Color{red, black}[suit%2]})
		}
	}
}

func (c canvas) drawMedal(medal, text string) {
	metal, found := metals[medal]
	if !found {
		return
	}
	const radius = 92
	centre := point{axis, 388}
	for _, side := range []float64{-1, 1} {
		at := func(x, y float64) point { return point{centre.x + side*x, centre.y + y} }
		c.fill(ground, at(-6, 40), at(66, 20), at(108, 172), at(64, 156), at(34, 194))
		c.fill(red, at(0, 40), at(60, 20), at(100, 164), at(62, 150), at(37, 182))
	}
	c.fill(ground, disc(centre, radius+5)...)
	c.fill(metal.rim, disc(centre, radius)...)
	c.fill(metal.face, disc(centre, radius-12)...)
	stamp := style{bold, 64, onGold}.fitting(text, 1.35*radius)
	c.writeCentred(text, point{centre.x, centre.y + 12}, stamp)
	c.writeCentred(strings.ToUpper(medal), point{centre.x, centre.y + 46}, style{bold, 21, onGold})
}

func (c canvas) drawWords(p Picture) {
	line := func(text string, baseline float64, s style) {
		c.write(text, point{margin, baseline}, s.fitting(text, textWidth))
	}
	// As in the site's masthead, the name's last word is gold.
	site := drawable(p.Site)
	title, lastWord := style{bold, 54, paper}.fitting(site, textWidth), strings.LastIndexByte(site, ' ')+1
	next := c.write(site[:lastWord], point{margin, 104}, title)
	title.colour = gold
	c.write(site[lastWord:], next, title)

	line(p.Subtitle, 152, style{medium, 31, softText})
	line(drawable(p.Player), 270, style{bold, 44, gold})
	line(p.Headline, 378, style{bold, 108, paper})
	line(p.Detail, 440, style{medium, 38, softText})

	if p.Invitation != "" {
		label := style{bold, 32, onGold}.fitting(p.Invitation, textWidth-64)
		width := label.width(p.Invitation) + 64
		c.fill(gold, roundedBox(point{margin + width/2, 561}, width, 68, 34)...)
		c.write(p.Invitation, point{margin + 32, 572}, label)
	}
}

// FrontPage is the picture of a site as a whole.
func FrontPage(site string) Picture {
	return Picture{
		Site: site, Subtitle: "Pyramid Solitaire, free for everyone",
		Headline: "One deal a day", Detail: "Always winnable, with a proven par", Invitation: "Can you make par?",
	}
}
