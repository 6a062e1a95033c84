package picture

import (
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

var bold, medium = parsedOnce(gobold.TTF), parsedOnce(gomedium.TTF)

func parsedOnce(file []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, _ := opentype.Parse(file) // The file is compiled in.
		return parsed
	})
}

// style is a way of setting text.
type style struct {
	font   func() *opentype.Font
	size   float64
	colour color.Color
}

func (s style) face() font.Face {
	face, _ := opentype.NewFace(s.font(), &opentype.FaceOptions{Size: s.size, DPI: 72}) // It never fails.
	return face
}

func (s style) width(text string) float64 { return float64(font.MeasureString(s.face(), text)) / 64 }

// fitting is the style, made smaller if the text needs that to fit a width.
func (s style) fitting(text string, width float64) style {
	s.size *= min(1, width/s.width(text))
	return s
}

// write sets text on a baseline, and returns where the next would start.
func (c canvas) write(text string, start point, s style) point {
	dot := fixed.Point26_6{X: fixed.Int26_6(start.x * 64), Y: fixed.Int26_6(start.y * 64)}
	(&font.Drawer{Dst: c.RGBA, Src: image.NewUniform(s.colour), Face: s.face(), Dot: dot}).DrawString(text)
	return point{start.x + s.width(text), start.y}
}

func (c canvas) writeCentred(text string, middle point, s style) {
	c.write(text, point{middle.x - s.width(text)/2, middle.y}, s)
}

// drawable gives users' text as the fonts can show it. They have the Latin, Greek
// and Cyrillic alphabets. An emoji can be left out, but a name without some of its
// letters would be another name, so then nothing is shown.
func drawable(text string) string {
	var kept strings.Builder
	for _, char := range norm.NFC.String(text) {
		glyph, _ := bold().GlyphIndex(nil, char) // 0 stands for a missing glyph too.
		switch {
		case glyph != 0 && unicode.IsGraphic(char):
			kept.WriteRune(char)
		case unicode.IsLetter(char) || unicode.IsNumber(char):
			return ""
		}
	}
	return strings.Join(strings.Fields(kept.String()), " ")
}
