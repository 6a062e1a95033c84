// Package textfile turns the bytes of a file or of a request's body into text. Do that
// once, where they come in, and never to what is text already, such as a string in JSON.
package textfile

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads UTF-8, or the UTF-16 that Windows saves, which is known by its
// byte-order mark. It gives UTF-8 with no mark.
func NewReader(saved io.Reader) io.Reader {
	return transform.NewReader(saved, unicode.BOMOverride(transform.Nop))
}

// Decode is [NewReader] for bytes that have all been read.
func Decode(saved string) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), saved) // Bad UTF-16 is replaced, not refused.
	return text
}

// WithLF reads text whose lines end in CR LF, CR or LF as if all ended in LF.
func WithLF(text io.Reader) io.Reader { return &lfReader{text: text} }

type lfReader struct {
	text    io.Reader
	afterCR bool
}

// Read ends a line at its CR, without waiting to see whether an LF follows.
func (r *lfReader) Read(buffer []byte) (int, error) {
	n, err := r.text.Read(buffer)
	kept := buffer[:0]
	for _, b := range buffer[:n] {
		switch {
		case b == '\r':
			kept = append(kept, '\n')
		case b != '\n' || !r.afterCR:
			kept = append(kept, b)
		}
		r.afterCR = b == '\r'
	}
	return len(kept), err
}
