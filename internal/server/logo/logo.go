// Package logo turns an operator's picture into the small PNG that the site shows.
// It is drawn afresh, so nothing of the file but its pixels reaches a player.
package logo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // These register the formats.
	_ "image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp"

	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

const (
	maxFileBytes = 5 << 20
	maxSide      = 4096
	// A logo is kept within this size, which is three times what a page shows.
	width, height = 384, 96
	// plateMargin is the white round a logo that needs a plate.
	plateMargin = 12
)

// Read returns the value of the setting for a picture's file.
func Read(file io.Reader) (string, error) {
	source, err := decode(file)
	if err != nil {
		return "", err
	}
	logo := fitted(source, 0, color.Transparent)
	switch shown, dark := countPixels(logo); {
	case shown == 0:
		return "", errors.New("the picture is wholly transparent")
	case !logo.Opaque() && 4*dark > shown:
		// It was made for white paper, and the site shows it on a dark bar.
		logo = fitted(source, plateMargin, color.White)
	}
	var kept bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&kept, logo) // A bytes.Buffer does not fail.
	return siteconfig.LogoValue(kept.Bytes()), nil
}

func decode(file io.Reader) (image.Image, error) {
	content, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(content))
	switch {
	case len(content) > maxFileBytes:
		return nil, fmt.Errorf("a logo's file holds at most %d MiB", maxFileBytes>>20)
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("this is not a PNG, JPEG, WebP or GIF picture. An SVG can hold scripts, so save it as a PNG first")
	case max(size.Width, size.Height) > maxSide:
		return nil, fmt.Errorf("the picture is %d by %d pixels, and a logo has at most %d each way", size.Width, size.Height, maxSide)
	}
	source, _, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged or cut short: %w", err)
	}
	return source, nil
}

// fitted draws a picture as large as it can be within a margin, on a background.
func fitted(source image.Image, margin int, background color.Color) *image.RGBA {
	from := source.Bounds()
	scale := min(float64(width-2*margin)/float64(from.Dx()), float64(height-2*margin)/float64(from.Dy()))
	side := func(length int) int { return max(1, int(scale*float64(length)+0.5)) + 2*margin }
	logo := image.NewRGBA(image.Rect(0, 0, side(from.Dx()), side(from.Dy())))
	draw.Draw(logo, logo.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	draw.CatmullRom.Scale(logo, logo.Rect.Inset(margin), source, from, draw.Over, nil)
	return logo
}

// countPixels counts those that show at all, and the solid ones that a dark bar would hide.
func countPixels(logo *image.RGBA) (shown, dark int) {
	for at := 0; at < len(logo.Pix); at += 4 {
		pixel := logo.Pix[at : at+4]
		if pixel[3] > 0 {
			shown++
		}
		if pixel[3] > 200 && (siteconfig.Colour{R: pixel[0], G: pixel[1], B: pixel[2]}).Luminance() < 0.18 {
			dark++
		}
	}
	return shown, dark
}
