package sitebuild

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"

	"golang.org/x/image/vector"
)

const iconViewBox = 512

var iconSizes = map[string]int{"apple-touch-icon.png": 180, "icon-192.png": 192, "icon-512.png": 512}

// polygon is the only shape that the icon may use.
type polygon struct {
	Points string `xml:"points,attr"`
	Fill   string `xml:"fill,attr"`
}

// addIcons adds the icon as it is, and as the PNG files that installing needs.
func (b *builder) addIcons() error {
	source := b.sources["site/art/icon.svg"]
	b.files["icon.svg"] = source
	for name, size := range iconSizes {
		icon, err := rasterize(source, size)
		if err != nil {
			return fmt.Errorf("icon.svg: %w", err)
		}
		b.files[name] = icon
	}
	return nil
}

func rasterize(source []byte, size int) ([]byte, error) {
	var icon struct {
		Polygons []polygon `xml:"polygon"`
	}
	if err := xml.Unmarshal(source, &icon); err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(image.Rect(0, 0, size, size))
	for _, shape := range icon.Polygons {
		if err := shape.draw(canvas); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	err := png.Encode(&out, canvas)
	return out.Bytes(), err
}

func (p polygon) draw(canvas *image.RGBA) error {
	fill := color.RGBA{A: 0xff}
	if _, err := fmt.Sscanf(p.Fill, "#%02x%02x%02x", &fill.R, &fill.G, &fill.B); err != nil {
		return fmt.Errorf("fill %q is not like #12ab34", p.Fill)
	}
	size := canvas.Bounds().Dx()
	outline, scale := vector.NewRasterizer(size, size), float32(size)/iconViewBox
	step := outline.MoveTo
	for point := range strings.FieldsSeq(p.Points) {
		var x, y float32
		if _, err := fmt.Sscanf(point, "%f,%f", &x, &y); err != nil {
			return fmt.Errorf("point %q is not like 1.5,2", point)
		}
		step(x*scale, y*scale)
		step = outline.LineTo
	}
	outline.ClosePath()
	outline.Draw(canvas, canvas.Bounds(), image.NewUniform(fill), image.Point{})
	return nil
}
