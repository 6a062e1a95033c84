// Package picture draws what chat apps and social sites show beside a link. It
// shows no card but those that lie face up when a game starts, so it spoils nothing.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/draw"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// Every picture has this size, which is the one that those sites ask for.
const Width, Height = 1200, 630

// Picture says what to draw. Any of the texts may be empty.
type Picture struct {
	// Site gives its name, logo and colours. Subtitle is under the name.
	Site     siteconfig.Config
	Subtitle string
	// Player, Headline and Detail are in the middle, with the headline in large type.
	Player, Headline, Detail string
	// Invitation is on a button at the foot.
	Invitation string
	// Cards are the pyramid's, from the apex. Without them it has no ranks, and is the same for every deal.
	Cards [engine.PyramidSize]engine.Card
	// Cleared is how many of the pyramid's cards are shown as gone.
	Cleared int
	// Medal is perfect, gold, silver, bronze or "", and MedalText is stamped on it.
	Medal, MedalText string
}

// The site's colours.
var (
	sun      = rgb(0xf6bd3b)
	gold     = rgb(0xffcb4f)
	onGold   = rgb(0x33230a)
	paper    = rgb(0xfffaf0)
	softText = rgb(0xd5e6df)
	red      = rgb(0xd5303e)
	black    = rgb(0x29213a)
	ghost    = color.NRGBA{0xff, 0xfa, 0xf0, 0x38}
)

// theme is the look of the table.
type theme struct {
	ground color.Color
	// sky is the same in every picture, and the slowest part to draw.
	sky func() canvas
}

var (
	classic = newTheme(rgb(0x0f5239), rgb(0x146245), rgb(0x0b3a2a))
	reef    = newTheme(rgb(0x0a4a6c), rgb(0x0f5a80), rgb(0x07344f))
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
	c, look := newCanvas(), classic
	if p.Site.Theme == "reef" {
		look = reef
	}
	copy(c.Pix, look.sky().Pix)
	c.drawPyramid(p, look.ground)
	c.drawMedal(p.Medal, p.MedalText, look.ground)
	c.drawWords(p)
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, c.RGBA) // A bytes.Buffer does not fail.
	return file.Bytes()
}

func newTheme(felt, ray, ground color.Color) theme {
	return theme{ground, sync.OnceValue(func() canvas { return drawSky(felt, ray, ground) })}
}

func drawSky(felt, ray, ground color.Color) canvas {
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
}

// drawPyramid takes the cleared cards from the foot, whichever they really were.
func (c canvas) drawPyramid(p Picture, ground color.Color) {
	const rows, cards, width, height, across, down = 7, 28, 68, 96, 75, 68
	drawn := 0
	for row := range rows {
		for place := range row + 1 {
			centre := point{axis + across*(float64(place)-float64(row)/2), 124 + down*float64(row)}
			drawn++
			if drawn > cards-p.Cleared {
				c.fill(ghost, roundedBox(point{centre.x, centre.y + 18}, width, down-8, 8)...)
				continue
			}
			c.fill(ground, roundedBox(centre, width+7, height+7, 11)...)
			c.fill(paper, roundedBox(centre, width, height, 8)...)
			if p.Cards[0] == p.Cards[1] {
				suit := suits[[]int{1, 3, 2, 0}[(row*3+place)%4]]
				c.writeCentred(suit.sign, point{centre.x, centre.y + 2}, style{bold, 58, suit.colour})
			} else {
				c.drawFace(p.Cards[drawn-1], centre, row == rows-1)
			}
		}
	}
}

// suits are in the engine's order.
var suits = []struct {
	sign   string
	colour color.Color
}{{"♣", black}, {"♦", red}, {"♥", red}, {"♠", black}}

// drawFace keeps to the top of a card that the next row covers.
func (c canvas) drawFace(card engine.Card, centre point, isWhole bool) {
	rank, suit := strings.Replace(card.String()[:1], "T", "10", 1), suits[card.Suit()]
	rankAt, suitAt, suitSize := -13.0, 12.0, 35.0
	if isWhole {
		rankAt, suitAt, suitSize = -9, 35, 56
	}
	rankSize := 40.0
	if rank == "J" || rank == "Q" {
		// Their tails would touch the suit.
		rankAt, rankSize = rankAt-5, 34
	}
	c.writeCentred(rank, point{centre.x, centre.y + rankAt}, style{bold, rankSize, suit.colour})
	c.writeCentred(suit.sign, point{centre.x, centre.y + suitAt}, style{bold, suitSize, suit.colour})
}

// drawLogo puts a site's logo, if it has one, before its name, and returns the room that it took.
func (c canvas) drawLogo(site siteconfig.Config) (width float64) {
	logo, err := png.Decode(bytes.NewReader(site.LogoPNG()))
	if err != nil {
		return 0
	}
	const mostWidth, mostHeight, middle = 190, 68, 86
	from := logo.Bounds()
	scale := min(mostWidth/float64(from.Dx()), mostHeight/float64(from.Dy()))
	width, half := scale*float64(from.Dx()), int(scale*float64(from.Dy())/2)
	draw.CatmullRom.Scale(c.RGBA, image.Rect(margin, middle-half, margin+int(width), middle+half), logo, from, draw.Over, nil)
	return width + 20
}

func (c canvas) drawMedal(medal, text string, ground color.Color) {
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
	var accent color.Color = gold
	if palette := p.Site.Palette(); palette != nil {
		accent = palette.Bright
	}
	// As in the site's masthead, the name's last word has the accent. The pyramid leaves more room up here.
	site, indent := drawable(p.Site.Name), c.drawLogo(p.Site)
	title, lastWord := style{bold, 54, paper}.fitting(site, textWidth+70-indent), strings.LastIndexByte(site, ' ')+1
	next := c.write(site[:lastWord], point{margin + indent, 104}, title)
	title.colour = accent
	c.write(site[lastWord:], next, title)

	line(p.Subtitle, 158, style{medium, 31, softText})
	line(drawable(p.Player), 270, style{bold, 44, accent})
	line(p.Headline, 378, style{bold, 108, paper})
	line(p.Detail, 440, style{medium, 38, softText})

	if p.Invitation != "" {
		label := style{bold, 32, onGold}.fitting(p.Invitation, textWidth-64)
		width := label.width(p.Invitation) + 64
		c.fill(accent, roundedBox(point{margin + width/2, 561}, width, 68, 34)...)
		c.write(p.Invitation, point{margin + 32, 572}, label)
	}
}

// FrontPage is the picture of a site as a whole.
func FrontPage(site siteconfig.Config) Picture {
	return Picture{
		Site: site, Subtitle: "Pyramid Solitaire, free for everyone",
		Headline: "One deal a day", Detail: "Always winnable, with a proven par", Invitation: "Can you make par?",
	}
}
