package logo_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/server/logo"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// drawn is a block of a colour in the middle of a transparent picture.
func drawn(width, height int, colour color.Color) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect.Inset(min(width, height)/4), image.NewUniform(colour), image.Point{}, draw.Src)
	return picture
}

func asPNG(picture image.Image) string {
	var file strings.Builder
	_ = png.Encode(&file, picture)
	return file.String()
}

func TestALogoIsDrawnAfreshToShowOnADarkBar(t *testing.T) {
	var asJPEG, asGIF strings.Builder
	_ = jpeg.Encode(&asJPEG, drawn(300, 300, color.White), nil)
	_ = gif.Encode(&asGIF, drawn(16, 8, color.White), nil)
	const script = "<script>alert(1)</script>"
	for name, c := range map[string]struct {
		file   string
		size   image.Point
		corner color.Color
	}{
		"light, with a script after it": {asPNG(drawn(1000, 100, color.White)) + script, image.Pt(384, 38), color.Transparent},
		"dark, so it gets a plate":      {asPNG(drawn(200, 100, color.Black)), image.Pt(168, 96), color.White},
		"a sliver":                      {asPNG(drawn(1, 4096, color.White)), image.Pt(1, 96), color.White},
		"a JPEG":                        {asJPEG.String(), image.Pt(96, 96), color.Black},
		"a small GIF":                   {asGIF.String(), image.Pt(192, 96), color.Black},
	} {
		value, err := logo.Read(strings.NewReader(c.file))
		file := siteconfig.Config{Logo: value}.LogoPNG()
		kept, decodeErr := png.Decode(bytes.NewReader(file))
		if err != nil || decodeErr != nil || bytes.Contains(file, []byte(script)) {
			t.Fatal(name, err, decodeErr)
		}
		if size, corner := kept.Bounds().Size(), kept.At(0, 0); size != c.size || color.RGBAModel.Convert(corner) != color.RGBAModel.Convert(c.corner) {
			t.Errorf("%s: it is %v, with %v in its corner", name, size, corner)
		}
	}
}

func TestAFileThatIsNoLogoIsRefusedWithItsCause(t *testing.T) {
	good := asPNG(drawn(40, 40, color.White))
	for file, want := range map[string]string{
		`<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>`: "save it as a PNG",
		"":                                      "not a PNG, JPEG, WebP or GIF",
		good[:len(good)/2]:                      "damaged or cut short",
		good[:12]:                               "damaged or cut short",
		good + strings.Repeat(" ", 5<<20):       "at most 5 MiB",
		asPNG(drawn(4097, 1, color.White)):      "4097 by 1 pixels, and a logo has at most 4096",
		asPNG(drawn(40, 40, color.Transparent)): "wholly transparent",
	} {
		if _, err := logo.Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
