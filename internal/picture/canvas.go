package picture

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

// around is the point at an angle and a distance from this one.
func (p point) around(angle, distance float64) point {
	return point{p.x + distance*math.Cos(angle), p.y + distance*math.Sin(angle)}
}

type canvas struct{ *image.RGBA }

func newCanvas() canvas { return canvas{image.NewRGBA(image.Rect(0, 0, Width, Height))} }

// fill paints a polygon, working on only the pixels that it can touch.
func (c canvas) fill(colour color.Color, outline ...point) {
	var box image.Rectangle
	for _, p := range outline {
		box = box.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+2, int(p.y)+2))
	}
	box = box.Intersect(c.Bounds())
	shape := vector.NewRasterizer(box.Dx(), box.Dy())
	step := shape.MoveTo
	for _, p := range outline {
		step(float32(p.x)-float32(box.Min.X), float32(p.y)-float32(box.Min.Y))
		step = shape.LineTo
	}
	shape.ClosePath()
	shape.Draw(c.RGBA, box, image.NewUniform(colour), image.Point{})
}

func arc(centre point, radius, from, to float64) (outline []point) {
	steps := math.Ceil((to - from) * math.Sqrt(radius) * 2)
	for i := range int(steps) + 1 {
		outline = append(outline, centre.around(from+(to-from)*float64(i)/steps, radius))
	}
	return outline
}

func disc(centre point, radius float64) []point { return arc(centre, radius, 0, 2*math.Pi) }

func roundedBox(centre point, width, height, radius float64) (outline []point) {
	for quarter, side := range []point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		corner := point{centre.x + side.x*(width/2-radius), centre.y + side.y*(height/2-radius)}
		outline = append(outline, arc(corner, radius, float64(quarter)*math.Pi/2, float64(quarter+1)*math.Pi/2)...)
	}
	return outline
}
